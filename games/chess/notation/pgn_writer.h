/* pgn_writer.h - a game in PGN's export format. */
#ifndef CHESS_PGN_WRITER_H
#define CHESS_PGN_WRITER_H

#include "games/chess/notation/record.h"
#include "kit/base/text.h"

/* The moves must be legal. Tags may hold any text; empty ones are written as unknown. */
void chess_pgn_write(const text_sink_t *sink, const pgn_tags_t *tags, const chess_position_t *start,
                     const chess_move_t *moves, int move_count);

#endif
