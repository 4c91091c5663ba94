/* pgn.h - games to and from files. */
#ifndef CHESS_MATCH_PGN_H
#define CHESS_MATCH_PGN_H

#include "games/chess/match/match.h"
#include "kit/base/text.h"

void chess_match_write_pgn(const chess_match_t *match, const text_sink_t *sink);

/* The clocks count up from zero. A game that we wrote gets its computer back; any other is for two
 * players, with `level` ready in case the computer is asked to join. */
void chess_match_from_record(chess_match_t *match, const chess_record_t *record, int level);

#endif
