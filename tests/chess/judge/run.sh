#!/bin/bash
# run.sh PROGRAM FOLDER GAMES: has chess.js, installed in FOLDER, judge the program's random games.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

mkdir -p "$2"
if ! cmp -s "$here/package-lock.json" "$2/package-lock.json" || [ ! -d "$2/node_modules/chess.js" ]; then
    cp "$here/package.json" "$here/package-lock.json" "$2"
    (cd "$2" && npm ci --ignore-scripts --no-audit --no-fund)
fi
"$1" "$3" | NODE_PATH=$2/node_modules node "$here/judge.cjs" "$3"
