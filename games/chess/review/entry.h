/* entry.h - what the files of the review share. */
#ifndef CHESS_REVIEW_ENTRY_H
#define CHESS_REVIEW_ENTRY_H

#include "games/chess/review/review.h"

/* The score of a move, from that of the position after it. A mate is a ply further off. */
static inline int review_score_of_move(int score_after)
{
    return -score_after + (score_after > CHESS_MATE_BOUND) - (score_after < -CHESS_MATE_BOUND);
}

/* Judges a move from the position of `entry`, after which the other side has `score_after` and
 * wins the entry's reply_prize. Fills in the mark and the words. */
void chess_review_judge(const chess_review_entry_t *entry, int score_after, bool is_stalemate,
                        chess_review_note_t *note);

/* One slice of working out the accuracies; true once they are up to date. */
bool chess_review_tally(chess_review_t *review);

#endif
