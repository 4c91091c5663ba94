#!/bin/bash
# A real window, on a virtual X display: the keyboard and the mouse reach the console.
[ -n "${UNDER_XVFB:-}" ] || UNDER_XVFB=1 exec xvfb-run -a -s '-screen 0 1400x900x24' "$0" "$@"
# shellcheck source=tests/support/checks.sh
. "$DISCADE_ROOT/tests/support/checks.sh"
discade=$1
export XDG_DATA_HOME=$scratch/data SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software

"$discade" --record run.txt &
console=$!
trap 'kill "$console" 2>/dev/null || true; rm -rf "$scratch"' EXIT
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Discade.*Z: button A')
xdotool getwindowgeometry "$window" | grep -q 'Geometry: 480x272' || fail "not at a whole scale"

saves_now() { cksum data/discade/saves.bin; }
blank=$(saves_now)
xdotool windowfocus --sync "$window" mousemove --window "$window" 430 25 click 1
for _ in $(seq 100); do
    xdotool key Left
    sleep 0.2
    [ "$(saves_now)" = "$blank" ] || break
done
[ "$(saves_now)" != "$blank" ] || fail "the volume was not changed and saved"
kill "$console"
wait "$console"

echo 'expect "Turn the picture"' >>run.txt
expect 0 '' "$discade" --headless --script run.txt

# With the picture turned, the key for left pushes the stick to the right.
printf 'choose Settings\nchoose "Turn the picture"\nchoose Keep\n' >turn.txt
expect 0 '' "$discade" --headless --flash turned.bin --script turn.txt
"$discade" --flash turned.bin --record turned.txt &
console=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Discade.*Z: button A')
blank=$(cksum turned.bin)
xdotool windowfocus --sync "$window" mousemove --window "$window" 50 246 click 1
for _ in $(seq 100); do
    xdotool key Left
    sleep 0.2
    [ "$(cksum turned.bin)" = "$blank" ] || break
done
kill "$console"
wait "$console"
grep -q '^stick 100 0' turned.txt || fail "the keys do not follow a turned picture"
