/* slide.h - scrolls a display that can slide its picture sideways. */
#ifndef KIT_GFX_OPTIONAL_SLIDE_H
#define KIT_GFX_OPTIONAL_SLIDE_H

#include "kit/gfx/gfx.h"

/* Completes the damage of a whole frame that has maps. If it saves pixels, the display first slides
 * along with their camera. */
void slide_add_damage(gfx_t *gfx);

#endif
