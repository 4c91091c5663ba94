/* Apart from gfx.c, since a cartridge has a copy of its own. */
#include "kit/base/maths.h"
#include "kit/gfx/gfx.h"
#include "kit/gfx/pixel.h"

color_t color_mix(color_t from, color_t to, int amount)
{
    const int weight = weight_of_alpha(int_clamp(amount, 0, ALPHA_OPAQUE));
    return pixel_blend((uint16_t)from, pixel_spread((uint16_t)to), (uint32_t)weight);
}
