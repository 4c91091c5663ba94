#!/bin/bash
# Backups and restores on the desktop: whole or refused, and never at the cost of an earlier file.
# shellcheck source=tests/support/checks.sh
. "$DISCADE_ROOT/tests/support/checks.sh"
discade=$1
fixtures=$DISCADE_ROOT/tests/saves/fixtures
old_backup=$fixtures/backup-1.0.txt # a Battleship game at shot 2, and a chess game with no move

run() { "$discade" --headless --board h7b3 "$@"; }
play() { tr ';' '\n' <<<"$1" | run --script - "${@:2}"; }
records() { run --flash "$1" --backup /dev/stdout | grep -v backup; }
without_room() { (trap '' XFSZ && ulimit -f 0 && "$@" 2>&1) | cat >&2; }
says() { grep -q -- "$1" stdout || fail "no $1 in $(cat stdout)"; }
lacks() { ! grep -q -- "$1" stdout || fail "$1 in $(cat stdout)"; }

run --flash saves.bin --script "$old_backup" --backup good.txt
records saves.bin | cmp - "$old_backup"

# A backup as people keep it.
sed 's/$/\r/; 1s/^/\xEF\xBB\xBF/' good.txt >notepad.txt
{ echo backup && cat good.txt && echo ok; } >terminal.txt
sed '1i =~=~=~=~=~=~= PuTTY log 2026.01.02 10:00:00 =~=~=~=~=~=~=' terminal.txt >putty.txt
head -c -1 good.txt >unended.txt
for kept in notepad terminal putty unended; do
    run --flash $kept.bin --script $kept.txt
    records $kept.bin | cmp - "$old_backup"
done

# One that is cut, or that has nowhere to go, changes nothing.
play 'choose Settings;choose "Turn the picture"' --flash mine.bin
cp mine.bin before.bin
# shellcheck disable=SC2016 # these are sed's
for edit in '$d' '/^save 1696605716/,$d' '1d' '2,3d' '$s/.$//'; do
    sed "$edit" good.txt >cut.txt
    expect 1 '^cut.txt:[0-9]*: ' run --flash mine.bin --script cut.txt
done
expect 1 'cannot be written' flock mine.bin "$discade" --headless --flash mine.bin --script good.txt
expect 1 'File too large' without_room run --flash mine.bin --script good.txt
expect 1 'File too large' without_room play 'choose Settings;choose "Turn the picture"' --flash mine.bin
expect 1 'needs --flash' run --script good.txt
: >nothing.txt # what a failed backup of 1.0 left
run --flash mine.bin --script nothing.txt 2>&1 | grep -q 'is empty' || fail "an empty file passes in silence"
cmp mine.bin before.bin

# A console that cannot store does not say that it has.
slot='choose Chess;choose "Two players";choose Start;choose Save;choose "Slot 1";text'
tr ';' '\n' <<<"$slot" >slot.txt
expect 0 'Saved' run --script slot.txt
expect 0 'Saving failed' flock mine.bin "$discade" --headless --flash mine.bin --script slot.txt
lacks Saved

# An output takes the place of the earlier file only when it is whole.
cp good.txt kept.txt
expect 1 'File too large' without_room run --flash saves.bin --backup kept.txt
expect 1 'File too large' without_room play 'wait 1' --record kept.txt
expect 1 'File too large' without_room play 'shot kept.txt'
expect 1 'unknown command' play 'jump' --record kept.txt
expect 1 'typo.bin: No such file' run --flash typo.bin --backup kept.txt
expect 1 'no saves to back up' play 'wait 1' --flash other.bin --backup kept.txt
cmp kept.txt good.txt
[ "$(echo kept.txt* typo.bin*)" = 'kept.txt typo.bin*' ] || fail "files were left behind"
chmod 600 kept.txt
ln -s kept.txt link.txt
run --flash mine.bin --backup link.txt
[ "$(stat -c %a kept.txt) $(grep -c ^save kept.txt)" = '600 1' ] || fail "the link was not followed"

# What was restored is what the games show, whatever was played since.
for backup in good.txt "$old_backup"; do
    rm -f later.bin
    run --flash later.bin --script "$backup"
    play 'choose Chess;choose Continue;choose h2;choose h4;choose Save;choose "Slot 2"' --flash later.bin
    play 'choose Battleship;choose Continue;repeat until Results;choose "Any cell";choose Fire;expect shot;end' \
        --flash later.bin
    run --flash later.bin --script "$backup"
    expect 0 'Shot 2' play 'choose Battleship;choose Continue;wait 9;text' --flash later.bin
    expect 0 'White' play 'choose Chess;choose Continue;text' --flash later.bin
    lacks h4
    # Only a backup with marks can tell that the slot was empty.
    expect 0 'Slot 2' play 'choose Chess;choose Load;text' --flash later.bin
    if [ "$backup" = good.txt ]; then lacks 'Two players'; else says 'Two players'; fi
done

# A log that 1.0 filled to its last byte opens whole, and the settings can still be changed.
cp "$fixtures/full-1.0.img" full.bin
records full.bin | sed 1,2d >others.txt
[ "$(grep -c ^save others.txt)" = 111 ] || fail "the full log lost records"
play 'choose Settings;choose "Turn the picture";text' --flash full.bin >stdout
lacks 'failed'
records full.bin | head -n -2 | cmp - others.txt

# Without --card the slot is empty, and a recording that needs a card says so.
card='choose Chess;choose "Two players";choose Start;choose Save;wait 20;hash'
mkdir card
play "$card" --record empty.txt >recorded
run --script empty.txt --card card | cmp - recorded
play "$card"';choose "PGN to card";wait 30' --card card --record filled.txt >recorded
run --script filled.txt 2>stderr | cmp - recorded
grep -q 'without --card' stderr || fail "no word of the missing card"

# Root may write to anything, so the rest runs as somebody else.
cp "$discade" ./discade
as_player=()
[ "$(id -u)" != 0 ] || as_player=(setpriv --reuid=65534 --regid=65534 --clear-groups)
chmod 777 . && chmod 444 saves.bin good.txt && mkdir -m 555 locked
expect 0 '' "${as_player[@]}" ./discade --headless --flash saves.bin --backup read.txt
cmp read.txt good.txt
expect 1 'cannot be written' "${as_player[@]}" ./discade --headless --flash saves.bin --script good.txt
expect 1 'Permission denied' "${as_player[@]}" ./discade --headless --flash saves.bin --backup good.txt
for folder in locked locked/deeper; do
    expect 0 '' "${as_player[@]}" env XDG_DATA_HOME="$PWD/$folder" SDL_VIDEODRIVER=dummy \
        SDL_AUDIODRIVER=dummy ./discade --script - <<<'expect Chess'
    grep -q 'nothing will be saved' stderr || fail "no word that it does not save"
done
