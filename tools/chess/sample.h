/* sample.h - one labelled position in a file of training data. The file is nothing but samples, in
 * this machine's byte order, so files can be joined with cat. */
#ifndef CHESS_LAB_SAMPLE_H
#define CHESS_LAB_SAMPLE_H

#include "games/chess/rules/bitboard.h"

enum { SAMPLE_VERSION = 1 };

typedef struct {
    bitboard_t occupied;
    uint8_t pieces[16]; /* four bits for each occupied square in turn, low bits first */
    int16_t score;      /* centipawns for the side to move */
    uint8_t side;
    uint8_t king[2];
    uint8_t version;
    uint8_t unused[2];
} sample_t;

static inline chess_piece_t sample_piece(const sample_t *sample, int index)
{
    return sample->pieces[index / 2] >> index % 2 * 4 & 15;
}

#endif
