/* medals.h - times as the player sees them, and what they earn. */
#ifndef GAMES_WICK_MEDALS_H
#define GAMES_WICK_MEDALS_H

#include "games/wick/run.h"

enum { TIME_BYTES = sizeof "9999.99" };

/* Seconds, with two decimals. */
const char *wick_time_text(char out[TIME_BYTES], int ticks);

typedef enum { MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE, MEDAL_COUNT } medal_t;

/* A level has properties of these names, which are the seconds allowed. Any time earns bronze. */
extern const char *const wick_medal_names[MEDAL_COUNT];

int wick_medal_ticks(int level, medal_t medal);
medal_t wick_medal_for(int level, int ticks);
void wick_medal_draw(gfx_t *gfx, medal_t medal, int x, int y, int radius);

#endif
