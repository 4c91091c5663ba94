/* words.h - a game's state, as the screens say it. */
#ifndef CHESS_WORDS_H
#define CHESS_WORDS_H

#include "games/chess/match/match.h"

enum { CHESS_WORDS_BYTES = 64, CHESS_WORDS_PLAYERS_BYTES = 2 * CHESS_WORDS_BYTES + sizeof " – " };

/* "White" or "Black". */
const char *chess_words_side(chess_colour_t side);
/* "White's turn" or "Black's turn". */
const char *chess_words_turn(chess_colour_t side);
/* "White wins", "Black wins", "Draw" or "In play". */
const char *chess_words_result(pgn_result_t result);

/* The others return `out`, or a constant. */

/* Why a finished game is over. */
const char *chess_words_reason(const chess_match_t *match, char out[CHESS_WORDS_BYTES]);
const char *chess_words_player(const chess_match_t *match, chess_colour_t side,
                               char out[CHESS_WORDS_BYTES]);
/* "Réti – Alekhine", or without names "White against level 3". Always returns `out`. */
const char *chess_words_players(chess_terms_t terms, const pgn_tags_t *tags,
                                char out[CHESS_WORDS_PLAYERS_BYTES]);
/* With tenths when a time control has under ten seconds left. */
const char *chess_words_clock(const chess_match_t *match, chess_colour_t side,
                              char out[CHESS_WORDS_BYTES]);
/* An engine's score for White: "+0.4" in pawns, or "-M3" for a mate. */
const char *chess_words_score(int score, char out[CHESS_WORDS_BYTES]);

#endif
