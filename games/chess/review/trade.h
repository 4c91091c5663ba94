/* trade.h - what a line of play wins, in terms that a few words can say. */
#ifndef CHESS_TRADE_H
#define CHESS_TRADE_H

#include "games/chess/engine/engine.h"

/* A prize, and the price paid for it. Both are a chess_type_t, or one of these. */
enum { TRADE_TWO_PAWNS = CHESS_TYPE_COUNT - 1, TRADE_UNCLEAR = CHESS_TYPE_COUNT, TRADE_BITS = 3 };

typedef struct {
    uint8_t prize; /* CHESS_NO_TYPE if material stays level */
    uint8_t price;
} chess_trade_t;

/* What the side to move in `position` has won at the end of the report's line, counted from
 * `origin`, which is that position or the one before. Unclear unless it is won soon and kept. */
chess_trade_t chess_trade_of_line(const chess_position_t *origin, const chess_position_t *position,
                                  const chess_report_t *report);

#endif
