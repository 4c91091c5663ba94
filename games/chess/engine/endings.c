#include "games/chess/engine/endings.h"

#include "games/chess/engine/exchange.h"
#include "kit/base/maths.h"

enum {
    EDGE_CP = 20,    /* for each step that the bare king is driven from the centre */
    APPROACH_CP = 8, /* for each step between the kings */
    CORNER_CP = 40,  /* for each step towards a corner that the bishop covers */
    PAWN_ADVANCE_CP = 30,
    DRAWISH_DIVISOR = 8
};

static int files_apart(int a, int b)
{
    return int_abs(chess_file(a) - chess_file(b));
}

static int ranks_apart(int a, int b)
{
    return int_abs(chess_rank(a) - chess_rank(b));
}

static int king_steps(int a, int b)
{
    return int_max(files_apart(a, b), ranks_apart(a, b));
}

static bool can_force_mate(const chess_position_t *position)
{
    const bitboard_t *type = position->by_type;
    const bool light_bishop = type[CHESS_BISHOP] & BITBOARD_LIGHT_SQUARES;
    const bool dark_bishop = type[CHESS_BISHOP] & ~BITBOARD_LIGHT_SQUARES;
    return type[CHESS_QUEEN] || type[CHESS_ROOK] || (light_bishop && dark_bishop) ||
           (type[CHESS_BISHOP] && type[CHESS_KNIGHT]);
}

/* Rewards the steps by which a bare king is mated: drive it outwards, and follow it. */
static int mating_score(const chess_position_t *position, chess_colour_t strong)
{
    const bitboard_t *type = position->by_type;
    const int king = position->king[strong];
    const int prey = position->king[chess_opponent(strong)];
    const int file = chess_file(prey);
    const int rank = chess_rank(prey);
    int score = ENDINGS_WON_CP + (int_abs(2 * file - 7) + int_abs(2 * rank - 7)) / 2 * EDGE_CP -
                (files_apart(king, prey) + ranks_apart(king, prey)) * APPROACH_CP;

    for (bitboard_t left = position->by_colour[strong]; left != 0;) {
        score += chess_exchange_value[chess_piece_type(position->board[bitboard_pop(&left)])];
    }
    if (!type[CHESS_QUEEN] && !type[CHESS_ROOK] && !bitboard_has_several(type[CHESS_BISHOP])) {
        const bool light = type[CHESS_BISHOP] & BITBOARD_LIGHT_SQUARES;
        score += int_abs(light ? file - rank : file + rank - 7) * CORNER_CP;
    }
    return score;
}

/* Squares are as the pawn's side sees them. Both rules only ever claim true wins; the search finds
 * the manoeuvres that lead to them. */
static bool lone_pawn_wins(int pawn, int king, int defender, bool defender_to_move)
{
    const int rank = chess_rank(pawn);
    const int queening = chess_square(chess_file(pawn), 7);
    const bool king_in_the_way = files_apart(king, pawn) == 0 && king > pawn;
    const int moves_to_queen = 7 - int_max(rank, 2);

    if (!king_in_the_way && king_steps(defender, queening) - defender_to_move > moves_to_queen) {
        return true; /* the defender is outside the pawn's "square" */
    }
    if (king_steps(defender, pawn) - defender_to_move < king_steps(king, pawn)) {
        return false;
    }
    if (chess_file(pawn) == 0 || chess_file(pawn) == 7) {
        return files_apart(king, pawn) == 1 && chess_rank(king) >= 6;
    }
    const int lead = chess_rank(king) - rank; /* does the king hold a "key square"? */
    return files_apart(king, pawn) <= 1 && (lead == 2 || (lead == 1 && rank >= 4));
}

static int lone_pawn_score(const chess_position_t *position, chess_colour_t strong)
{
    const int pawn = chess_square_for(strong, bitboard_first(position->by_type[CHESS_PAWN]));
    const int king = chess_square_for(strong, position->king[strong]);
    const int defender = chess_square_for(strong, position->king[chess_opponent(strong)]);

    if (lone_pawn_wins(pawn, king, defender, position->side != strong)) {
        return ENDINGS_WON_CP + chess_rank(pawn) * PAWN_ADVANCE_CP - king_steps(king, pawn);
    }
    const int key_square = chess_square(chess_file(pawn), int_min(chess_rank(pawn) + 2, 7));
    return 2 * (8 + king_steps(defender, key_square) - king_steps(king, key_square));
}

int chess_endings_score(const chess_position_t *position, int net_cp)
{
    const bitboard_t *type = position->by_type;
    const chess_colour_t strong =
        bitboard_has_several(position->by_colour[CHESS_WHITE]) ? CHESS_WHITE : CHESS_BLACK;
    const int sign = position->side == strong ? 1 : -1;

    if (bitboard_has_several(position->by_colour[chess_opponent(strong)])) {
        /* One piece each. Only a queen against less, or a pawn, promises anything. */
        return type[CHESS_PAWN] || bitboard_count(type[CHESS_QUEEN]) == 1
                   ? net_cp
                   : net_cp / DRAWISH_DIVISOR;
    }
    if (can_force_mate(position)) {
        return sign * mating_score(position, strong);
    }
    if (type[CHESS_PAWN] == 0) {
        return 0;
    }
    return position->piece_count == 3 ? sign * lone_pawn_score(position, strong) : net_cp;
}
