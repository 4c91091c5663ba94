#!/bin/bash
# tools.sh CHESS_LAB: makes a small set in two ways, and has outside programs judge the shipped one.
set -euo pipefail
lab=$1
PATH=$PATH:/usr/games
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

choose() {
    "$lab" puzzles-choose --candidates whole.epd --out "$1.epd" --refused "$1-refused.epd" \
        --count "$2" --nodes 24000 --stockfish stockfish
}

# Work that was stopped ends as it would have.
"$lab" puzzles-mine --out whole.epd --games 30
"$lab" puzzles-mine --out parts.epd --games 14
"$lab" puzzles-mine --out parts.epd --games 30
cmp whole.epd parts.epd
choose once 3
choose twice 1
choose twice 3
cmp once.epd twice.epd
"$lab" puzzles-pack --puzzles once.epd --out set.bin | grep '^3 puzzles'

"$lab" puzzles-verify --every 150 --stockfish stockfish
# An engine that finds the same small lead after every move must not pass them.
if "$lab" puzzles-verify --first 600 --every 1000 \
    --stockfish "stockfish | sed -uE 's/score (cp|mate) -?[0-9]+/score cp 170/'"; then
    exit 1
fi

# pgn-extract plays every printed line, and sees mate in just those that claim it.
"$lab" puzzles-print >set.epd
sed -E 's/(.*) bm .*; pv ([^;]*);.*/[FEN "\1 0 1"]\n\n\2 *\n/; s/#//' set.epd >set.pgn
test "$(pgn-extract -s set.pgn | grep -c '^\[FEN')" = "$(wc -l <set.epd)"
test "$(pgn-extract -s --checkmate set.pgn | grep -c '^\[FEN')" = "$(grep -c '; dm ' set.epd)"
