/* gfx.h - drawing. Each frame, describe the whole picture from back to front; the renderer works
 * out what changed and repaints only that. Shapes may lie partly or wholly off the screen,
 * up to GFX_COORDINATE_MAX from its corner. Sprites and fonts must be const; text is copied. */
#ifndef KIT_GFX_GFX_H
#define KIT_GFX_GFX_H

#include <stdbool.h>
#include <stdint.h>

#include "kit/base/linkage.h"
#include "kit/base/rect.h"
#include "kit/gfx/font.h"
#include "kit/gfx/sprite.h"

KIT_BEGIN_C

/* What one frame can hold, the console's own menus (64 items) included. More is left out and
 * reported, and the menus then take the room of the game's last items.
 * A shape, a sprite or a line of text is one item, and a line takes its bytes and one more. */
enum { GFX_ITEMS_MAX = 384, GFX_TEXT_BYTES_MAX = 1536 };

enum { GFX_COORDINATE_MAX = 16000 };

typedef struct gfx gfx_t;

/* RGB565 in bits 0-15 and transparency in bits 16-23, so a plain RGB565 value is opaque. */
typedef uint32_t color_t;

/* From 0xRRGGBB. */
#define COLOR(rgb) ((color_t)(((rgb) >> 8 & 0xF800) | ((rgb) >> 5 & 0x07E0) | ((rgb) >> 3 & 0x1F)))

enum { ALPHA_OPAQUE = 255 };

/* The same colour, from invisible at 0 to ALPHA_OPAQUE. */
static inline color_t color_alpha(color_t color, int alpha)
{
    const int level = alpha < 0 ? 0 : alpha > ALPHA_OPAQUE ? ALPHA_OPAQUE : alpha;
    return (color & 0xFFFF) | (color_t)(ALPHA_OPAQUE - level) << 16;
}

/* The opaque colour that lies `amount` (0 to 255) of the way from `from` to `to`. */
color_t color_mix(color_t from, color_t to, int amount);

rect_t gfx_screen(const gfx_t *gfx);

/* Later drawing stays inside `area`, until gfx_unclip. Clips do not nest. */
void gfx_clip(gfx_t *gfx, rect_t area);
void gfx_unclip(gfx_t *gfx);

void gfx_clear(gfx_t *gfx, color_t color);
void gfx_rect(gfx_t *gfx, rect_t rect, color_t color);
/* Opaque, from one colour at the top to another at the bottom. */
void gfx_gradient(gfx_t *gfx, rect_t rect, color_t top, color_t bottom);

/* Curves and slopes are anti-aliased. Outlines and rings grow inwards. */
void gfx_round_rect(gfx_t *gfx, rect_t rect, int radius, color_t color);
void gfx_outline(gfx_t *gfx, rect_t rect, int radius, int thickness, color_t color);
void gfx_circle(gfx_t *gfx, int x, int y, int radius, color_t color);
void gfx_ring(gfx_t *gfx, int x, int y, int radius, int thickness, color_t color);
void gfx_line(gfx_t *gfx, int x0, int y0, int x1, int y1, color_t color);

/* (x, y) is the top left corner. */
void gfx_sprite(gfx_t *gfx, const sprite_t *sprite, int x, int y);
void gfx_sprite_faded(gfx_t *gfx, const sprite_t *sprite, int x, int y, int alpha);
/* The sprite's shape, in one colour. */
void gfx_stencil(gfx_t *gfx, const sprite_t *sprite, int x, int y, color_t color);

/* GFX_FLIP_X swaps left and right. */
typedef enum { GFX_FLIP_NONE, GFX_FLIP_X, GFX_FLIP_Y, GFX_FLIP_BOTH } gfx_flip_t;
enum { GFX_SCALE_MAX = 16 };

void gfx_sprite_flipped(gfx_t *gfx, const sprite_t *sprite, int x, int y, gfx_flip_t flip);
/* Each pixel becomes a square of `scale`, from 1 to GFX_SCALE_MAX. */
void gfx_sprite_scaled(gfx_t *gfx, const sprite_t *sprite, int x, int y, gfx_flip_t flip,
                       int scale);
/* Flipped, scaled, then turned clockwise about its centre, which is at (x, y). A whole turn is
 * ANGLE_TURN. */
void gfx_sprite_turned(gfx_t *gfx, const sprite_t *sprite, int x, int y, gfx_flip_t flip, int scale,
                       int angle);

/* A canvas is an array of pixels in the game's state, row by row, which `update` may change at
 * will; only the rows that changed are sent. `area` has its top left corner and the array's width
 * and height, and each pixel becomes a square of `scale`. It is opaque. It takes one item, and of
 * GFX_TEXT_BYTES_MAX, 16 bytes and 4 for each row that shows. */

/* Each pixel is an index into the `colors` of `palette`, which is const or in the state too.
 * An index past them is black. */
void gfx_canvas(gfx_t *gfx, const uint8_t *pixels, rect_t area, int scale, const color_t *palette,
                int colors);
/* Each pixel is a COLOR. */
void gfx_canvas_rgb565(gfx_t *gfx, const uint16_t *pixels, rect_t area, int scale);

/* Four pixels to a byte, the leftmost in its lowest two bits; `palette` is copied. The array is
 * stretched over `area`, which is no smaller. `width` is a multiple of 4. All its rows take text.
 */
enum { GFX_PACKED_SIDE_MAX = 256 };
void gfx_canvas_packed(gfx_t *gfx, const uint8_t *pixels, int width, int height, rect_t area,
                       const color_t palette[4]);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } align_t;

/* Text is UTF-8; a character that the font lacks shows as '?'. */

/* One line, whose top is at y and whose left end, centre or right end is at x. */
void gfx_text(gfx_t *gfx, const font_t *font, int x, int y, align_t align, color_t color,
              const char *text);
/* One line, half way down `box`; it ends in an ellipsis if it is too wide. */
void gfx_label(gfx_t *gfx, const font_t *font, rect_t box, align_t align, color_t color,
               const char *text);
/* Lines from the top of `box`, broken at spaces and at '\n'. */
void gfx_paragraph(gfx_t *gfx, const font_t *font, rect_t box, align_t align, color_t color,
                   const char *text);

/* These draw nothing. They name what can be chosen, for scripts and screen readers. */

void gfx_control(gfx_t *gfx, const char *label, rect_t rect, bool focused);
/* Equal cells, each named by a letter of `column_names` and a row's number, as in "e2" or "B7".
 * Rows count from `top_row` by `row_step`. `focus` is a cell, counted along the rows, or -1. */
void gfx_control_grid(gfx_t *gfx, rect_t rect, const char *column_names, int rows, int top_row,
                      int row_step, int focus);
/* More words about the control named last, such as "white pawn". A screen reader speaks them after
 * the label; scripts go by the label alone. NULL or "" says nothing. */
void gfx_describe(gfx_t *gfx, const char *description);

/* Returns the description of a cell: constant text, or `out` once it has written there. */
enum { GFX_DESCRIPTION_BYTES = 64 };
typedef const char *gfx_describe_cell_t(const void *context, int cell,
                                        char out[GFX_DESCRIPTION_BYTES]);
/* gfx_control_grid, with a description of each cell. It costs nothing unless someone listens. */
void gfx_described_grid(gfx_t *gfx, rect_t rect, const char *column_names, int rows, int top_row,
                        int row_step, int focus, gfx_describe_cell_t *describe,
                        const void *context);
/* Something now covers the controls named so far, as a dialog does. */
void gfx_cover_controls(gfx_t *gfx);

KIT_END_C

#endif
