/* chances.h - winning chances and accuracy, by the formulas that Lichess publishes, and marks. */
#ifndef CHESS_CHANCES_H
#define CHESS_CHANCES_H

enum {
    CHANCES_WON = 10000, /* chances run from minus this to this; 0 is a level game */
    ACCURACY_PERFECT = 10000,
};

typedef enum { MARK_NONE, MARK_INACCURACY, MARK_MISTAKE, MARK_BLUNDER, MARK_KINDS } chess_mark_t;

/* Of the side whose score it is. A mate, or more than ten pawns, counts as ten pawns. */
int chess_chances(int score);

chess_mark_t chess_chances_mark(int chances_lost);

/* Of one move, from 0 to ACCURACY_PERFECT. */
int chess_chances_accuracy(int chances_lost);

#endif
