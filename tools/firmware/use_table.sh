#!/bin/sh
# Prints what the images of the named boards use, from the .use files that the build leaves.
set -eu

printf '%-6s%18s%18s%18s%18s%18s\n' KB flash RAM "core RAM" "worst stack" "largest game"
for board in "$@"; do
    printf '%-6s' "$board"
    awk '{ printf "%10s of %4d", $2 == "unknown" ? $2 : sprintf("%.1f", $2 / 1024), $3 / 1024 }
        END { print "" }' "build/$board/discade.use"
done
