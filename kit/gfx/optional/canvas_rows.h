/* canvas_rows.h - what both kinds of canvas do with a row. */
#ifndef KIT_GFX_OPTIONAL_CANVAS_ROWS_H
#define KIT_GFX_OPTIONAL_CANVAS_ROWS_H

#include <stdint.h>

uint32_t gfx_row_hash(const void *start, int count);

/* Quickest between addresses that are multiples of 4. */
void gfx_row_copy(uint16_t *to, const uint16_t *from, int count);

#endif
