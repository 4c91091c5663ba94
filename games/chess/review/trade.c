#include "games/chess/review/trade.h"

#include "kit/base/maths.h"

enum { SOON_PLIES = 6, PAWN_SOON_PLIES = 4 };

/* A trade is its prize times FIELD, plus its price. Each is a chess_type_t or TWO_PAWNS, but the
 * price of no prize is a number of pawns. */
enum { FIELD = 1 << TRADE_BITS / 2, TWO_PAWNS = CHESS_KING };

static const int8_t worth_in_pawns[] = {0, 1, 3, 3, 5, 9, [TWO_PAWNS] = 2};

int chess_trade_profit(chess_trade_t trade)
{
    return trade < FIELD ? -(int)trade
                         : worth_in_pawns[trade / FIELD] - worth_in_pawns[trade % FIELD];
}

void chess_trade_write(chess_trade_t trade, const text_sink_t *sink)
{
    static const char *const names[] = {"",       "a pawn",  "a knight", "a bishop",
                                        "a rook", "a queen", "two pawns"};

    text_print(sink, "%s%s%s", names[trade / FIELD], trade % FIELD != CHESS_NO_TYPE ? " for " : "",
               names[trade % FIELD]);
}

static int taken(const chess_position_t *origin, const chess_position_t *now, chess_colour_t side,
                 chess_type_t type)
{
    return bitboard_count(chess_pieces(origin, side, type)) -
           bitboard_count(chess_pieces(now, side, type));
}

static chess_trade_t trade_between(const chess_position_t *origin, const chess_position_t *now,
                                   chess_colour_t side)
{
    int gains[CHESS_TYPE_COUNT], total = 0, prize = CHESS_NO_TYPE, price = CHESS_NO_TYPE;
    bool is_clear = true;

    for (chess_type_t type = CHESS_PAWN; type < CHESS_KING; type++) {
        const int won = taken(origin, now, chess_opponent(side), type);
        const int lost = taken(origin, now, side, type);

        is_clear &= won >= 0 && lost >= 0; /* or a pawn has been promoted */
        gains[type] = won - lost;
        total += gains[type] * worth_in_pawns[type];
    }
    if (gains[CHESS_KNIGHT] == -gains[CHESS_BISHOP]) { /* an even swap */
        gains[CHESS_KNIGHT] = gains[CHESS_BISHOP] = 0;
    }
    for (int type = CHESS_PAWN; type < CHESS_KING; type++) {
        if (gains[type] > 0) {
            prize = type;
        } else if (gains[type] < 0) {
            is_clear &= price == CHESS_NO_TYPE && gains[type] >= (type == CHESS_PAWN ? -2 : -1);
            price = gains[type] == -1 ? type : TWO_PAWNS;
        }
    }
    return (chess_trade_t)(is_clear && worth_in_pawns[prize] > worth_in_pawns[price]
                               ? prize * FIELD + price
                               : int_clamp(-total, 0, FIELD - 1));
}

chess_trade_t chess_trade_of_line(const chess_position_t *origin, const chess_position_t *position,
                                  const chess_report_t *report)
{
    chess_position_t now = *position;
    chess_trade_t soon[SOON_PLIES / 2];
    int count = 0;

    for (int ply = 0; ply < report->line_length; ply++) {
        chess_play(&now, report->line[ply]);
        if (ply % 2 == 1 && ply < SOON_PLIES && ply + 2 < report->line_length) {
            soon[count++] = trade_between(origin, &now, position->side);
        }
    }
    const chess_trade_t last = trade_between(origin, &now, position->side);

    for (int i = 0; i < count; i++) {
        if (soon[i] / FIELD == last / FIELD &&
            (last / FIELD != CHESS_PAWN || 2 * i < PAWN_SOON_PLIES)) {
            return last;
        }
    }
    return last < FIELD ? last : 0;
}
