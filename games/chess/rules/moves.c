#include "games/chess/rules/moves.h"

#define BACK_RANKS (BITBOARD_RANK(0) | BITBOARD_RANK(7))

/* Where a piece other than the king must land to deal with the checks, if there are any. */
CHESS_INLINE bitboard_t useful_squares(const chess_position_t *position, bitboard_t checkers)
{
    if (checkers == 0) {
        return ~(bitboard_t)0;
    }
    if (bitboard_has_several(checkers)) {
        return 0;
    }
    return checkers |
           chess_bitboard_between(position->king[position->side], bitboard_first(checkers));
}

/* Appends `first + square * stride` for each square. Half a board at a time is much the faster
 * way on a 32-bit core. */
CHESS_INLINE chess_move_t *add_each(chess_move_t *out, bitboard_t squares, int first, int stride)
{
    for (uint32_t half = (uint32_t)squares; half != 0; half &= half - 1) {
        *out++ = (chess_move_t)(first + __builtin_ctz(half) * stride);
    }
    for (uint32_t half = (uint32_t)(squares >> 32); half != 0; half &= half - 1) {
        *out++ = (chess_move_t)(first + 32 * stride + __builtin_ctz(half) * stride);
    }
    return out;
}

CHESS_INLINE chess_move_t *add_moves(chess_move_t *out, int from, bitboard_t targets)
{
    return add_each(out, targets, from, chess_move(0, 1, CHESS_MOVE_PLAIN));
}

/* Pawn moves that all went `step` squares to reach their `targets`. */
CHESS_INLINE chess_move_t *add_pawn_moves(chess_move_t *out, bitboard_t targets, int step)
{
    return add_each(out, targets, -step, chess_move(1, 1, CHESS_MOVE_PLAIN));
}

static chess_move_t *add_promotions(chess_move_t *out, bitboard_t targets, int step,
                                    chess_type_t best, chess_type_t worst)
{
    while (targets) {
        const int to = bitboard_pop(&targets);
        for (int type = best; type >= (int)worst; type--) {
            *out++ = chess_move(to - step, to, CHESS_MOVE_PROMOTE + type);
        }
    }
    return out;
}

CHESS_INLINE chess_move_t *add_pawn_captures(chess_move_t *out, bitboard_t targets, int step)
{
    if (targets & BACK_RANKS) {
        out = add_promotions(out, targets & BACK_RANKS, step, CHESS_QUEEN, CHESS_KNIGHT);
    }
    return add_pawn_moves(out, targets & ~BACK_RANKS, step);
}

static chess_move_t *add_piece_moves(const chess_position_t *position, bitboard_t targets,
                                     chess_move_t *out)
{
    const bitboard_t *type = position->by_type;
    const bitboard_t ours = position->by_colour[position->side];
    const bitboard_t occupied = chess_occupied(position);

    for (bitboard_t set = ours & type[CHESS_KNIGHT]; set != 0;) {
        const int from = bitboard_pop(&set);
        out = add_moves(out, from, chess_bitboard_views[from].knight & targets);
    }
    for (bitboard_t set = ours & (type[CHESS_BISHOP] | type[CHESS_QUEEN]); set != 0;) {
        const int from = bitboard_pop(&set);
        if ((chess_bitboard_views[from].diagonal | chess_bitboard_views[from].antidiagonal) &
            targets) {
            out = add_moves(out, from, bitboard_bishop_attacks(from, occupied) & targets);
        }
    }
    for (bitboard_t set = ours & (type[CHESS_ROOK] | type[CHESS_QUEEN]); set != 0;) {
        const int from = bitboard_pop(&set);
        if ((chess_bitboard_views[from].rank | bitboard_file_of(from)) & targets) {
            out = add_moves(out, from, bitboard_rook_attacks(from, occupied) & targets);
        }
    }
    return out;
}

CHESS_INLINE int pawn_step(chess_colour_t colour)
{
    return colour == CHESS_WHITE ? 8 : -8;
}

chess_move_t *chess_noisy_candidates(const chess_position_t *position, bitboard_t checkers,
                                     bitboard_t spared, chess_move_t *out)
{
    const chess_colour_t us = position->side;
    const bitboard_t theirs = position->by_colour[chess_opponent(us)];
    const bitboard_t useful = useful_squares(position, checkers);
    const bitboard_t pawns = chess_pieces(position, us, CHESS_PAWN);
    const bitboard_t ahead = bitboard_forward(us, pawns);
    const int step = pawn_step(us);

    out = add_pawn_captures(out, (ahead & ~BITBOARD_FILE_A) >> 1 & theirs & useful, step - 1);
    out = add_pawn_captures(out, (ahead & ~BITBOARD_FILE_H) << 1 & theirs & useful, step + 1);
    if (ahead & BACK_RANKS) {
        const bitboard_t targets = ahead & BACK_RANKS & ~chess_occupied(position) & useful;
        out = add_promotions(out, targets, step, CHESS_QUEEN, CHESS_QUEEN);
    }
    if (position->en_passant != CHESS_NO_SQUARE) {
        bitboard_t capturers =
            pawns & chess_bitboard_views[position->en_passant].pawn[chess_opponent(us)];
        while (capturers) {
            *out++ =
                chess_move(bitboard_pop(&capturers), position->en_passant, CHESS_MOVE_EN_PASSANT);
        }
    }
    out = add_piece_moves(position, theirs & ~spared & useful, out);
    return add_moves(out, position->king[us],
                     chess_bitboard_views[position->king[us]].king & theirs & ~spared);
}

chess_move_t *chess_castling_candidates(const chess_position_t *position, chess_move_t *out)
{
    const unsigned rights = position->castling >> 2 * position->side;
    const int king = position->king[position->side];
    const chess_piece_t *at_king = &position->board[king];

    if ((rights & CHESS_WHITE_KINGSIDE) && (at_king[1] | at_king[2]) == CHESS_EMPTY) {
        *out++ = chess_move(king, king + 2, CHESS_MOVE_CASTLE);
    }
    if ((rights & CHESS_WHITE_QUEENSIDE) &&
        (at_king[-1] | at_king[-2] | at_king[-3]) == CHESS_EMPTY) {
        *out++ = chess_move(king, king - 2, CHESS_MOVE_CASTLE);
    }
    return out;
}

chess_move_t *chess_quiet_candidates(const chess_position_t *position, bitboard_t checkers,
                                     chess_move_t *out)
{
    const chess_colour_t us = position->side;
    const bitboard_t empty = ~chess_occupied(position);
    const bitboard_t useful = useful_squares(position, checkers);
    const bitboard_t ahead = bitboard_forward(us, chess_pieces(position, us, CHESS_PAWN)) & empty;
    const bitboard_t third_rank = us == CHESS_WHITE ? BITBOARD_RANK(2) : BITBOARD_RANK(5);
    const int step = pawn_step(us);

    out = add_piece_moves(position, empty & useful, out);
    out = add_pawn_moves(out, ahead & useful & ~BACK_RANKS, step);
    out = add_pawn_moves(out, bitboard_forward(us, ahead & third_rank) & empty & useful, 2 * step);
    if (ahead & BACK_RANKS) {
        out = add_promotions(out, ahead & useful & BACK_RANKS, step, CHESS_ROOK, CHESS_KNIGHT);
    }
    out = chess_castling_candidates(position, out);
    return add_moves(out, position->king[us],
                     chess_bitboard_views[position->king[us]].king & empty);
}

static bool is_pawn_candidate(const chess_position_t *position, chess_move_t move)
{
    const chess_colour_t us = position->side;
    const int from = chess_move_from(move);
    const int to = chess_move_to(move);
    const bool attacks = chess_bitboard_views[from].pawn[us] & bitboard_of(to);

    if (chess_move_kind(move) == CHESS_MOVE_EN_PASSANT) {
        return attacks && to == position->en_passant;
    }
    const chess_type_t promotion = chess_move_promotion(move);
    const bool right_kind = (bitboard_of(to) & BACK_RANKS)
                                ? promotion >= CHESS_KNIGHT && promotion <= CHESS_QUEEN
                                : chess_move_kind(move) == CHESS_MOVE_PLAIN;
    if (!right_kind) {
        return false;
    }
    if (position->board[to] != CHESS_EMPTY) {
        return attacks;
    }
    const int step = pawn_step(us);
    return to == from + step ||
           (to == from + 2 * step && chess_rank(chess_square_for(us, from)) == 1 &&
            position->board[from + step] == CHESS_EMPTY);
}

bool chess_is_candidate(const chess_position_t *position, chess_move_t move)
{
    const bitboard_t ours = position->by_colour[position->side];
    const int from = chess_move_from(move);
    const bitboard_t target = bitboard_of(chess_move_to(move));

    if ((ours & bitboard_of(from)) == 0 || (ours & target) != 0) {
        return false;
    }
    const chess_type_t type = chess_piece_type(position->board[from]);
    if (type == CHESS_PAWN) {
        return is_pawn_candidate(position, move);
    }
    if (chess_move_kind(move) != CHESS_MOVE_PLAIN) {
        chess_move_t castles[2] = {CHESS_NO_MOVE, CHESS_NO_MOVE};
        chess_castling_candidates(position, castles);
        return move == castles[0] || move == castles[1];
    }
    return (chess_bitboard_attacks(type, from, chess_occupied(position)) & target) != 0;
}

bool chess_candidate_is_legal(const chess_position_t *position, chess_move_t move, bool in_check)
{
    const chess_colour_t them = chess_opponent(position->side);
    const int from = chess_move_from(move);
    const int to = chess_move_to(move);
    const int king = position->king[position->side];

    if (!in_check && chess_move_kind(move) != CHESS_MOVE_EN_PASSANT &&
        (!bitboard_in_sight(CHESS_QUEEN, from, king) ||
         (from != king && !chess_line_is_manned(position, king, from, them)))) {
        return true; /* the piece cannot be pinned */
    }
    bitboard_t after = (chess_occupied(position) ^ bitboard_of(from)) | bitboard_of(to);

    if (from == king) {
        if (chess_move_kind(move) == CHESS_MOVE_CASTLE &&
            (in_check || chess_attackers(position, (from + to) / 2, them, after))) {
            return false;
        }
        return chess_attackers(position, to, them, after) == 0;
    }
    if (chess_move_kind(move) == CHESS_MOVE_EN_PASSANT) {
        after ^= bitboard_of(chess_en_passant_victim(to));
    }
    return (chess_attackers(position, king, them, after) & after & ~bitboard_of(to)) == 0;
}

int chess_legal_moves(const chess_position_t *position, chess_move_t moves[CHESS_MAX_MOVES])
{
    const bitboard_t checkers = chess_checkers(position);
    const chess_move_t *end = chess_quiet_candidates(
        position, checkers, chess_noisy_candidates(position, checkers, 0, moves));
    int count = 0;

    for (const chess_move_t *move = moves; move < end; move++) {
        if (chess_candidate_is_legal(position, *move, checkers != 0)) {
            moves[count++] = *move;
        }
    }
    return count;
}

bool chess_is_legal(const chess_position_t *position, chess_move_t move)
{
    return chess_is_candidate(position, move) &&
           chess_candidate_is_legal(position, move, chess_in_check(position));
}

chess_move_t chess_find_move(const chess_position_t *position, int from, int to,
                             chess_type_t promotion)
{
    const chess_type_t type = chess_piece_type(position->board[from]);
    int kind = CHESS_MOVE_PLAIN;

    if (promotion != CHESS_NO_TYPE) {
        kind = CHESS_MOVE_PROMOTE + (int)promotion;
    } else if (type == CHESS_PAWN && to == position->en_passant) {
        kind = CHESS_MOVE_EN_PASSANT;
    } else if (type == CHESS_KING && (to == from + 2 || to == from - 2)) {
        kind = CHESS_MOVE_CASTLE;
    }
    const chess_move_t move = chess_move(from, to, kind);
    return chess_is_legal(position, move) ? move : CHESS_NO_MOVE;
}
