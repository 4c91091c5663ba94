#!/bin/bash
# An image that was saved by playing, with version 1 of every record, opens whole on every board.
# shellcheck source=tests/support/checks.sh
. "$DISCADE_ROOT/tests/support/checks.sh"
discade=$1

# shows BOARD SCRIPT WORDS...: `text` prints each of the words, with | between the screen's lines.
shows() {
    local board=$1 script=$2 screen
    shift 2
    cp "$DISCADE_ROOT/tests/saves/fixtures/records-version-1.img" saves.img
    screen=$(tr ';' '\n' <<<"$script;text" |
        "$discade" --headless --board "$board" --flash saves.img --script - | tr '\n' '|')
    for words; do
        grep -qF -- "$words" <<<"$screen" || fail "$board: $script shows $screen, not $words"
    done
}

for board in f407 f429 h7b3; do
    shows $board 'choose "Settings"' 'Volume|4|'
    shows $board 'choose "Asteroids";choose "High scores"' 'Classic|1|JO-|1|' 'Endless|1|ADA|1680|'

    shows $board 'choose "Battleship";choose "Statistics"' '1 game played' 'Hard|0|1|' '|18%|'
    shows $board 'choose "Battleship";choose "Continue";expect "Shot 3"' 'D4: miss'

    shows $board 'choose "Chess";choose "One player"' 'Level|5|Clock|5 min|'
    shows $board 'choose "Chess";choose "Continue";expect "Your move"' 'Level 5' '04:59' '3.|h3|' '|c5|'
    shows $board 'choose "Chess";choose "Load"' 'White against level 5|In play, 2 moves|' \
        'Two players|White wins, 4 moves|'
    shows $board 'choose "Chess";choose "Load";choose "Slot 2";choose "Replace"' 'Qxf7#'
done

# The calibration is that of a panel whose long side runs backwards.
shows f429 'choose "Battleship";choose "Continue";expect "Shot 3";raw 2000 3200;wait 12;lift;wait 6' \
    'Shot 3: B5'
