#!/bin/sh
# ratings.sh PROGRAMS GAMES NODES [LEVEL:ELO...]: plays each level against Stockfish 15.1 held to that
# UCI_Elo, and prints the rating that the score implies. NODES is what level 10 gets for a move.
set -eu
programs=$1 games=$2 nodes=$3
shift 3
[ $# -gt 0 ] || set -- 1:1350 2:1350 3:1700 4:1900 5:1900 6:2000 7:2100 8:2100 9:2200

for pairing; do
    level=${pairing%:*} elo=${pairing#*:}
    # Stockfish picks its move at this depth, however long it goes on thinking.
    depth=$(awk "BEGIN { print int((($elo - 1346.6) / 143.4) ^ (1 / 0.806)) + 1 }")
    report=$("$programs/chess-lab" match --games "$games" --engine "$programs/discade-chess" \
        --limit "nodes $nodes" --options "Board=f407,Seed=1,Level=$level" \
        --opponent "${STOCKFISH:-/usr/games/stockfish}" --opponent-limit "depth $depth" \
        --opponent-options "Hash=1,UCI_LimitStrength=true,UCI_Elo=$elo")
    echo "$report" | awk -v level="$level" -v elo="$elo" \
        'END { print "level " level " is rated " elo + $10 "; against " elo ", " $0 }'
done
