#include "games/chess/engine/exchange.h"

const int16_t chess_exchange_value[CHESS_TYPE_COUNT] = {[CHESS_PAWN] = 100,
                                                        [CHESS_KNIGHT] = 330,
                                                        [CHESS_BISHOP] = 330,
                                                        [CHESS_ROOK] = 520,
                                                        [CHESS_QUEEN] = 1000};

/* Lifts the cheapest of `colour`'s attackers of `square` off *occupied, and returns its type. */
CHESS_INLINE chess_type_t lift_cheapest(const chess_position_t *position, int square,
                                        chess_colour_t colour, bitboard_t *occupied)
{
    const bitboard_view_t *view = &chess_bitboard_views[square];
    const bitboard_t *by_type = position->by_type;
    const bitboard_t own = position->by_colour[colour] & *occupied;
    chess_type_t type = CHESS_PAWN;
    bitboard_t found = own & by_type[CHESS_PAWN] & view->pawn[chess_opponent(colour)];

    if (found == 0) {
        found = chess_attackers(position, square, colour, *occupied) & own;
        if (found == 0) {
            return CHESS_NO_TYPE;
        }
        do {
            type++;
        } while ((found & by_type[type]) == 0);
        found &= by_type[type];
    }
    *occupied ^= found & (0 - found);
    return type;
}

bool chess_exchange_gains(const chess_position_t *position, chess_move_t move, int threshold_cp)
{
    if (chess_move_kind(move) != CHESS_MOVE_PLAIN) {
        return threshold_cp <= 0;
    }
    const int from = chess_move_from(move);
    const int to = chess_move_to(move);
    chess_type_t exposed = chess_piece_type(position->board[from]);
    bitboard_t occupied = chess_occupied(position) ^ bitboard_of(from);
    chess_colour_t last = position->side;

    /* What the side that captured last can afford to lose and still have its way. */
    int spare = chess_exchange_value[chess_piece_type(position->board[to])] - threshold_cp;
    if (spare < 0) {
        return false;
    }
    while (exposed == CHESS_KING || spare < chess_exchange_value[exposed]) {
        const chess_type_t taker = lift_cheapest(position, to, chess_opponent(last), &occupied);
        if (taker == CHESS_NO_TYPE) {
            break;
        }
        last = chess_opponent(last);
        if (exposed == CHESS_KING) {
            break;
        }
        spare = chess_exchange_value[exposed] - spare - 1;
        exposed = taker;
    }
    return last == position->side;
}
