#include "games/chess/review/trade.h"

#include "kit/base/maths.h"

enum { SOON_PLIES = 5, KEPT_PLIES = 3 };

static const int8_t worth_in_pawns[CHESS_TYPE_COUNT] = {0, 1, 3, 3, 5, 9, 2};

static int lead_in(const chess_position_t *position, chess_colour_t side, chess_type_t type)
{
    return bitboard_count(chess_pieces(position, side, type)) -
           bitboard_count(chess_pieces(position, chess_opponent(side), type));
}

static chess_trade_t trade_between(const chess_position_t *origin, const chess_position_t *now,
                                   chess_colour_t side)
{
    const chess_trade_t unclear = {.prize = TRADE_UNCLEAR};
    int gains[CHESS_TYPE_COUNT];
    chess_trade_t trade = {0};

    for (chess_type_t type = CHESS_PAWN; type < CHESS_KING; type++) {
        gains[type] = lead_in(now, side, type) - lead_in(origin, side, type);
    }
    if (gains[CHESS_KNIGHT] == -gains[CHESS_BISHOP]) { /* an even swap */
        gains[CHESS_KNIGHT] = gains[CHESS_BISHOP] = 0;
    }
    for (chess_type_t type = CHESS_PAWN; type < CHESS_KING; type++) {
        const int count = int_abs(gains[type]);

        if (gains[type] > 0) {
            trade.prize = type == CHESS_PAWN && count > 1 ? TRADE_TWO_PAWNS : (uint8_t)type;
        } else if (count > 1 + (type == CHESS_PAWN) || (count > 0 && trade.price != 0)) {
            return unclear;
        } else if (count > 0) {
            trade.price = count > 1 ? TRADE_TWO_PAWNS : (uint8_t)type;
        }
    }
    return trade.price == 0 || worth_in_pawns[trade.prize] > worth_in_pawns[trade.price] ? trade
                                                                                         : unclear;
}

chess_trade_t chess_trade_of_line(const chess_position_t *origin, const chess_position_t *position,
                                  const chess_report_t *report)
{
    chess_position_t now = *position;

    for (int ply = 0; ply < report->line_length; ply++) {
        chess_play(&now, report->line[ply]);
    }
    return trade_between(origin, &now, position->side);
}
