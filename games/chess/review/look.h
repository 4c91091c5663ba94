/* look.h - one search of a game's position, from an empty table. Its score is a mean over the last
 * depths, which is steadier than the engine's own, and it notes how much they disagreed. */
#ifndef CHESS_LOOK_H
#define CHESS_LOOK_H

#include "games/chess/engine/engine.h"
#include "games/chess/match/match.h"

enum {
    /* A review and its engine together fit what the smallest arena lends. */
    CHESS_REVIEW_BYTES = 10 * 1024,
    CHESS_REVIEW_ENGINE_BYTES =
        BOARD_ARENA_BYTES_MIN - CHESS_ARENA_RESERVED_BYTES - CHESS_REVIEW_BYTES,
    LOOK_CP_MAX = 2000, /* short of a mate */
};

typedef struct {
    int ply;
    chess_move_t move;     /* to play first, or CHESS_NO_MOVE */
    uint32_t enough_nodes; /* it ends with the depth that passes this, */
    uint32_t most_nodes;   /* or here */
} chess_look_order_t;

/* Zero it to begin, or to begin again. */
typedef struct {
    chess_engine_t *engine;
    bool has_started, has_ended;
    chess_report_t report;
    int score;  /* for the side to move, in the centipawns of chess_chances() */
    int unrest; /* in chances */
} chess_look_t;

/* Does one slice in CHESS_REVIEW_ENGINE_BYTES of `memory`. Once the look has ended it returns true
 * at once, which leaves the slice to the caller. */
bool chess_look_think(chess_look_t *look, const chess_match_t *match,
                      const chess_look_order_t *order, void *memory);

#endif
