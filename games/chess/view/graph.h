/* graph.h - a reviewed game as a picture: White's chances from move to move, and the marks. */
#ifndef CHESS_VIEW_GRAPH_H
#define CHESS_VIEW_GRAPH_H

#include "games/chess/review/review.h"
#include "kit/gfx/gfx.h"

color_t chess_mark_color(chess_mark_t mark);

/* With a line at `ply`. It takes an item for each column, and one for each mark that shows. */
void chess_graph_draw(gfx_t *gfx, rect_t area, int column_px, const chess_review_t *review,
                      int ply_count, int ply);
/* The ply under a finger. A mark nearby attracts it. */
int chess_graph_ply_at(rect_t area, const chess_review_t *review, int ply_count, int x);

#endif
