/* sheet.h - the score sheet: the list of a game's moves. */
#ifndef CHESS_VIEW_SHEET_H
#define CHESS_VIEW_SHEET_H

#include "games/chess/notation/san.h"
#include "games/chess/review/review.h"
#include "games/chess/view/layout.h"
#include "kit/gfx/gfx.h"

enum { SHEET_PLIES_MAX = 18, SHEET_LABEL_BYTES = sizeof "9999... " + CHESS_SAN_SIZE + 2 };

/* The part that is in view. Naming moves is too slow to do for each frame. */
typedef struct {
    int top_row;
    int first, count;    /* of the game's moves, from 0 */
    int first_half_move; /* twice the number of its move, and one more if it is Black's */
    char moves[SHEET_PLIES_MAX][CHESS_SAN_SIZE];
} chess_sheet_t;

/* How the moves are shown. */
typedef struct {
    int ply;                      /* the move that led here is picked out */
    int played_plies;             /* later moves are only being tried */
    const chess_review_t *review; /* or NULL */
    bool names_moves;             /* as controls */
    bool has_focus;
} chess_sheet_style_t;

static inline int chess_sheet_columns(const chess_layout_t *layout)
{
    return chess_is_wide(layout) ? 2 : 1;
}

/* The top row that has the move that led to `ply` in the middle. */
int chess_sheet_centre(const chess_layout_t *layout, const chess_match_t *match, int ply);
/* Scrolls as near to `top_row` as the game allows. */
void chess_sheet_fill(chess_sheet_t *sheet, const chess_layout_t *layout,
                      const chess_match_t *match, int top_row);
/* The ply that the move at a point leads to, or 0 if there is no move there. */
int chess_sheet_ply_at(const chess_sheet_t *sheet, const chess_layout_t *layout, int x, int y);
void chess_sheet_draw(const chess_sheet_t *sheet, gfx_t *gfx, const chess_layout_t *layout,
                      const chess_sheet_style_t *style);

/* Such as "12... Nf6". Returns `out`. */
const char *chess_sheet_label(int half_move, const char *san, char out[SHEET_LABEL_BYTES]);

#endif
