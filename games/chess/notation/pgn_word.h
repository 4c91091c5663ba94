/* pgn_word.h - what a word between the moves of a game is. Private to the reader. */
#ifndef CHESS_PGN_WORD_H
#define CHESS_PGN_WORD_H

#include <stddef.h>

#include "games/chess/notation/record.h"

typedef enum {
    PGN_WORD_NUMBER, /* "12." */
    PGN_WORD_REMARK, /* "!?", "$14", "e.p.", "White" */
    PGN_WORD_ENDING, /* "resigns" */
    PGN_WORD_PASS,   /* "--" */
    PGN_WORD_RESULT,
    PGN_WORD_OTHER, /* a move, if the file is right */
} pgn_word_kind_t;

typedef struct {
    pgn_word_kind_t kind;
    const char *text; /* after any move number */
    int number;       /* the move number before it, or 0 */
    int dots;         /* after that number; three say that the move is Black's */
    bool is_figurine;
    pgn_result_t result;
} pgn_word_t;

/* Rewrites `text` in place: figurines, Cyrillic and typographers' signs become ASCII. */
pgn_word_t chess_pgn_word_read(char *text);

/* Unless `strictly`, a faulty board counts, so that it gets its message. */
bool chess_pgn_word_is_fen_board(const char *text, bool strictly);

#endif
