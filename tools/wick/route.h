/* route.h - searches for a way through a level of Wick, by a player who only ever runs right. */
#ifndef TOOLS_WICK_ROUTE_H
#define TOOLS_WICK_ROUTE_H

#include "games/wick/world.h"

enum { ROUTE_BEATS_MAX = 1000 };

typedef struct {
    int beat_ticks;  /* the player can press or let go only this often */
    int first_ticks; /* for which he does nothing but run, at the start */

    int beats, ticks; /* up to the beacon, or else as far as he got */
    int reached_px;
    bool is_held[ROUTE_BEATS_MAX];
} route_t;

/* Fills in the rest of `route` with a fast way from `start` to the beacon. False if it finds none.
 */
bool route_find(route_t *route, const world_t *start);

#endif
