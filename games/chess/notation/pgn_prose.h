/* pgn_prose.h - tells the words of a game from the text around it, by their look alone. Private to
 * the reader. */
#ifndef CHESS_PGN_PROSE_H
#define CHESS_PGN_PROSE_H

#include "games/chess/notation/pgn_word.h"

bool chess_pgn_is_move(const pgn_word_t *word);
/* Whether it would be taken for a move even in a sentence. */
bool chess_pgn_is_plainly_move(const char *text);
bool chess_pgn_is_prose(const pgn_word_t *word);
/* Such as "Moves:". */
bool chess_pgn_is_label(const char *text);
/* A word that a program or a person puts before a position or its moves, such as "fen". */
bool chess_pgn_is_introduction(const char *text);

/* In these two, `text` is what follows a FEN. */
bool chess_pgn_begins_with_moves(const char *text);
bool chess_pgn_begins_with_castling(const char *text);

#endif
