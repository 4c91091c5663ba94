/* referee.h - plays one game between two UCI engines, to its end by the rules: nobody resigns and
 * nothing is adjudicated. An illegal move or a crash ends the program. */
#ifndef CHESS_LAB_REFEREE_H
#define CHESS_LAB_REFEREE_H

#include "tools/chess/player.h"

typedef struct {
    player_t player;
    const char *limit; /* what follows `go`: "nodes 2000", or clocks as "clock MS INCREMENT_MS" */
} contestant_t;

typedef struct {
    int white_result; /* TALLY_LOSS, TALLY_DRAW or TALLY_WIN */
    const char *reason;
    char *moves; /* each after a space; the caller frees it */
} game_result_t;

game_result_t referee_play(contestant_t *white, contestant_t *black, const chess_position_t *start);

#endif
