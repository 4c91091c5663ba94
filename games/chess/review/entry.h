/* entry.h - what the files of the review share. */
#ifndef CHESS_REVIEW_ENTRY_H
#define CHESS_REVIEW_ENTRY_H

#include "games/chess/review/review.h"

/* The score of a move, from that of the position after it. A mate is a ply further off. */
static inline int review_score_of_move(int score_after)
{
    return -score_after + (score_after > CHESS_MATE_BOUND) - (score_after < -CHESS_MATE_BOUND);
}

/* From the mover's scores for the best move and for the played one. */
chess_mark_t chess_review_mark_between(int best, int played);

/* The verdict on a move by `side`, from the positions before and after it. */
void chess_review_judge(const chess_review_entry_t *before, const chess_review_entry_t *after,
                        chess_colour_t side, chess_move_t move, chess_review_note_t *note);

/* One slice of working out the accuracies; true once they are up to date. */
bool chess_review_tally(chess_review_t *review);

#endif
