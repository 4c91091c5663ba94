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

static void sum_for(chess_colour_t viewer, net_row_t *row, const chess_position_t *position)
{
    const int orientation = net_orientation(viewer, position->king[viewer]);
    *row = net.weights.input_bias;
    for (bitboard_t left = chess_occupied(position); left != 0;) {
        const int square = bitboard_pop(&left);
        row_add(row, input_row(viewer, orientation, position->board[square], square));
    }
}

void chess_net_sum(net_sums_t *sums, const chess_position_t *position)
{
    assert(net.weights.version == NET_VERSION && net.weights.width == NET_WIDTH);
    sum_for(CHESS_WHITE, &sums->seen_by[CHESS_WHITE], position);
    sum_for(CHESS_BLACK, &sums->seen_by[CHESS_BLACK], position);
}

CHESS_INLINE void follow_for(chess_colour_t viewer, net_row_t *row, const net_row_t *before,
                             const chess_position_t *position, chess_move_t move,
                             chess_piece_t captured)
{
    const int from = chess_move_from(move);
    const int to = chess_move_to(move);
    const int king = position->king[viewer];
    const int orientation = net_orientation(viewer, king);

    if (to == king && net_orientation(viewer, from) != orientation) {
        sum_for(viewer, row, position); /* the king crossed the middle, so every square turns */
        return;
    }
    const chess_piece_t piece = position->board[to];
    const net_row_t *plus = input_row(viewer, orientation, piece, to);
    const net_row_t *minus = input_row(viewer, orientation, piece, from);
    int captured_on = to;

    if (chess_move_kind(move) != CHESS_MOVE_PLAIN) {
        const chess_colour_t mover = chess_piece_colour(piece);
        if (chess_move_kind(move) == CHESS_MOVE_CASTLE) {
            const chess_move_t hop = chess_castling_rook_move(move);
            const chess_piece_t rook = chess_piece(mover, CHESS_ROOK);
            row_capture(row, before, plus, minus,
                        input_row(viewer, orientation, rook, chess_move_from(hop)));
            row_add(row, input_row(viewer, orientation, rook, chess_move_to(hop)));
            return;
        }
        minus = input_row(viewer, orientation, chess_piece(mover, CHESS_PAWN), from);
        if (chess_move_kind(move) == CHESS_MOVE_EN_PASSANT) {
            captured_on = chess_en_passant_victim(to);
        }
    }
    if (captured == CHESS_EMPTY) {
        row_move(row, before, plus, minus);
    } else {
        row_capture(row, before, plus, minus,
                    input_row(viewer, orientation, captured, captured_on));
    }
}

void chess_net_follow(net_sums_t *sums, const net_sums_t *before, const chess_position_t *position,
                      chess_move_t move, chess_piece_t captured)
{
    if (move == CHESS_NO_MOVE) {
        *sums = *before;
        return;
    }
    follow_for(CHESS_WHITE, &sums->seen_by[CHESS_WHITE], &before->seen_by[CHESS_WHITE], position,
               move, captured);
    follow_for(CHESS_BLACK, &sums->seen_by[CHESS_BLACK], &before->seen_by[CHESS_BLACK], position,
               move, captured);
}

int chess_net_score(const net_sums_t *sums, const chess_position_t *position)
{
    const int phase = net_phase(position->piece_count);
    const int32_t(*weights)[NET_PAIRS] = net.weights.output[phase];
    const int32_t total = row_weigh(&sums->seen_by[position->side], weights[0]) +
                          row_weigh(&sums->seen_by[chess_opponent(position->side)], weights[1]);
    const int32_t one_cp = NET_INPUT_ONE * NET_INPUT_ONE * NET_OUTPUT_ONE / NET_OUTPUT_CP;
    return (int)(total / one_cp + net.weights.output_bias_cp[phase]);
}
