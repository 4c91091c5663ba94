/* pgn_moves.h - checks a game's moves and their numbers, and keeps its first fault. Private to the
 * reader. */
#ifndef CHESS_PGN_MOVES_H
#define CHESS_PGN_MOVES_H

#include "games/chess/notation/pgn_word.h"
#include "games/chess/notation/reader.h"

/* `quoted` is the file's own text, which goes before the cause; it may be empty. */
void chess_pgn_fail(chess_reader_t *reader, uint32_t line, const char *quoted, const char *cause);

static inline bool pgn_checks_moves(const chess_reader_t *reader)
{
    return reader->mode == CHESS_READ_MOVES && !reader->game.has_failed;
}

/* Takes each word of the main line, but the result. */
void chess_pgn_follow(chess_reader_t *reader, const pgn_word_t *word);

/* After the last move. */
void chess_pgn_end_moves(chess_reader_t *reader);

#endif
