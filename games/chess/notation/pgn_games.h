/* pgn_games.h - puts games together from the tokens that reader.c cuts. Private to the reader.
 * Where a game ends never depends on whether its moves are legal, so an index and a full reading
 * agree on the games of a file. */
#ifndef CHESS_PGN_GAMES_H
#define CHESS_PGN_GAMES_H

#include "games/chess/notation/reader.h"

/* Each of these takes `reader->token`. */
chess_read_t chess_pgn_take_word(chess_reader_t *reader);
chess_read_t chess_pgn_take_tag(chess_reader_t *reader);
void chess_pgn_take_fen_line(chess_reader_t *reader);

void chess_pgn_open_variation(chess_reader_t *reader);
void chess_pgn_close_variation(chess_reader_t *reader);
void chess_pgn_take_stray_brace(chess_reader_t *reader);
/* A line between games goes on after something in brackets. */
void chess_pgn_resume_line(chess_reader_t *reader);
/* The comment from `reader->bracket` has run into the next game or comment. */
void chess_pgn_take_open_comment(chess_reader_t *reader);
/* A comment to the end of this line holds moves. */
void chess_pgn_take_hidden_moves(chess_reader_t *reader);

/* `inside` is what was still being read, the token having been taken if it could be. */
chess_read_t chess_pgn_take_end(chess_reader_t *reader, chess_lex_t inside);

/* Reports a whole file that is only a position, or `cause` if that is not NULL. */
chess_read_t chess_pgn_take_position(chess_reader_t *reader, const chess_position_t *position,
                                     uint32_t line, const char *cause);

#endif
