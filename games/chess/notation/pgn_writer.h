/* pgn_writer.h - a game in PGN's export format: the tags, and then the moves a few at a time. */
#ifndef CHESS_PGN_WRITER_H
#define CHESS_PGN_WRITER_H

#include "games/chess/notation/record.h"
#include "kit/base/text.h"

typedef struct {
    chess_position_t position;
    int ply;
    size_t column;
} chess_pgn_writer_t;

/* Tags may hold any text; those of the roster that are missing are written as unknown. */
void chess_pgn_write_tags(chess_pgn_writer_t *writer, const text_sink_t *sink,
                          const pgn_tags_t *tags, const chess_position_t *start);

/* Writes the next moves, which must be legal, and the result after the last. True while there are
 * more. */
bool chess_pgn_write_moves(chess_pgn_writer_t *writer, const text_sink_t *sink,
                           const chess_move_t *moves, int move_count, pgn_result_t result);

#endif
