#!/bin/bash
# The check of includes refuses each way of pointing up or sideways.
# shellcheck source=tests/support/checks.sh
. "$DISCADE_ROOT/tests/support/checks.sh"

includes() {
    mkdir -p "$(dirname "$1")"
    echo "#include \"$2\"" >"$1"
    "$DISCADE_ROOT/tools/check_layers.py" "$1"
}

expect 0 '' includes games/a/a.c kit/game.h
expect 1 'kit/a.c:1' includes kit/a.c console/console.h
expect 1 'not below' includes games/a/a.c games/b/b.h
expect 1 'not below' includes games/a/a.c devices/flash.h
expect 1 'not below' includes drivers/a.c kit/board.h
expect 1 'not below' includes console/a.c games/a/a.h
expect 1 'not below' includes kit/a.c ../ports/games.h
expect 1 'not below' includes tools/a/a.c ports/games.h
expect 1 'not below' includes emulator/a.c ports/games.h
expect 1 'not below' includes host/a.c console/console.h
