#!/bin/bash
# Recordings made by 1.0 give the frames that 1.0 gave. Among them are double-clicks on dialogs
# and tapping through "Game over", which 1.0 took as answers.
# Usage: recordings.sh DISCADE
discade=$1
recordings=$DISCADE_ROOT/tests/released/recordings
# shellcheck source=tests/support/checks.sh
source "$DISCADE_ROOT/tests/support/checks.sh"

if ! grep -qs '^12\.' /etc/debian_version; then
    echo "skipped: the frames hold letters and pictures as Debian 12 draws them"
    exit 77
fi

for script in "$recordings"/*.script; do
    expect 0 frame "$discade" --headless --script "$script"
    sed -f "$recordings/../redrawn.sed" "${script%.script}.frames" | diff - stdout ||
        fail "$script gives other frames"
done

# A recording of a replay carries the version on.
expect 0 frame "$discade" --headless --script "$recordings/chess-f429.script" --record again.script
expect 0 frame "$discade" --headless --script again.script
diff "$recordings/chess-f429.frames" stdout || fail "a replay's own recording gives other frames"

# Without its first line it is a script of today, whose double-click answers nothing.
tail -n +2 "$recordings/chess-f429.script" >today.script
expect 0 frame "$discade" --headless --script today.script
! cmp -s "$recordings/chess-f429.frames" stdout || fail "the version makes no difference"
