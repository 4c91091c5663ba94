/* review.h - goes through a game, and marks the moves that threw winning chances away.
 *
 *     chess_review_begin(review, match);
 *     while (chess_review_think(review, memory)) {}     a slice at a time; read results meanwhile
 *
 * To stop, stop calling; to resume, call again. Every search starts afresh in the same amount of
 * memory, so the result is the same on every target, however often the review was interrupted.
 *
 * Position `ply` is the one after that many plies, and move `ply` is the one played from it. */
#ifndef CHESS_REVIEW_H
#define CHESS_REVIEW_H

#include "games/chess/match/match.h"
#include "games/chess/notation/pgn_writer.h"
#include "games/chess/review/chances.h"
#include "games/chess/review/look.h"
#include "games/chess/review/trade.h"

enum {
    CHESS_REVIEW_PROGRESS_DONE = 1000,
    CHESS_REVIEW_NO_ACCURACY = -1,
    CHESS_REVIEW_WORDS_BYTES = 40,
    CHESS_REVIEW_UNREST_BITS = 3,
};

/* What is known of a position. Scores are for the side to move. */
typedef struct {
    int16_t score;      /* with hindsight from the rest of the game */
    int16_t look_score; /* without */
    chess_move_t best;
    uint16_t gain : TRADE_BITS;       /* a chess_trade_t: what the best line wins */
    uint16_t punishment : TRADE_BITS; /* the same, counted from before the move that led here */
    uint16_t unrest : CHESS_REVIEW_UNREST_BITS;
    uint16_t is_thorough : 1;
} chess_review_entry_t;

/* The verdict on one move. */
typedef struct {
    chess_mark_t mark;
    int score;           /* White's, after the move */
    chess_move_t better; /* CHESS_NO_MOVE if none is known */
    /* Such as "loses a knight" or "allows mate in 2". Empty unless it is marked, and proved. */
    char words[CHESS_REVIEW_WORDS_BYTES];
} chess_review_note_t;

typedef struct {
    int next_ply;
    uint32_t moves[2], weights[2], weighted[2], reciprocals[2];
} chess_review_tally_t;

/* Private. */
typedef struct {
    const chess_match_t *match;
    int ply_count;
    int first_known;
    uint32_t nodes_spent;
    int accuracy[2];
    chess_review_tally_t tally;

    enum { REVIEW_LOOK, REVIEW_TALLY, REVIEW_CHOOSE, REVIEW_DONE } step;
    int ply;     /* of the latest look */
    int scanned; /* while it chooses the next: how far it has come, and the greatest doubt */
    int doubt;
    chess_look_t look;

    int offered_ply;
    chess_move_t offered; /* CHESS_NO_MOVE unless it waits to be judged */
    chess_review_note_t verdict;

    chess_review_entry_t entries[MATCH_PLIES_MAX + 1];
} chess_review_t;

_Static_assert(sizeof(chess_review_t) <= CHESS_REVIEW_BYTES, "the engine keeps its share");

/* The match must stay where it is, with the same moves, for as long as the review is used. */
void chess_review_begin(chess_review_t *review, const chess_match_t *match);

/* Does one slice and returns true, or returns false when there is nothing to do. `memory` is
 * CHESS_REVIEW_ENGINE_BYTES, aligned to 8. */
bool chess_review_think(chess_review_t *review, void *memory);

/* Call this if anything else uses that memory between two slices: the search in hand restarts. */
void chess_review_yield(chess_review_t *review);

static inline bool chess_review_is_done(const chess_review_t *review)
{
    return review->step == REVIEW_DONE;
}

/* It never falls, and is CHESS_REVIEW_PROGRESS_DONE only when the review is done. */
int chess_review_progress(const chess_review_t *review);

/* ---- Results. They come from the last position backwards, and may change until it is done. ----
 */

/* Whether position `ply` has a score, and the move from it a verdict. */
static inline bool chess_review_knows(const chess_review_t *review, int ply)
{
    return ply >= review->first_known;
}

/* White's, in centipawns or as a mate of engine.h; 0 while it is not known. */
int chess_review_score(const chess_review_t *review, int ply);

/* The best move of a position, which may be the one played; CHESS_NO_MOVE if none is known. */
chess_move_t chess_review_best(const chess_review_t *review, int ply);

/* MARK_NONE while it is not known. Quick enough to ask of every move in a tick. */
chess_mark_t chess_review_mark(const chess_review_t *review, int ply);
int chess_review_count(const chess_review_t *review, chess_colour_t side, chess_mark_t mark);

/* In percent. CHESS_REVIEW_NO_ACCURACY until every move is known, or if the side made none. */
static inline int chess_review_accuracy(const chess_review_t *review, chess_colour_t side)
{
    return review->accuracy[side];
}

/* For a move that is known. */
void chess_review_note(const chess_review_t *review, int ply, chess_review_note_t *note);

/* "Inaccuracy", "Mistake" or "Blunder", and "?!", "?" or "??". Both are "" for MARK_NONE. */
const char *chess_mark_name(chess_mark_t mark);
const char *chess_mark_sign(chess_mark_t mark);

/* Set a chess_match_writer_t's `notes` to this, and its PGN carries what the review knows. */
chess_pgn_notes_t chess_review_pgn_notes(const chess_review_t *review);

/* ---- Try again ---- */

/* Offers a legal move in place of move `ply`, which is known. chess_review_think() judges it before
 * anything else, within a second of the F407's, and leaves the review's results alone. */
void chess_review_try(chess_review_t *review, int ply, chess_move_t move);

/* NULL until the offered move is judged. It is a good one if it has no mark, and the best if
 * `better` is CHESS_NO_MOVE too. */
static inline const chess_review_note_t *chess_review_verdict(const chess_review_t *review)
{
    return review->offered == CHESS_NO_MOVE ? &review->verdict : NULL;
}

#endif
