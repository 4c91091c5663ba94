/* exchange.h - who comes out ahead when both sides keep capturing on one square ("SEE"). */
#ifndef CHESS_EXCHANGE_H
#define CHESS_EXCHANGE_H

#include "games/chess/rules/position.h"

/* Centipawns by type; 0 for the king, which is never taken. */
extern const int16_t chess_exchange_value[CHESS_TYPE_COUNT];

/* Whether the candidate `move` gains at least `threshold_cp`. Pins are ignored, and castling, en
 * passant and promotion count as even trades. */
bool chess_exchange_gains(const chess_position_t *position, chess_move_t move, int threshold_cp);

#endif
