/* sea.h - drawing a sea and what lies on it. A sea is a square of SEA_LARGE_PX or SEA_SMALL_PX. */
#ifndef GAMES_BATTLESHIP_VIEW_SEA_H
#define GAMES_BATTLESHIP_VIEW_SEA_H

#include "games/battleship/rules/fleet.h"
#include "kit/gfx/gfx.h"

enum {
    CELL_LARGE_PX = 20,
    CELL_SMALL_PX = 9,
    SEA_LARGE_PX = SEA_SIDE * CELL_LARGE_PX,
    SEA_SMALL_PX = SEA_SIDE * CELL_SMALL_PX,
    SEA_NUMBERS_PX = 18, /* the room for row numbers, to the left */
    SEA_LETTERS_PX = 15, /* and for column letters, above */
};

rect_t battleship_sea_cell_rect(rect_t sea, int cell);
rect_t battleship_sea_ship_rect(rect_t sea, berth_t berth, int ship);
/* The nearest cell, even for a point that is off the sea. */
int battleship_sea_cell_near(rect_t sea, int x, int y);

void battleship_sea_draw_water(gfx_t *gfx, rect_t sea, bool own);
/* Letters and numbers, lit for the cursor; and each cell's name and description, for scripts and
 * screen readers. */
void battleship_sea_draw_names(gfx_t *gfx, rect_t sea, int cursor, bool focused,
                               gfx_describe_cell_t *describe, const void *context);
void battleship_sea_draw_ship(gfx_t *gfx, rect_t sea, berth_t berth, int ship, int alpha);
/* The small picture of a ship, lying across. */
const sprite_t *battleship_sea_ship_badge(int ship);
/* Misses, fires on the hits, and crosses on those of them that are `wreckage`. */
void battleship_sea_draw_shots(gfx_t *gfx, rect_t sea, cells_t shots, cells_t hits,
                               cells_t wreckage);

#endif
