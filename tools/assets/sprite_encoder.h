/* sprite_encoder.h - a picture into the form that kit/gfx/sprite_format.h describes. */
#ifndef TOOLS_ASSETS_SPRITE_ENCODER_H
#define TOOLS_ASSETS_SPRITE_ENCODER_H

#include "kit/gfx/sprite.h"
#include "tools/assets/image.h"

enum { SPRITE_SIDE_MAX = 2048, SPRITE_FRAMES_MAX = 1024 };

/* Appends the sprite's rows to `rows`, and returns all of it but the pointer to them. */
sprite_t sprite_encode(const image_t *image, bool stencil, bytes_t *rows);

#endif
