#!/bin/bash
# The flags, files and exit statuses of `discade`.
# shellcheck source=tests/support/checks.sh
. "$DISCADE_ROOT/tests/support/checks.sh"
discade=$1
unset DISPLAY WAYLAND_DISPLAY
export XDG_DATA_HOME=$scratch/data

expect 0 '^Usage: discade' "$discade" --help
expect 0 '^Usage: discade' "$discade" -h
expect 0 '^discade [0-9]' "$discade" --version
expect 2 'unknown board: z80' "$discade" --board z80
expect 2 'unknown game: pong' "$discade" --game pong
expect 2 'whole number' "$discade" --seed 1x
expect 2 'unrecognized' "$discade" --fast
expect 2 'no card slot' "$discade" --board f407 --card .
expect 2 'no touch' "$discade" --board f407 --calibrate
expect 2 'would be empty' "$discade" --headless --backup new.txt
expect 2 'overwritten' "$discade" --headless --flash new.bin --record new.bin
expect 2 'overwritten' "$discade" --headless --flash new.bin --backup ./new.bin
expect 2 'overwrite the recording' "$discade" --headless --flash new.bin --record a --backup a
expect 1 'missing.txt: No such file' "$discade" --headless --script missing.txt
expect 1 'missing.img: No such file' "$discade" --headless --card missing.img

printf 'wait 1\njump\n' >bad.txt
expect 1 '^bad.txt:2: unknown command' "$discade" --headless --script bad.txt
echo 'wait 1' | iconv -t UTF-16 >wide.txt
expect 1 '^wide.txt:1: this is not UTF-8' "$discade" --headless --script wide.txt
echo 'shot nowhere/a.png' >shot.txt
expect 1 'nowhere/a.png: No such file' "$discade" --headless --script shot.txt
echo 'shot /dev/full' >shot.txt
expect 1 'No space left' "$discade" --headless --script shot.txt

printf 'choose Settings\nchoose "Turn the picture"\nhash\nshot turned.png\n' >turn.txt
expect 2 'overwritten' "$discade" --headless --script turn.txt --record ./turn.txt
expect 0 '^frame [0-9a-f]\{8\}$' "$discade" --headless --verify --board f407 --script turn.txt \
    --flash saves.bin --record run.txt --backup backup.txt
cp stdout recorded
grep -q PNG turned.png || fail "no picture"
[ ! -e data ] || fail "a headless run touched the data folder"

# A recording brings its own board and saves, and leaves those of --flash alone.
cp saves.bin before.bin
expect 0 '' "$discade" --headless --script run.txt --flash saves.bin
cmp stdout recorded
cmp saves.bin before.bin

# A backup puts the turned picture into a new save file.
echo hash >hash.txt
expect 0 '' "$discade" --headless --script backup.txt --flash restored.bin
"$discade" --headless --script hash.txt --flash restored.bin >restored
"$discade" --headless --script hash.txt --flash saves.bin | cmp - restored
"$discade" --headless --script - <hash.txt | cmp -s - restored && fail "the setting was lost"

echo 'my notes' >notes.txt
expect 1 'notes.txt' "$discade" --headless --flash notes.txt
[ "$(cat notes.txt)" = 'my notes' ] || fail "a file of the wrong size was changed"
