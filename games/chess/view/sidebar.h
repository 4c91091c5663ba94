/* sidebar.h - what stands beside the board: the players, their clocks, the moves and the gauge. */
#ifndef CHESS_SIDEBAR_H
#define CHESS_SIDEBAR_H

#include "games/chess/match/match.h"
#include "games/chess/notation/san.h"
#include "games/chess/view/layout.h"
#include "kit/gfx/gfx.h"

enum { SHEET_PLIES_MAX = 10 };

/* The part of the score sheet that is in view. Naming moves is too slow to do for each frame. */
typedef struct {
    int first_half_move; /* twice the number of its move, and one more if it is Black's */
    int count;
    int marked; /* the move that the board shows, or -1 */
    char moves[SHEET_PLIES_MAX][CHESS_SAN_SIZE];
} chess_sheet_t;

/* With the move that led to `ply` in view. */
void chess_sheet_fill(chess_sheet_t *sheet, const chess_layout_t *layout,
                      const chess_match_t *match, int ply);
void chess_sheet_draw(const chess_sheet_t *sheet, gfx_t *gfx, const chess_layout_t *layout);

/* The captures are those of `shown`. */
void chess_players_draw(gfx_t *gfx, const chess_layout_t *layout, const chess_match_t *match,
                        const chess_moment_t *shown, bool turned);

/* How much of the gauge is White's, at this score for White. */
int chess_gauge_px(const chess_layout_t *layout, int score);
void chess_gauge_draw(gfx_t *gfx, const chess_layout_t *layout, int white_px, bool turned);

#endif
