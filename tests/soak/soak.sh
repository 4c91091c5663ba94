#!/bin/sh
# soak.sh PROGRAM GAME BOARD MINUTES SEED: random play, with a FAT card that holds the fuzz seeds.
set -eu

seeds=$(dirname "$0")/../fuzz/seeds
card=$(mktemp)
trap 'rm -f "$card"' EXIT

truncate -s 8M "$card"
PATH=$PATH:/usr/sbin mkfs.vfat -F 16 -s 1 "$card" >/dev/null
mmd -i "$card" ::Games
mcopy -i "$card" "$seeds/game_txt/compact" ::GAME.TXT
for seed in "$seeds"/pgn/*; do
    mcopy -i "$card" "$seed" "::Games/$(basename "$seed").pgn"
done
"$@" "$card"
