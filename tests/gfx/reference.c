#include "tests/gfx/reference.h"

#include "kit/base/maths.h"
#include "kit/gfx/font_format.h"

enum { FULL = 32 };

static bool frame_has_map;

static const int shifts[] = {11, 5, 0}, tops[] = {31, 63, 31};

static int channel(int pixel, int index)
{
    return pixel >> shifts[index] & tops[index];
}

static int weight_of(int alpha)
{
    return (alpha + 4) / 8;
}

static int blend(int below, int above, int weight)
{
    int pixel = 0;

    for (int i = 0; i < 3; i++) {
        const int sum = channel(below, i) * (FULL - weight) + channel(above, i) * weight;
        pixel |= (sum + FULL / 2) / FULL << shifts[i];
    }
    return pixel;
}

static int tint(const draw_t *draw, int below, int pixel, int cover)
{
    return blend(below, pixel, (cover * weight_of(draw->alpha) + FULL / 2) / FULL);
}

static int gradient_at(const draw_t *draw, int x, int y)
{
    static const int dither[] = {0, 2, 3, 1};
    const int rows = int_max(draw->rect.height - 1, 1), row = y - draw->rect.y;
    int pixel = 0;

    for (int i = 0; i < 3; i++) {
        const int sum =
            channel(draw->pixel, i) * (rows - row) + channel(draw->bottom_pixel, i) * row;
        pixel |= (4 * sum / rows + dither[y % 2 * 2 + (frame_has_map ? y / 2 : x) % 2]) / 4
                 << shifts[i];
    }
    return pixel;
}

static int round_cover(rect_t rect, int radius, int x, int y)
{
    const int column = int_min(x - rect.x, rect_right(rect) - 1 - x);
    const int row = int_min(y - rect.y, rect_bottom(rect) - 1 - y);

    if (column < 0 || row < 0) {
        return 0;
    }
    if (column >= radius || row >= radius) {
        return FULL;
    }
    const int64_t dx = 2 * (radius - column) - 1, dy = 2 * (radius - row) - 1;
    const int64_t cover = 4 * (4 * (int64_t)radius * (radius + 1) - dx * dx - dy * dy) / radius;
    return cover < 0 ? 0 : cover > FULL ? FULL : (int)cover;
}

static int shape_cover(const draw_t *draw, int x, int y)
{
    const int radius = int_min(draw->radius, int_min(draw->rect.width, draw->rect.height) / 2);
    const int outer = round_cover(draw->rect, radius, x, y);

    if (draw->kind == DRAW_ROUND_RECT) {
        return outer;
    }
    const rect_t hole = rect_inset(draw->rect, draw->thickness);
    const int inner = round_cover(hole, int_max(radius - draw->thickness, 0), x, y);
    return draw->thickness > 0 ? int_max(outer - inner, 0) : 0;
}

static int line_cover(rect_t line, int x, int y)
{
    if (int_abs(line.height) > int_abs(line.width)) {
        line = rect_at(line.y, line.x, line.height, line.width);
        const int swapped = x;
        x = y;
        y = swapped;
    }
    if (line.width < 0) {
        line = rect_at(rect_right(line), rect_bottom(line), -line.width, -line.height);
    }
    if (x < line.x || x > rect_right(line) || y < int_min(line.y, rect_bottom(line)) ||
        y > int_max(line.y, rect_bottom(line))) {
        return 0;
    }
    const int slope = line.width == 0 ? 0 : line.height * 65536 / line.width;
    const int place = line.y * FULL + (slope * (x - line.x) >> 11);
    return int_max(FULL - int_abs(place - y * FULL), 0);
}

static int sprite_over(const draw_t *draw, int below, int x, int y)
{
    const image_t *image = &draw->art->image;

    if (!rect_contains(rect_at(0, 0, image->width, image->height), x, y)) {
        return below;
    }
    const uint8_t *rgba = image->pixels[y * image->width + x];
    const int weight = weight_of(rgba[ALPHA]);
    int over = 0;

    if (draw->kind == DRAW_STENCIL || draw->art->sprite.stencil) {
        return tint(draw, below, draw->kind == DRAW_STENCIL ? draw->pixel : 0xFFFF, weight);
    }
    for (int i = 0; i < 3; i++) {
        const int own = (rgba[i] * (tops[i] + 1) / 256 * weight + FULL / 2 - 1) / FULL;
        over += (own + (channel(below, i) * (FULL - weight) + FULL / 2) / FULL) << shifts[i];
    }
    return blend(below, over, weight_of(draw->alpha));
}

/* The rectangle's corner is the sprite's centre. */
static int posed_over(const draw_t *draw, int below, int x, int y)
{
    const int width = draw->art->image.width, height = draw->art->image.height;
    const int dx = 2 * (x - draw->rect.x) + 1 - width * draw->scale % 2;
    const int dy = 2 * (y - draw->rect.y) + 1 - height * draw->scale % 2;
    const int cosine = 2 * angle_cos(draw->angle) / draw->scale;
    const int sine = 2 * angle_sin(draw->angle) / draw->scale;
    const int u = (dx * cosine + dy * sine) * (draw->flip & GFX_FLIP_X ? -1 : 1);
    const int v = (dy * cosine - dx * sine) * (draw->flip & GFX_FLIP_Y ? -1 : 1);
    draw_t unfaded = *draw;

    unfaded.alpha = ALPHA_OPAQUE;
    return sprite_over(&unfaded, below, (u + width * 32768) >> 16, (v + height * 32768) >> 16);
}

static int canvas_over(const draw_t *draw, int below, int x, int y)
{
    if (x < 0 || y < 0 || x / draw->scale >= draw->rect.width ||
        y / draw->scale >= draw->rect.height) {
        return below;
    }
    const int at = y / draw->scale * draw->rect.width + x / draw->scale;
    const int index = draw->canvas->indices[at];

    if (!draw->paletted) {
        return draw->canvas->pixels[at];
    }
    return index < CANVAS_COLORS ? (int)draw->canvas->palette[index] : 0;
}

static int color_over(int below, color_t color, int weight)
{
    return blend(below, color & 0xFFFF,
                 (weight_of(255 - (int)(color >> 16)) * weight + FULL / 2) / FULL);
}

static int map_over(const draw_t *draw, int pixel, int x, int y)
{
    if (draw->first_layer == 0) {
        pixel = color_over(pixel, draw->level->level.background, FULL);
    }
    for (int i = draw->first_layer; i <= draw->last_layer; i++) {
        pixel = color_over(pixel, random_level_color(draw->level, i, x, y),
                           weight_of(255 - draw->level->layers[i].transparency));
    }
    return pixel;
}

static int text_over(const draw_t *draw, int pixel, int x, int y, int text_width)
{
    const int scale = (weight_of(draw->alpha) * 256 + 14) / 15;

    if (y < -draw->font->line_height || y > 2 * draw->font->line_height) {
        return pixel;
    }
    for (pen_t pen = pen_at(draw->font, draw->text, -(text_width * (int)draw->align / 2));
         *pen.text;) {
        pen_step(&pen);
        const glyph_t *glyph = pen.glyph;
        const int column = x - pen.x - glyph->left, row = y - glyph->top;

        if (rect_contains(rect_at(0, 0, glyph->width, glyph->height), column, row)) {
            const int at = glyph->bitmap_at + row * ((glyph->width + 1) / 2) + column / 2;
            const int level =
                column % 2 ? draw->font->bitmaps[at] / 16 : draw->font->bitmaps[at] % 16;
            pixel = blend(pixel, draw->pixel, level * scale / 256);
        }
    }
    return pixel;
}

static int pixel_over(const draw_t *draw, int below, int x, int y, int text_width)
{
    int cover = rect_contains(draw->rect, x, y) ? FULL : 0;

    switch (draw->kind) {
    case DRAW_GRADIENT:
        return cover > 0 ? gradient_at(draw, x, y) : below;
    case DRAW_SPRITE:
    case DRAW_STENCIL:
        return sprite_over(draw, below, x - draw->rect.x, y - draw->rect.y);
    case DRAW_POSED_SPRITE:
        return posed_over(draw, below, x, y);
    case DRAW_CANVAS:
        return canvas_over(draw, below, x - draw->rect.x, y - draw->rect.y);
    case DRAW_MAP:
        return map_over(draw, below, x, y);
    case DRAW_TEXT:
        return text_over(draw, below, x - draw->rect.x, y - draw->rect.y, text_width);
    case DRAW_ROUND_RECT:
    case DRAW_OUTLINE:
        cover = cover > 0 ? shape_cover(draw, x, y) : 0;
        break;
    case DRAW_LINE:
        cover = line_cover(draw->rect, x, y);
        break;
    default:
        break;
    }
    return cover > 0 ? tint(draw, below, draw->pixel, cover) : below;
}

static void draw_one(const draw_t *draw, uint16_t *pixels, int width, int height)
{
    const int text_width = font_text_width(draw->font, draw->text);

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, pixels++) {
            if (!draw->clipped || rect_contains(draw->clip, x, y)) {
                *pixels = (uint16_t)pixel_over(draw, *pixels, x, y, text_width);
            }
        }
    }
}

void reference_draw(const draw_t *draws, int count, uint16_t *pixels, int width, int height)
{
    frame_has_map = false;
    for (const draw_t *draw = draws; draw < draws + count; draw++) {
        const bool shows =
            !draw->clipped || (draw->clip.width > 0 && draw->clip.height > 0 &&
                               rect_overlaps(draw->clip, rect_at(0, 0, width, height)));
        frame_has_map |= draw->kind == DRAW_MAP && shows;
    }
    for (int i = 0; i < count; i++) {
        draw_one(&draws[i], pixels, width, height);
    }
}
