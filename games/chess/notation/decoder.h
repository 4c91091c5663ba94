/* decoder.h - turns a file's bytes into characters. A file is UTF-16 if it begins with that byte
 * order mark. Any other is UTF-8, in which a byte that does not fit is Windows-1252: collections of
 * games mix the two. Private to the reader. */
#ifndef CHESS_DECODER_H
#define CHESS_DECODER_H

#include <stdbool.h>
#include <stdint.h>

#include "kit/base/text.h"

typedef enum { CHESS_UTF8, CHESS_UTF16_LOW_FIRST, CHESS_UTF16_HIGH_FIRST } chess_encoding_t;

typedef struct {
    chess_encoding_t encoding;
    int count;
    uint8_t held[TEXT_UTF8_BYTES_MAX]; /* the caller adds to these */
} chess_decoder_t;

/* Reads the first character that is held, and returns how many bytes it has; or 0 if it needs
 * another byte. At the end of the file it makes do without. */
int chess_decoder_peek(chess_decoder_t *decoder, bool at_start, bool at_end, uint32_t *code);
void chess_decoder_drop(chess_decoder_t *decoder, int count);

/* Whether a character outside ASCII is one that nobody can see. */
bool chess_is_wide_space(uint32_t code);

#endif
