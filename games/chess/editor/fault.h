/* fault.h - why a position could never arise in a game. It looks one move back, so a position that
 * passes may still be out of reach for a deeper reason; one that is refused always is. */
#ifndef CHESS_FAULT_H
#define CHESS_FAULT_H

#include "games/chess/rules/position.h"

enum { FAULT_TEXT_BYTES = 80 };

typedef struct {
    char text[FAULT_TEXT_BYTES]; /* a sentence, or empty if there is no fault */
    bitboard_t squares;          /* those to look at */
} chess_fault_t;

/* Without a fault, *position is the one that was set up. */
void chess_fault_find(chess_fault_t *fault, const chess_setup_t *setup, chess_position_t *position);

#endif
