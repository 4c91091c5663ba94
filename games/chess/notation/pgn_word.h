/* pgn_word.h - what a word between the moves of a game is. Private to the reader. */
#ifndef CHESS_PGN_WORD_H
#define CHESS_PGN_WORD_H

#include <stddef.h>

#include "games/chess/notation/record.h"

typedef enum {
    PGN_WORD_NUMBER, /* "12." */
    PGN_WORD_REMARK, /* "!?", "$14", "e.p." */
    PGN_WORD_PASS,   /* "--" */
    PGN_WORD_RESULT,
    PGN_WORD_OTHER, /* a move, if the file is right */
} pgn_word_kind_t;

typedef struct {
    pgn_word_kind_t kind;
    const char *text; /* after any move number */
    int number;       /* the move number before it, or 0 */
    pgn_result_t result;
} pgn_word_t;

/* Rewrites `text` in place: figurines and typographers' signs become ASCII. */
pgn_word_t chess_pgn_word_read(char *text);

/* The length of the invisible character outside ASCII that `text` ends in, or 0. */
size_t chess_pgn_word_trailing_space(const char *text, size_t length);

bool chess_pgn_word_is_fen_board(const char *text);

#endif
