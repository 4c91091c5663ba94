#include "games/chess/review/trade.h"

#include "kit/base/maths.h"

enum { SOON_MOVES = 3, MATERIAL_PAWNS_MIN = 2 };

/* A trade is its prize times FIELD, plus its price. Each is a chess_type_t or TWO_PAWNS. But with
 * no prize, or just MATERIAL, the second number is the pawns' worth lost or won. */
enum { FIELD = 1 << TRADE_BITS / 2, TWO_PAWNS = CHESS_KING, MATERIAL };

static const int8_t worth_in_pawns[] = {0, 1, 3, 3, 5, 9, [TWO_PAWNS] = 2};

int chess_trade_profit(chess_trade_t trade)
{
    const int prize = (int)trade / FIELD, price = (int)trade % FIELD;

    return prize == CHESS_NO_TYPE ? -price
           : prize == MATERIAL    ? price
                                  : worth_in_pawns[prize] - worth_in_pawns[price];
}

bool chess_trade_names_piece(chess_trade_t trade)
{
    return trade / FIELD > CHESS_PAWN && trade / FIELD < MATERIAL;
}

void chess_trade_write(chess_trade_t trade, const text_sink_t *sink)
{
    static const char *const names[] = {"",       "a pawn",  "a knight",  "a bishop",
                                        "a rook", "a queen", "two pawns", "material"};
    const bool has_price = trade / FIELD != MATERIAL && trade % FIELD != CHESS_NO_TYPE;

    text_print(sink, has_price ? "%s for %s" : "%s", names[trade / FIELD], names[trade % FIELD]);
}

static int taken(const chess_position_t *origin, const chess_position_t *now, chess_colour_t side,
                 chess_type_t type)
{
    return bitboard_count(chess_pieces(origin, side, type)) -
           bitboard_count(chess_pieces(now, side, type));
}

/* Returns the pawns' worth that `side` has won. *trade names that, or is 0 if it has no short name.
 */
static int trade_between(const chess_position_t *origin, const chess_position_t *now,
                         chess_colour_t side, chess_trade_t *trade)
{
    int gains[CHESS_TYPE_COUNT], total = 0, prize = CHESS_NO_TYPE, price = CHESS_NO_TYPE;
    bool is_clear = true;

    for (chess_type_t type = CHESS_PAWN; type < CHESS_KING; type++) {
        const int won = taken(origin, now, chess_opponent(side), type);
        const int lost = taken(origin, now, side, type);

        is_clear &= won >= 0 && lost >= 0; /* or a pawn has been promoted */
        gains[type] = won - int_max(lost, 0);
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
    is_clear &= worth_in_pawns[prize] > worth_in_pawns[price];
    *trade = is_clear ? (chess_trade_t)(prize * FIELD + price) : 0;
    return total;
}

chess_trade_t chess_trade_of_line(const chess_position_t *origin, const chess_position_t *position,
                                  const chess_report_t *report)
{
    chess_position_t now = *position;
    chess_trade_t trades[CHESS_MAX_LINE / 2 + 1]; /* after each pair of moves, and at the end */
    int totals[CHESS_MAX_LINE / 2 + 1];
    int pairs = 0;
    bool is_forcing = false;

    for (int ply = 0; ply < report->line_length; ply++) {
        chess_play(&now, report->line[ply]);
        if (ply == 0) {
            is_forcing = now.piece_count < position->piece_count || chess_in_check(&now);
        } else if (ply % 2 == 1) {
            totals[pairs] = trade_between(origin, &now, position->side, &trades[pairs]);
            pairs++;
        }
    }
    const int last = trade_between(origin, &now, position->side, &trades[pairs]);
    chess_trade_t found = (chess_trade_t)int_clamp(-last, 0, FIELD - 1);

    if (pairs == 0 && chess_is_dead_material(&now)) {
        return trades[0]; /* the capture ends the game, and the line with it */
    }
    for (int i = 0; i < int_min(pairs - 1, SOON_MOVES) && chess_trade_profit(found) <= 1; i++) {
        const int kept = int_min(int_min(totals[i], totals[i + 1]), last);
        const int profit = chess_trade_profit(trades[i]);
        /* Given a free move, the loser may choose to lose something else. */
        const bool is_certain = i == 0 || (i == 1 && is_forcing && profit > 1);

        if (profit > 0 && is_certain && kept >= profit - (profit > MATERIAL_PAWNS_MIN)) {
            found = trades[i];
        } else if (kept >= MATERIAL_PAWNS_MIN) {
            found = (chess_trade_t)(MATERIAL * FIELD + int_min(kept, FIELD - 1));
        }
    }
    return found;
}
