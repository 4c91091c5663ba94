/* sidebar.h - what stands beside the board: the players, their clocks and the gauge. */
#ifndef CHESS_SIDEBAR_H
#define CHESS_SIDEBAR_H

#include "games/chess/match/match.h"
#include "games/chess/view/layout.h"
#include "kit/gfx/gfx.h"

/* The captures are those of `shown`. */
void chess_players_draw(gfx_t *gfx, const chess_layout_t *layout, const chess_match_t *match,
                        const chess_moment_t *shown, bool turned, bool has_clocks);
/* Both on one small card: their clocks, or else their names. */
void chess_pair_draw(gfx_t *gfx, rect_t card, const chess_match_t *match, bool turned,
                     bool has_clocks);

/* A small disc in a side's colour, centred on (x, y). */
void chess_chip_draw(gfx_t *gfx, int x, int y, chess_colour_t side);

/* How much of the gauge is White's, at this score for White. */
int chess_gauge_px(const chess_layout_t *layout, int score);
void chess_gauge_draw(gfx_t *gfx, const chess_layout_t *layout, int white_px, bool turned);

#endif
