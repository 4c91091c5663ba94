/* match.h - one game of chess: its terms, moves and clocks, and how it ended. */
#ifndef CHESS_MATCH_H
#define CHESS_MATCH_H

#include "games/chess/notation/record.h"
#include "kit/board.h"

enum {
    MATCH_PLIES_MAX = CHESS_RECORD_PLIES_MAX,
    MATCH_BOOKMARK_PLIES = 200,
    MATCH_NOBODY = 2, /* beside the two colours */
    MATCH_CLOCK_TICKS_MAX = (100 * 60 * 60 - 1) * TICKS_PER_SECOND,
};

/* These numbers are stored. */
typedef enum {
    MATCH_UNFINISHED,
    /* The moves decide these, */
    MATCH_CHECKMATE,
    MATCH_STALEMATE,
    MATCH_DEAD_MATERIAL,
    MATCH_FIFTY_MOVES,
    MATCH_REPETITION,
    MATCH_TOO_LONG,
    /* and not these. */
    MATCH_RESIGNATION,
    MATCH_AGREEMENT,
    MATCH_TIME,
    MATCH_AS_RECORDED, /* a file gave the result, but no reason */
    MATCH_ENDINGS,
} chess_ending_t;

typedef struct {
    uint8_t computer; /* the colour that it plays, or MATCH_NOBODY */
    uint8_t level;
    uint8_t minutes; /* for each player; with 0, the clocks count up */
    uint8_t increment_s;
} chess_terms_t;

/* The game as it stood after some ply. */
typedef struct {
    chess_position_t position;
    uint8_t captured[2][CHESS_TYPE_COUNT]; /* by the colour of the piece lost */
} chess_moment_t;

/* Read any field. Change only `terms.computer`, `terms.level` and `tags` directly. */
typedef struct {
    chess_terms_t terms;
    pgn_tags_t tags;   /* with the result */
    bool has_departed; /* so the tags hold nothing about an earlier end of the game */
    chess_ending_t ending;
    uint32_t clock_ticks[2]; /* left, or used when the clocks count up */
    int ply_count;
    chess_move_t moves[MATCH_PLIES_MAX];
    chess_moment_t now;
    /* So that no earlier moment is more than a short replay away. */
    chess_moment_t bookmarks[MATCH_PLIES_MAX / MATCH_BOOKMARK_PLIES + 1];
} chess_match_t;

void chess_match_begin(chess_match_t *match, chess_terms_t terms, const chess_position_t *start);

/* Plays a legal move of an unfinished game. */
void chess_match_play(chess_match_t *match, chess_move_t move);

/* To enter a game from a record: add each legal move, which leaves the clocks alone and passes over
 * draws that nobody claimed, and then judge the last position. */
void chess_match_add(chess_match_t *match, chess_move_t move);
void chess_match_judge(chess_match_t *match);

/* Keeps the first `ply_count` plies. Time that was used is not given back. */
void chess_match_take_back(chess_match_t *match, int ply_count);

/* A tick passes on the clock of the side to move. A time control waits for the first move. */
void chess_match_tick(chess_match_t *match);

/* A player resigns, or both agree. */
void chess_match_decide(chess_match_t *match, chess_ending_t ending, pgn_result_t result);

/* For a game from a record: how it ended there, and the tags that tell of that end. */
void chess_match_forget_outcome(chess_match_t *match);
void chess_match_end(chess_match_t *match, chess_ending_t ending, pgn_result_t result);

/* The result if the side to move runs out of time: a draw when the other could never mate. */
pgn_result_t chess_match_result_on_time(const chess_match_t *match);

void chess_match_recall(const chess_match_t *match, int ply, chess_moment_t *moment);

static inline const chess_position_t *chess_match_start(const chess_match_t *match)
{
    return &match->bookmarks[0].position;
}

static inline bool chess_match_is_over(const chess_match_t *match)
{
    return match->ending != MATCH_UNFINISHED;
}

static inline bool chess_match_is_timed(const chess_match_t *match)
{
    return match->terms.minutes > 0;
}

static inline bool chess_match_awaits_computer(const chess_match_t *match)
{
    return !chess_match_is_over(match) && match->terms.computer == match->now.position.side;
}

/* Who is to move after `ply` plies. */
static inline chess_colour_t chess_match_side_at(const chess_match_t *match, int ply)
{
    return (chess_colour_t)((chess_match_start(match)->side + ply) % 2);
}

static inline pgn_result_t chess_defeat_of(chess_colour_t loser)
{
    return loser == CHESS_WHITE ? PGN_BLACK_WON : PGN_WHITE_WON;
}

#endif
