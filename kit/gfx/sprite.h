/* sprite.h - a picture with alpha, made by the asset tool. */
#ifndef KIT_GFX_SPRITE_H
#define KIT_GFX_SPRITE_H

#include <stdint.h>

typedef struct {
    int16_t width, height;
    const void *encoded;
} sprite_t;

/* 0 (clear) to 255; 0 outside the sprite. For collisions that match what the player sees. */
int sprite_alpha_at(const sprite_t *sprite, int x, int y);

#endif
