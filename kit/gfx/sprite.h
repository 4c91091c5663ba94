/* sprite.h - a picture with alpha, made by the asset tool. */
#ifndef KIT_GFX_SPRITE_H
#define KIT_GFX_SPRITE_H

#include <stdbool.h>
#include <stdint.h>

#include "kit/base/linkage.h"
#include "kit/base/rect.h"

KIT_BEGIN_C

typedef struct {
    int16_t width, height;

    /* The rest is the renderer's: see sprite_format.h. */
    rect_t ink;   /* the smallest rectangle around all that is not clear */
    bool stencil; /* it has a shape but no colours */
    const uint8_t *rows;
} sprite_t;

/* 0 (clear) to 255; 0 outside the sprite. For collisions that match what the player sees. */
int sprite_alpha_at(const sprite_t *sprite, int x, int y);

KIT_END_C

#endif
