/* spoken.h - the game in words, for a player who cannot see the screen. */
#ifndef CHESS_SPOKEN_H
#define CHESS_SPOKEN_H

#include "games/chess/hand.h"
#include "games/chess/match/match.h"
#include "kit/base/text.h"

/* Such as "white pawn" or "empty, legal move". Returns `out`. */
const char *chess_describe_square(const chess_position_t *position,
                                  const chess_selection_t *selection, int square,
                                  char out[GFX_DESCRIPTION_BYTES]);

/* The others each print a line. */

/* Such as "Black knight f6 takes pawn on e4, check", after `preface`. */
void chess_announce_move(const text_sink_t *out, const char *preface,
                         const chess_position_t *before, chess_move_t move);
/* The move that led to the position after `ply`, with its number. */
void chess_announce_ply(const text_sink_t *out, const chess_match_t *match, int ply);
/* Whose turn it is, or who won and why. */
void chess_announce_state(const text_sink_t *out, const chess_match_t *match);
/* A piece that was picked up, or could not be moved. */
void chess_announce_gesture(const text_sink_t *out, const chess_position_t *position,
                            const chess_hand_t *hand, chess_gesture_t gesture);

#endif
