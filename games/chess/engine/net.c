#include "games/chess/engine/net.h"

#include "games/chess/engine/net_rows.h"

#include <assert.h>

static const union {
    uint32_t words[sizeof(net_weights_t) / sizeof(uint32_t)];
    net_weights_t weights;
} net = {{
#include "net_words.inc"
}};

CHESS_INLINE const net_row_t *input_row(chess_colour_t viewer, int orientation, chess_piece_t piece,
                                        int square)
{
    return &net.weights.input[net_input(viewer, orientation, piece, square)];
}

static const net_row_t no_row;

static void sum_for(chess_colour_t viewer, net_sum_t *sum, const chess_position_t *position)
{
    static const net_sum_t nothing;
    const int orientation = net_orientation(viewer, position->king[viewer]);
    row_move(sum, &nothing, &net.weights.input_bias, &no_row);
    for (bitboard_t left = chess_occupied(position); left != 0;) {
        const int square = bitboard_pop(&left);
        row_add(sum, input_row(viewer, orientation, position->board[square], square));
    }
}

void chess_net_sum(net_sums_t *sums, const chess_position_t *position)
{
    assert(net.weights.version == NET_VERSION && net.weights.width == NET_WIDTH);
    sum_for(CHESS_WHITE, &sums->seen_by[CHESS_WHITE], position);
    sum_for(CHESS_BLACK, &sums->seen_by[CHESS_BLACK], position);
}

CHESS_INLINE void follow_for(chess_colour_t viewer, net_sum_t *sum, const net_sum_t *before,
                             const chess_position_t *position, chess_move_t move,
                             chess_piece_t captured)
{
    const int from = chess_move_from(move);
    const int to = chess_move_to(move);
    const int king = position->king[viewer];
    const int orientation = net_orientation(viewer, king);
    const chess_piece_t piece = position->board[to];

    if (to == king && net_orientation(viewer, from) != orientation) {
        sum_for(viewer, sum, position); /* the king crossed the middle, so every square turns */
        return;
    }
    row_move(sum, before, input_row(viewer, orientation, piece, to),
             input_row(viewer, orientation, piece, from));
    if (captured != CHESS_EMPTY) {
        row_move(sum, sum, &no_row, input_row(viewer, orientation, captured, to));
    }
}

/* Castling, en passant and promotion. */
static void follow_special(chess_colour_t viewer, net_sum_t *sum, const net_sum_t *before,
                           const chess_position_t *position, chess_move_t move,
                           chess_piece_t captured)
{
    const int from = chess_move_from(move);
    const int to = chess_move_to(move);
    const int orientation = net_orientation(viewer, position->king[viewer]);
    const chess_piece_t piece = position->board[to];
    const chess_colour_t mover = chess_piece_colour(piece);

    if (chess_move_kind(move) == CHESS_MOVE_CASTLE) {
        if (viewer == mover && to < from) {
            sum_for(viewer, sum, position);
            return;
        }
        const chess_move_t hop = chess_castling_rook_move(move);
        const chess_piece_t rook = chess_piece(mover, CHESS_ROOK);
        row_move(sum, before, input_row(viewer, orientation, piece, to),
                 input_row(viewer, orientation, piece, from));
        row_move(sum, sum, input_row(viewer, orientation, rook, chess_move_to(hop)),
                 input_row(viewer, orientation, rook, chess_move_from(hop)));
        return;
    }
    const bool passes = chess_move_kind(move) == CHESS_MOVE_EN_PASSANT;
    row_move(sum, before, &no_row,
             input_row(viewer, orientation, chess_piece(mover, CHESS_PAWN), from));
    row_add(sum, input_row(viewer, orientation, piece, to));
    if (captured != CHESS_EMPTY) {
        row_move(
            sum, sum, &no_row,
            input_row(viewer, orientation, captured, passes ? chess_en_passant_victim(to) : to));
    }
}

void chess_net_follow(net_sums_t *sums, const net_sums_t *before, const chess_position_t *position,
                      chess_move_t move, chess_piece_t captured)
{
    net_sum_t *now = sums->seen_by;
    const net_sum_t *then = before->seen_by;

    if (move == CHESS_NO_MOVE) {
        *sums = *before;
    } else if (chess_move_kind(move) == CHESS_MOVE_PLAIN) {
        follow_for(CHESS_WHITE, &now[CHESS_WHITE], &then[CHESS_WHITE], position, move, captured);
        follow_for(CHESS_BLACK, &now[CHESS_BLACK], &then[CHESS_BLACK], position, move, captured);
    } else {
        follow_special(CHESS_WHITE, &now[CHESS_WHITE], &then[CHESS_WHITE], position, move,
                       captured);
        follow_special(CHESS_BLACK, &now[CHESS_BLACK], &then[CHESS_BLACK], position, move,
                       captured);
    }
}

int chess_net_score(const net_sums_t *sums, const chess_position_t *position)
{
    const net_head_t *head = &net.weights.heads[net_head(position->piece_count)];
    net_groups_t groups;
    const int32_t direct = rows_group(&groups, &sums->seen_by[position->side],
                                      &sums->seen_by[chess_opponent(position->side)], head);
    int32_t hidden = 0;

#pragma GCC unroll 8
    for (int unit = 0; unit < NET_HIDDEN; unit++) {
        const int32_t total = rows_dot(&groups, head->hidden[unit], head->hidden_bias[unit]);
        const int32_t active = rows_clip(total);
        hidden += (active * active >> ROWS_SQUARE_SHIFT) * head->output[unit];
    }
    return (int)((head->output_bias + direct + (hidden >> NET_WEIGHT_BITS)) >>
                 (NET_GROUP_BITS - NET_CP_BITS));
}
