/* trade.h - what a line of play wins, in terms that a few words can say. */
#ifndef CHESS_TRADE_H
#define CHESS_TRADE_H

#include "games/chess/engine/engine.h"
#include "kit/base/text.h"

enum { TRADE_BITS = 6 };

/* A prize and the price paid for it, or else only how far behind the line ends. 0 says nothing. */
typedef unsigned chess_trade_t;

/* What the side to move in `position` wins in the report's line, counted from `origin`, which is
 * that position or the one before. It has a prize only if that is won soon, and kept. */
chess_trade_t chess_trade_of_line(const chess_position_t *origin, const chess_position_t *position,
                                  const chess_report_t *report);

/* In pawns. Above 0 only if it has a prize. */
int chess_trade_profit(chess_trade_t trade);

/* Whether its prize is more than a pawn, and has a name. */
bool chess_trade_names_piece(chess_trade_t trade);

/* Such as "a rook for a knight" or "material", if it has a prize. */
void chess_trade_write(chess_trade_t trade, const text_sink_t *sink);

#endif
