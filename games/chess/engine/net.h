/* net.h - the trained evaluation: a small neural network in integers.
 *
 * Each piece on its square selects a row of 128 weights. The rows are summed twice, as White and as
 * Black see the board, so a move changes each sum by just two or three rows. A "head", chosen by
 * the number of pieces, makes a score of the sums: it clips and squares them, weighs them into 16
 * groups, and adds up the groups and 8 hidden units that see them all. `chess-lab train` makes
 * net.bin. */
#ifndef CHESS_NET_H
#define CHESS_NET_H

#include "games/chess/rules/position.h"

enum {
    NET_VERSION = 2,
    NET_PAWN_SQUARES = 48,
    NET_INPUTS = 2 * NET_PAWN_SQUARES + (CHESS_PIECE_KINDS - 2) * CHESS_SQUARES,
    NET_WIDTH = 128,
    NET_GROUPS = 16,
    NET_GROUP_LANES = NET_WIDTH / NET_GROUPS,
    NET_GROUP_PAIRS = NET_GROUP_LANES / 2,
    NET_HIDDEN = 8,
    NET_HEADS = 8,

    /* Two rows of one kind of piece differ by no more than this, so a move's change fits a byte. */
    NET_INPUT_LIMIT = INT8_MAX,
    NET_HEAD_LIMIT = 4, /* of a head's weights, so that its totals fit 32 bits */

    /* Bits after the point. */
    NET_SUM_BITS = 7, /* in a row or a sum; sums are clipped to 0..1 */
    NET_WEIGHT_BITS = 9,
    NET_GROUP_BITS = 11,
    NET_HIDDEN_BITS = 10, /* hidden units are clipped to 0..2 */
    NET_CP_BITS = 8       /* an output of 1.0 is 256 centipawns */
};

typedef struct {
    _Alignas(4) int8_t lane[NET_WIDTH];
} net_row_t;

typedef struct {
    /* For the side to move, then for the other. Of each four lanes, the first and third share a
     * weight, and so do the second and fourth. */
    _Alignas(4) int16_t pairs[NET_GROUPS][2][NET_GROUP_PAIRS];
    int16_t hidden[NET_HIDDEN][NET_GROUPS];
    int32_t hidden_bias[NET_HIDDEN];
    int16_t output[NET_HIDDEN];
    int32_t output_bias;
} net_head_t;

/* The layout of net.bin, little-endian. */
typedef struct {
    uint32_t version;
    uint32_t width;
    net_row_t input[NET_INPUTS];
    net_row_t input_bias;
    net_head_t heads[NET_HEADS];
} net_weights_t;

/* The order of the lanes is net_rows.h's own affair. */
typedef struct {
    _Alignas(4) int16_t lane[NET_WIDTH];
} net_sum_t;

typedef struct {
    net_sum_t seen_by[2];
} net_sums_t;

/* What to XOR squares with so that `viewer` plays up the board, with its king on the left half. */
static inline int net_orientation(chess_colour_t viewer, int king)
{
    return chess_square_for(viewer, chess_file(king) >= 4 ? CHESS_FLIP_FILE : 0);
}

static inline int net_input(chess_colour_t viewer, int orientation, chess_piece_t piece, int square)
{
    /* The row that a1 would have. No pawn stands on the first or last rank. */
    static const int16_t first[CHESS_FIRST_PIECE + CHESS_PIECE_KINDS] = {
        [CHESS_FIRST_PIECE] = -8, 40, 96, 160, 224, 288, 352, 416, 480, 544, 608, 672};
    return first[piece ^ (int)viewer] + (square ^ orientation);
}

static inline int net_head(unsigned piece_count)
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
