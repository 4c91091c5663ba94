#!/bin/bash
# prefixes.sh ID LIBRARY...: every global symbol of a game begins with its id, so none can collide with
# one of a user's game in the same image.
set -euo pipefail
id=$1
shift
symbols=$(nm --extern-only --defined-only --format=just-symbols "$@")
grep -qx "${id}_game" <<<"$symbols"
if grep -v "^${id}_" <<<"$symbols"; then
    echo "These names do not begin with ${id}_." >&2
    exit 1
fi
