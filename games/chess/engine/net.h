/* net.h - the trained evaluation: a small neural network in 16-bit integers.
 *
 * Each piece on its square selects a row of 64 weights. The rows are summed twice, as White and as
 * Black see the board, so a move changes each sum by just two or three rows. The sums are clipped,
 * squared and weighted in pairs to give the score. `chess-lab train` makes the weights, net.bin. */
#ifndef CHESS_NET_H
#define CHESS_NET_H

#include "games/chess/rules/position.h"

enum {
    NET_VERSION = 1,
    NET_INPUTS = CHESS_PIECE_KINDS * CHESS_SQUARES,
    NET_WIDTH = 64,
    NET_PAIRS = NET_WIDTH / 2,
    NET_PHASES = 8,         /* sets of output weights, chosen by the number of pieces */
    NET_INPUT_ONE = 255,    /* 1.0 in an input weight or a sum; sums are clipped to 0..1 */
    NET_OUTPUT_ONE = 128,   /* 1.0 in an output weight */
    NET_OUTPUT_LIMIT = 255, /* so that the total fits 32 bits */
    NET_OUTPUT_CP = 255     /* what an output of 1.0 is worth */
};

typedef struct {
    _Alignas(4) int16_t lane[NET_WIDTH];
} net_row_t;

/* The layout of net.bin, little-endian. */
typedef struct {
    uint32_t version;
    uint32_t width;
    net_row_t input[NET_INPUTS];
    net_row_t input_bias;
    int32_t output[NET_PHASES][2][NET_PAIRS]; /* for the side to move, then for the other */
    int32_t output_bias_cp[NET_PHASES];
} net_weights_t;

typedef struct {
    net_row_t seen_by[2];
} net_sums_t;

/* What to XOR squares with so that `viewer` plays up the board, with its king on the left half. */
static inline int net_orientation(chess_colour_t viewer, int king)
{
    return chess_square_for(viewer, chess_file(king) >= 4 ? CHESS_FLIP_FILE : 0);
}

static inline int net_input(chess_colour_t viewer, int orientation, chess_piece_t piece, int square)
{
    return ((piece - CHESS_FIRST_PIECE) ^ (int)viewer) * CHESS_SQUARES + (square ^ orientation);
}

static inline int net_phase(unsigned piece_count)
{
    return (int)((piece_count - 1) / 4);
}

void chess_net_sum(net_sums_t *sums, const chess_position_t *position);

/* The same result, far faster, from the sums of the position before. `move` has been made on
 * `position`, and is CHESS_NO_MOVE for a pass. */
void chess_net_follow(net_sums_t *sums, const net_sums_t *before, const chess_position_t *position,
                      chess_move_t move, chess_piece_t captured);

/* Centipawns for the side to move. */
int chess_net_score(const net_sums_t *sums, const chess_position_t *position);

#endif
