/* pgn_writer.h - a game in PGN's export format: the tags, and then the moves a few at a time. */
#ifndef CHESS_PGN_WRITER_H
#define CHESS_PGN_WRITER_H

#include "games/chess/notation/record.h"
#include "kit/base/text.h"

enum { CHESS_PGN_BEFORE_MOVES = -1, CHESS_PGN_COMMENT_BYTES = 96 };

/* What is to be said of each move, and of the game at CHESS_PGN_BEFORE_MOVES. `write` is given the
 * position before the move. It writes any comment, without braces, and returns the number of the
 * move's $ glyph, or 0. */
typedef struct {
    const void *context;
    int (*write)(const void *context, int ply, const chess_position_t *position,
                 const text_sink_t *comment);
} chess_pgn_notes_t;

typedef struct {
    chess_pgn_notes_t notes; /* may be set after the tags are written */
    bool needs_number;       /* even if Black moves next */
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
