/* body.h - things that move through a space whose opposite edges meet. */
#ifndef GAMES_ASTEROIDS_WORLD_BODY_H
#define GAMES_ASTEROIDS_WORLD_BODY_H

#include <stdbool.h>

#include "kit/base/rect.h"
#include "kit/board.h"
#include "kit/gfx/sprite.h"

/* Steps in a pixel. With 360, the Classic speeds and rates are whole numbers of steps a tick. */
enum { BODY_PIXEL = 360 };

#define PX_PER_S(speed) ((speed)*BODY_PIXEL / TICKS_PER_SECOND)
#define PX_PER_S2(rate) (PX_PER_S(rate) / TICKS_PER_SECOND)

typedef struct {
    int x, y;
} vector_t;

typedef struct {
    vector_t at;       /* the centre, in steps */
    vector_t velocity; /* in steps a tick */
} body_t;

vector_t asteroids_vector_towards(int angle, int length);
int asteroids_vector_length(vector_t vector);

/* A body at rest on this pixel. */
body_t asteroids_body_at(int x, int y);
vector_t asteroids_body_pixel(const body_t *body);
void asteroids_body_move(body_t *body, rect_t space);

/* The shortest way from one centre to the other, which may cross an edge, in pixels. */
vector_t asteroids_body_offset(const body_t *from, const body_t *to, rect_t space);

/* Two sprites, of which the second has its centre `offset` from that of the first. */
typedef struct {
    const sprite_t *first, *second;
    vector_t offset;
    bool first_is_flipped; /* both ways */
} sprite_pair_t;

/* Both start with the bounding boxes. One then compares the ovals inside the boxes, which is
 * cheap; the other looks for a pixel that both sprites cover. */
bool asteroids_pair_ovals_touch(sprite_pair_t pair);
bool asteroids_pair_pixels_touch(sprite_pair_t pair);

#endif
