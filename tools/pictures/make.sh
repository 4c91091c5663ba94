#!/bin/sh
# Makes docs/pictures/ again from recordings of the desktop program, and from the page.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$root/build/host:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# film RECORDING NAME: replays it, with a picture at every fifth tick.
film() {
    awk -v name="$2" '
        $1 != "wait" { print; next }
        { for (i = 0; i < $2; i++) {
              print "wait 1"
              if (++tick % 5 == 0) printf "shot %s-%05d.png\n", name, tick } }
    ' "$1" | discade --headless --script -
}

discade --headless --script "$root/tools/pictures/tour.txt" --record tour.txt
asteroids-bot --board h7b3 --seed 1 --seconds 9 >asteroids.txt
film tour.txt film-1
film asteroids.txt film-2
convert -delay 8 film-*.png +dither +remap -layers Optimize "$root/docs/pictures/tour.gif"

discade --headless --board f407 --script "$root/tools/pictures/stills.txt"
{ asteroids-bot --board f407 --seed 1 --seconds 7 && echo 'shot asteroids.png'; } |
    discade --headless --script -
# Four moments of Wick: the level, and the ticks since it began.
awk '/^# Level . begins/ { level = $3; tick = 0 }
     $1 != "wait" { print; next }
     { for (i = 0; i < $2; i++) {
           print "wait 1"
           if (index(" 1:770 3:1000 7:520 9:330 ", " " level ":" ++tick " ")) print "shot wick-" level ".png" } }
' "$root/tests/wick/scripts/stick.txt" | discade --headless --board f407 --script -
montage wick-?.png -tile 2x -geometry +4+4 -background none -strip "$root/docs/pictures/wick.png"

montage launcher.png asteroids.png battleship.png chess.png -tile 2x -geometry +4+4 \
    -background none -strip "$root/docs/pictures/handheld.png"
convert asteroids.png -strip "$root/docs/pictures/asteroids.png"
convert battleship.png -strip "$root/docs/pictures/battleship.png"

printf 'choose Settings\nshot settings.png\nchoose "Stick axes"\nchoose Apply\nshot trial.png\n' |
    discade --headless --board f407 --script -
montage settings.png trial.png -geometry +4+4 -background none -strip \
    "$root/docs/pictures/settings.png"

node "$root/tools/pictures/phones.mjs"
convert -background none -gravity center upright.png sideways.png +smush 24 -colors 255 -strip \
    "$root/docs/pictures/phones.png"
