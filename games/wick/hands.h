/* hands.h - what the stick or the fingers ask of the hero. A finger that comes down on the two pads
 * steers, and one that comes down anywhere else jumps. One finger cannot do both, so with
 * `auto_run` he runs by himself, and the right pad makes him wait. */
#ifndef GAMES_WICK_HANDS_H
#define GAMES_WICK_HANDS_H

#include "games/wick/world.h"
#include "kit/game.h"

hands_t wick_hands_read(const game_io_t *io, bool auto_run);
void wick_hands_draw_pads(gfx_t *gfx, bool auto_run);

#endif
