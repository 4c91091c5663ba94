/* reader.h - reads PGN, lines of FEN or EPD, and GAME.TXT, told apart by their content. It takes
 * a file in pieces of any size, and all its memory is the chess_reader_t. docs/chess-files.md
 * says what it accepts. To read from a card, use card_reader.h, which wraps this. */
#ifndef CHESS_READER_H
#define CHESS_READER_H

#include <stddef.h>

#include "games/chess/notation/record.h"

enum { CHESS_READ_CAUSE_BYTES = 96 };

typedef enum {
    CHESS_READ_MOVES, /* everything, checked */
    CHESS_READ_INDEX, /* only each game's place and tags, many times faster; a bad game is listed */
} chess_read_mode_t;

typedef enum {
    CHESS_READ_MORE,  /* the piece is used up */
    CHESS_READ_GAME,  /* `record` holds a game, until the next call */
    CHESS_READ_ERROR, /* `error` says why a game was refused; reading may go on with the next */
    CHESS_READ_END,
} chess_read_t;

typedef struct {
    uint32_t line;
    char cause[CHESS_READ_CAUSE_BYTES]; /* ASCII, in lower case, without a full stop */
} chess_read_error_t;

typedef struct {
    uint32_t offset; /* of the next byte that the reader wants */
    chess_read_error_t error;
    chess_record_t record;
} chess_reader_t;

/* `place` is CHESS_FILE_START, or the place of a game from an earlier reading. */
void chess_reader_start(chess_reader_t *reader, chess_read_mode_t mode, chess_file_place_t place);

/* Takes the bytes of the file from `reader->offset` on, and stops at the end of a game, so some
 * may be left over. A `size` of 0 is the end of the file: repeat it until CHESS_READ_END. */
chess_read_t chess_reader_feed(chess_reader_t *reader, const void *bytes, size_t size);

#endif
