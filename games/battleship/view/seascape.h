/* seascape.h - a warship on the horizon, behind the title, the cover and the result. */
#ifndef GAMES_BATTLESHIP_VIEW_SEASCAPE_H
#define GAMES_BATTLESHIP_VIEW_SEASCAPE_H

#include "kit/gfx/gfx.h"

typedef enum { SKY_SUNSET, SKY_NIGHT } sky_t;

enum { SEASCAPE_SUNK_PX = 24 };

/* Fills the screen, with `heading` in the sky. The ship lies `sunk_px` too low in the water. */
void battleship_seascape_draw(gfx_t *gfx, sky_t sky, int horizon_y, int sunk_px,
                              const char *heading);

#endif
