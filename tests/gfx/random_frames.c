#include "tests/gfx/random_frames.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "kit/base/maths.h"
#include "kit/base/random.h"
#include "tests/gfx/panel.h"
#include "tests/gfx/reference.h"
#include "tools/assets/sprite_encoder.h"

enum { DRAWS_MAX = 600, ARTS = 6 };

static panel_t panel;
static random_t dice;
static art_t arts[ARTS];
static draw_t draws[DRAWS_MAX];
static int count, reach;
static bool scrolling;
static random_level_t level;
static canvas_t canvas;

static int roll(int low, int high)
{
    return random_between(&dice, low, high);
}

/* Runs of clear, soft and solid pixels. The first is wide enough for runs that overflow a count. */
static void make_art(art_t *art, int index)
{
    const int width = index == 0 ? 600 : roll(1, 40),
              height = index == 2 ? roll(60, 140) : roll(1, index == 0 ? 6 : 40);
    bytes_t rows = {0};

    art->image = (image_t){width, height, allocate((size_t)width * (size_t)height, CHANNELS)};
    for (int i = 0, left = 0, kind = 0; i < width * height; i++, left--) {
        if (left <= 0) {
            left = roll(1, index == 0 ? 400 : 30);
            kind = roll(0, 2);
        }
        for (int part = RED; part <= BLUE; part++) {
            art->image.pixels[i][part] = (uint8_t)(roll(0, 3) == 0 ? 255 : roll(0, 255));
        }
        art->image.pixels[i][ALPHA] = (uint8_t)(kind == 0 ? 0 : kind == 1 ? 255 : roll(0, 255));
    }
    art->sprite = sprite_encode(&art->image, index == 1, &rows);
    art->sprite.rows = rows.data;
    for (int i = 0; i < width * height; i++) {
        const int error =
            sprite_alpha_at(&art->sprite, i % width, i / width) - art->image.pixels[i][ALPHA];
        assert(int_abs(error) <= 5);
    }
}

static rect_t random_rect(int size)
{
    const int width = roll(-1, size), height = roll(-1, size);
    return rect_at(roll(-width - 2, panel.display.width), roll(-height - 2, panel.display.height),
                   width, height);
}

static void random_text(draw_t *draw)
{
    static const char letters[] = "AVTo. 01j_W\xC3\x89\xE2";
    const int length = roll(0, (int)sizeof draw->text - 1);

    for (int i = 0; i < length; i++) {
        draw->text[i] = letters[roll(0, (int)sizeof letters - 2)];
    }
    draw->text[length] = '\0';
}

static void choose_optional_parts(draw_t *draw)
{
    draw->flip = (gfx_flip_t)roll(GFX_FLIP_NONE, GFX_FLIP_BOTH);
    draw->scale = roll(0, 1) ? 1 : roll(1, 3);
    draw->angle = roll(0, 1) ? 0 : roll(0, 1) ? roll(-4, 4) * ANGLE_TURN / 4 : roll(-2000, 2000);
    draw->canvas = &canvas;
    draw->paletted = roll(0, 1);
    draw->level = &level;
    draw->first_layer = roll(0, PLAIN_LAYERS - 1);
    draw->last_layer = roll(draw->first_layer, PLAIN_LAYERS - 1);
    if (draw->kind == DRAW_CANVAS) {
        draw->rect.width = (int16_t)roll(0, 70);
        draw->rect.height = (int16_t)roll(0, 12);
    }
    if (draw->kind == DRAW_POSED_SPRITE) {
        draw->rect.x = (int16_t)roll(-10, panel.display.width + 10);
        draw->rect.y = (int16_t)roll(-10, panel.display.height + 10);
    }
    if (scrolling && draw->kind <= DRAW_GRADIENT && roll(0, 1)) {
        draw->rect = rect_at(0, draw->rect.y, panel.display.width, draw->rect.height);
    }
}

static void play_canvas(void)
{
    for (int changes = roll(-2, 6); changes > 0; changes--) {
        canvas.indices[roll(0, CANVAS_PIXELS / 4)] = (uint8_t)roll(0, 255);
        canvas.pixels[roll(0, CANVAS_PIXELS / 4)] ^= (uint16_t)(1 << roll(0, 15));
    }
    if (roll(0, 9) == 0) {
        canvas.palette[roll(0, CANVAS_COLORS - 1)] = (color_t)roll(0, 0xFFFF);
    }
}

static void make_canvas(void)
{
    for (int i = 0; i < CANVAS_PIXELS; i++) {
        canvas.indices[i] = (uint8_t)roll(0, 255);
        canvas.pixels[i] = (uint16_t)roll(0, 0xFFFF);
        canvas.palette[i % CANVAS_COLORS] = (color_t)roll(0, 0xFFFF);
    }
}

static draw_t random_draw(void)
{
    static const font_t *const fonts[] = {&font_small, &font_body, &font_small, &font_heading};
    draw_t draw = {.kind = (draw_kind_t)roll(0, scrolling ? DRAW_MAP : DRAW_CANVAS)};

    draw.rect = random_rect(roll(0, 30) == 0 ? GFX_COORDINATE_MAX / 2
                            : roll(0, 3)     ? reach
                                             : 4 * reach);
    draw.clipped = roll(0, 5) == 0;
    draw.clip = random_rect(200);
    draw.pixel = (uint16_t)(roll(0, 5) == 0 ? 0xFFFF : roll(0, 0xFFFF));
    draw.bottom_pixel = (uint16_t)roll(0, 0xFFFF);
    draw.alpha = roll(0, 1) ? ALPHA_OPAQUE : roll(0, ALPHA_OPAQUE);
    draw.radius = roll(0, roll(0, 1) ? 12 : draw.rect.width + 1);
    draw.thickness = roll(0, roll(0, 1) ? 3 : 30);
    draw.art = &arts[roll(0, ARTS - 1)];
    draw.font = fonts[roll(0, COUNT_OF(fonts) - 1)];
    draw.align = (align_t)roll(ALIGN_LEFT, ALIGN_RIGHT);
    random_text(&draw);
    choose_optional_parts(&draw);
    if (draw.kind == DRAW_LINE && roll(0, 1)) {
        draw.rect.x = (int16_t)rect_right(draw.rect);
        draw.rect.width = (int16_t)-draw.rect.width;
    }
    if (draw.kind == DRAW_SPRITE && draw.art == &arts[0]) {
        draw.rect.x = (int16_t)roll(-500, 0);
    }
    return draw;
}

static void insert_draw(int at, draw_t draw)
{
    if (count < DRAWS_MAX) {
        memmove(&draws[at + 1], &draws[at], (size_t)(count++ - at) * sizeof *draws);
        draws[at] = draw;
    }
}

static draw_t remove_draw(int at)
{
    const draw_t draw = draws[at];

    memmove(&draws[at], &draws[at + 1], (size_t)(--count - at) * sizeof *draws);
    return draw;
}

/* Changes one thing about a call, so that all else still matches the frame before. */
static void nudge(draw_t *draw)
{
    const draw_t other = random_draw();
    const int thing = roll(0, 14);

    draw->rect.x += thing == 0 ? roll(-2, 2) : 0;
    draw->rect.height += thing == 1 && draw->kind != DRAW_CANVAS ? roll(0, 2) : 0;
    draw->pixel = thing == 2 ? other.pixel : draw->pixel;
    draw->bottom_pixel = thing == 3 ? other.pixel : draw->bottom_pixel;
    draw->clipped ^= thing == 4;
    draw->clip = thing == 5 ? other.clip : draw->clip;
    draw->radius += thing == 6;
    draw->art = thing == 7 ? other.art : draw->art;
    draw->font = thing == 8 ? other.font : draw->font;
    draw->align = thing == 9 ? other.align : draw->align;
    draw->alpha = thing == 10 ? other.alpha : draw->alpha;
    draw->flip = thing == 12 ? other.flip : draw->flip;
    draw->angle = thing == 13 ? other.angle : draw->angle;
    draw->scale = thing == 14 ? other.scale : draw->scale;
    if (thing == 11 || roll(0, 3) == 0) {
        draw->text[roll(0, (int)sizeof draw->text - 2)] = other.text[0];
    }
}

static void change_list(void)
{
    const int action = count < 2 ? 0 : roll(0, 6);
    const int at = roll(0, int_max(count - 1, 0));

    if (action <= 1) {
        insert_draw(roll(0, count), action == 0 ? random_draw() : draws[at]);
    } else if (action == 2) {
        const draw_t moved = remove_draw(at);
        insert_draw(roll(0, count), moved);
    } else if (action <= 4) {
        remove_draw(at);
    } else {
        nudge(&draws[at]);
    }
}

static void call(gfx_t *gfx, const draw_t *draw)
{
    const rect_t rect = draw->rect;
    const color_t color = color_alpha(draw->pixel, draw->alpha);

    if (draw->clipped) {
        gfx_clip(gfx, draw->clip);
    }
    switch (draw->kind) {
    case DRAW_RECT:
        gfx_rect(gfx, rect, color);
        break;
    case DRAW_GRADIENT:
        gfx_gradient(gfx, rect, draw->pixel, draw->bottom_pixel);
        break;
    case DRAW_ROUND_RECT:
        gfx_round_rect(gfx, rect, draw->radius, color);
        break;
    case DRAW_OUTLINE:
        gfx_outline(gfx, rect, draw->radius, draw->thickness, color);
        break;
    case DRAW_LINE:
        gfx_line(gfx, rect.x, rect.y, rect_right(rect), rect_bottom(rect), color);
        break;
    case DRAW_SPRITE:
        gfx_sprite_faded(gfx, &draw->art->sprite, rect.x, rect.y, draw->alpha);
        break;
    case DRAW_STENCIL:
        gfx_stencil(gfx, &draw->art->sprite, rect.x, rect.y, color);
        break;
    case DRAW_POSED_SPRITE:
        gfx_sprite_turned(gfx, &draw->art->sprite, rect.x, rect.y, draw->flip, draw->scale,
                          draw->angle);
        break;
    case DRAW_CANVAS:
        if (draw->paletted) {
            gfx_canvas(gfx, canvas.indices, rect, draw->scale, canvas.palette, CANVAS_COLORS);
        } else {
            gfx_canvas_rgb565(gfx, canvas.pixels, rect, draw->scale);
        }
        break;
    case DRAW_MAP:
        gfx_map_layers(gfx, &level.map, level.camera_x, level.camera_y, level.ticks,
                       draw->first_layer, draw->last_layer);
        break;
    default:
        gfx_text(gfx, draw->font, rect.x, rect.y, draw->align, color, draw->text);
        break;
    }
    gfx_unclip(gfx);
}

static int count_wrong_pixels(void)
{
    const int width = panel.display.width, height = panel.display.height;
    int wrong = 0;

    memset(panel.repainted, 0, (size_t)(width * height) * sizeof *panel.repainted);
    reference_draw(draws, count, panel.repainted, width, height);
    for (int i = 0; i < width * height; i++) {
        wrong += panel.repainted[i] != panel.pixels[i];
    }
    return wrong;
}

int random_frames(int seed, int length, int frames, bool with_maps)
{
    gfx_frame_stats_t stats = {0};

    dice = random_seeded((uint64_t)seed);
    scrolling = with_maps;
    reach = length > 100 || scrolling ? 12
                                      : 50; /* so that long lists do not simply damage everything */
    const int width = roll(130, 200), height = roll(60, 100);
    gfx_t *gfx = panel_open(&panel, width, height);

    for (int i = 0; i < ARTS; i++) {
        make_art(&arts[i], i);
    }
    panel.display.set_first_column = seed % 4 != 0 ? panel.display.set_first_column : NULL;
    make_canvas();
    random_level_make(&level, &dice);
    for (count = 0; count < length; count++) {
        draws[count] = random_draw();
    }
    draws[1].kind = scrolling ? DRAW_MAP : draws[1].kind;
    for (int frame = 0; frame < frames; frame++, gfx = panel_next_frame(&panel)) {
        for (int changes = roll(0, roll(0, 4) ? 3 : 1 + length / 3); changes > 0; changes--) {
            change_list();
        }
        play_canvas();
        random_level_play(&level, &dice);
        for (int i = 0; i < count; i++) {
            if (i == count * 7 / 8 && seed % 2 == 1) {
                gfx_begin_overlay(gfx);
            }
            call(gfx, &draws[i]);
        }
        stats = panel_show(&panel);
    }
    const int wrong = stats.dropped_items > 0 ? 0 : count_wrong_pixels();

    for (int i = 0; i < ARTS; i++) {
        free(arts[i].image.pixels);
        free((void *)arts[i].sprite.rows);
    }
    return wrong;
}
