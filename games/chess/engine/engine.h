/* engine.h - the computer's chess player.
 *
 * It lives wholly in memory that the caller lends, reads no clock, and thinks in slices:
 *
 *     chess_engine_set_position(engine, &start);
 *     chess_engine_play(engine, move);                    for each move of the game so far
 *     chess_engine_start(engine, &(chess_limits_t){.level = 3, .seed = seed});
 *     while (!chess_engine_think(engine, elapsed_ms)) {}  a slice at a time
 *     move = chess_engine_report(engine)->move;
 *
 * The same calls with the same amount of memory give the same moves on every machine. */
#ifndef CHESS_ENGINE_H
#define CHESS_ENGINE_H

#include "games/chess/rules/position.h"

#include <stddef.h>

enum {
    CHESS_MIN_LEVEL = 1,
    CHESS_MAX_LEVEL = 10,
    CHESS_UNTIMED_MOVE_MS = 2000,      /* what level 10 takes in a game without a clock */
    CHESS_F407_NODES_A_SECOND = 37300, /* as `make bench ONLY=chess` measures it */
    CHESS_MAX_DEPTH = 60,
    CHESS_MAX_LINE = 16, /* moves kept of the expected line of play */
    CHESS_MAX_RANKS = 8, /* best moves that one search can rank */
    CHESS_MATE = 30000,  /* the score for giving mate, less one for each ply until then */
    CHESS_MATE_BOUND = CHESS_MATE - 1000,

    /* What the engine needs besides its transposition table, and the least it can work in. */
    CHESS_ENGINE_STATE_BYTES = 32 * 1024,
    CHESS_ENGINE_MIN_BYTES = CHESS_ENGINE_STATE_BYTES + 1024,
    /* The part of an arena that is not the engine's: 24 KB for the screens, 2 KB for UCI. */
    CHESS_ARENA_RESERVED_BYTES = 26 * 1024
};

typedef struct chess_engine chess_engine_t;

/* When to stop; zero means no such limit. Levels below 10 also stop by themselves, within 3 seconds
 * on the F407. Level 10 with no limit goes on until chess_engine_stop(). */
typedef struct {
    int level;     /* 0 means CHESS_MAX_LEVEL */
    uint32_t seed; /* varies the book's choice and a low level's mistakes */
    bool use_book;
    int depth;
    uint64_t nodes;
    uint32_t move_time_ms;
    uint32_t clock_ms; /* left for the side to move; the engine budgets it */
    uint32_t increment_ms;
    int moves_to_go;                /* until the clock is topped up */
    const chess_move_t *only_moves; /* if only_move_count > 0, choose among these legal moves */
    int only_move_count;
    chess_move_t without_move; /* a move to leave out, as if it were not legal */
    int ranks;                 /* how many best moves get a score and a line each; 0 means 1 */
    bool ponder;               /* no time passes until chess_engine_ponder_hit() */
} chess_limits_t;

/* The best found so far. */
typedef struct {
    chess_move_t move; /* legal from the start; CHESS_NO_MOVE if there is none to choose */
    int score;         /* centipawns for the side to move, or past CHESS_MATE_BOUND */
    int depth;         /* of the last finished iteration */
    uint64_t nodes;
    bool from_book;
    int line_length;
    chess_move_t line[CHESS_MAX_LINE]; /* begins with `move` */
} chess_report_t;

/* Makes an engine, at the starting position, in `bytes` of memory aligned to 8. On a board that is
 * its arena size less CHESS_ARENA_RESERVED_BYTES. */
chess_engine_t *chess_engine_init(void *memory, size_t bytes);

/* Forgets what earlier searches learned. */
void chess_engine_new_game(chess_engine_t *engine);

/* Set the position, then play each legal move since, so that the engine knows of repetitions. Moves
 * from before the last capture or pawn move may be left out. Both abandon any search. */
void chess_engine_set_position(chess_engine_t *engine, const chess_position_t *position);
void chess_engine_play(chess_engine_t *engine, chess_move_t move);

/* The position as set, whatever the search is looking at. */
const chess_position_t *chess_engine_position(const chess_engine_t *engine);

/* Begins a search, abandoning any other. *limits need not outlive the call. */
void chess_engine_start(chess_engine_t *engine, const chess_limits_t *limits);

/* Thinks for one slice, about 1 ms on the F407. `elapsed_ms` is the time since the start. Returns
 * true once the move is chosen, and whenever no search is running. */
bool chess_engine_think(chess_engine_t *engine, uint32_t elapsed_ms);

/* To think on the opponent's time, play the engine's move and chess_engine_expected_reply(),
 * and start with the limits of its next move and `ponder`. If that reply comes, call
 * this and count elapsed_ms from 0 again; the time already spent shortens the wait, often to
 * nothing. After any other reply, set the position and start afresh. */
void chess_engine_ponder_hit(chess_engine_t *engine, uint32_t pondered_ms);

/* Ends the search now; the report keeps the best move so far. */
void chess_engine_stop(chess_engine_t *engine);

const chess_report_t *chess_engine_report(const chess_engine_t *engine);

/* With limits.ranks, the report on the best move (rank 0), the second best and so on; NULL past
 * those found so far. Each has its own depth, and only the first counts the nodes. */
const chess_report_t *chess_engine_ranked(const chess_engine_t *engine, int rank);

/* The depth to which every rank has been searched. */
int chess_engine_depth(const chess_engine_t *engine);

/* The likeliest answer to the report's move, or CHESS_NO_MOVE if the engine has no idea. */
chess_move_t chess_engine_expected_reply(const chess_engine_t *engine);

/* Judges any position at a glance, in centipawns for the side to move. It does not see a capture
 * coming: a report's score is the better guide. */
int chess_engine_evaluate(const chess_position_t *position);

/* Roughly how strong a level is on the F407, as a chess rating. It may be out by 200 or more. */
int chess_level_rating(int level);

/* Moves until mate, negative when being mated; 0 if the score is not a mate. */
static inline int chess_score_mate_in(int score)
{
    return score > CHESS_MATE_BOUND    ? (CHESS_MATE - score + 1) / 2
           : score < -CHESS_MATE_BOUND ? -(CHESS_MATE + score) / 2
                                       : 0;
}

#endif
