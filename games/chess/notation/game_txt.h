/* game_txt.h - GAME.TXT, the JSON save of TouchGFX-Chess: a board and the side to move.
 * Read it through reader.h. */
#ifndef CHESS_GAME_TXT_H
#define CHESS_GAME_TXT_H

#include "games/chess/rules/position.h"
#include "kit/base/text.h"

/* Castling rights, en passant and the counters have no place in the format. */
void game_txt_write(const text_sink_t *sink, const chess_position_t *position);

#endif
