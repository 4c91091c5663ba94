#include "tools/bench/render/moving_scenes.h"

#include "bench_assets.h"
#include "kit/base/maths.h"
#include "tools/bench/render/scroller.h"

enum { SCROLL_PX = 4, SIDE = 64, SCALE = 3, WIDTH = 160, HEIGHT = 120, SCREEN_PX = 320 * 240 };

static scroller_t scroller;
static color_t palette[256];
static _Alignas(4) uint8_t indices[SIDE][SIDE];
static _Alignas(4) uint16_t colors[HEIGHT][WIDTH];

void scenes_update(int frame)
{
    if (frame == 0) {
        scroller_start(&scroller);
    }
    for (int i = 0; i < COUNT_OF(palette); i++) {
        palette[i] = (uint16_t)(i * 2113 + 1);
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        indices[i / SIDE][i % SIDE] = (uint8_t)(i * 7 + i / SIDE + frame);
    }
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        colors[i / WIDTH][i % WIDTH] = (uint16_t)(i * 977 + frame);
    }
}

void scene_scroll(gfx_t *gfx, int frame)
{
    scroller_draw(&scroller, gfx, &bench_piece, &bench_type, SCROLL_PX * frame, frame);
}

void scene_canvas(gfx_t *gfx, int frame)
{
    (void)frame;
    gfx_canvas(gfx, &indices[0][0], rect_at(64, 24, SIDE, SIDE), SCALE, palette, COUNT_OF(palette));
}

void scene_canvas_rgb565(gfx_t *gfx, int frame)
{
    (void)frame;
    gfx_canvas_rgb565(gfx, &colors[0][0], rect_at(80, 60, WIDTH, HEIGHT), 1);
}

void plain_copy(int pixels)
{
    static uint32_t from[SCREEN_PX / 2], to[SCREEN_PX / 2];
    const uint32_t *in = from, *end = from + pixels / 2;
    uint32_t *out = to;

    /* Hidden from the optimiser, which would drop the copy. */
    __asm__("" : "+r"(in), "+r"(out));
    while (in != end) {
        *out++ = *in++;
        __asm__("" : "+r"(in), "+r"(out));
    }
}
