#!/bin/sh
# levels.sh PROGRAMS GAMES NODES_PER_SECOND [LEVEL...]: plays each level against the one below, with
# the F407's table. Level 10 gets the time that it has on that board in an untimed game. Fails
# if a score is outside 65 to 85%; level 10 is not held back, and may score more.
set -eu
move_ms=$(sed -n 's/^ *CHESS_UNTIMED_MOVE_MS = \([0-9]*\),.*/\1/p' \
    "$(dirname "$0")/../../games/chess/engine/engine.h")
programs=$1 games=$2 limit="nodes $((${move_ms:?} * $3 / 1000))" status=0
shift 3
[ $# -gt 0 ] || set -- 2 3 4 5 6 7 8 9 10

for level; do
    report=$("$programs/chess-lab" match --games "$games" \
        --engine "$programs/discade-chess" --limit "$limit" \
        --options "Board=f407,Seed=1,Level=$level" \
        --opponent "$programs/discade-chess" --opponent-limit "$limit" \
        --opponent-options "Board=f407,Seed=1000000,Level=$((level - 1))")
    result=$(echo "$report" | tail -n 1)
    echo "level $level against $((level - 1)): $result"
    echo "$result" | awk -v level="$level" \
        '{ exit !($6 + 0 >= 65 && ($6 + 0 <= 85 || level == 10)) }' || status=1
done
exit $status
