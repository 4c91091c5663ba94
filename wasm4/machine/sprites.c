/* A sprite is a stream of bits, with the leftmost pixel in a byte's highest. It is drawn in bands
 * of twelve columns, since those fit one word of the sprite and one of the screen wherever they
 * start. */
#include "kit/base/maths.h"
#include "wasm4/machine/imports.h"
#include "wasm4/machine/machine.h"
#include "wasm4/machine/pixels.h"

enum { BAND_PX = 12 };

/* The part of a sprite that shows. Its pixels are counted along the sprite's stream. */
typedef struct {
    int x, y, width, height; /* on the screen */
    int first;               /* the pixel at (x, y) */
    int step_right, step_down;
} view_t;

/* One bit for each pixel becomes the lower of two. */
static inline uint32_t spread(uint32_t bits)
{
    bits = (bits | bits << 8) & 0x00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & WASM4_LOW_BITS;
}

static inline uint32_t reversed(uint32_t bits)
{
#ifdef __thumb2__
    __asm__("rbit %0, %0" : "+r"(bits));
    return bits;
#else
    bits = (bits >> 1 & WASM4_LOW_BITS) | (bits & WASM4_LOW_BITS) << 1;
    bits = (bits >> 2 & 0x33333333) | (bits & 0x33333333) << 2;
    return __builtin_bswap32((bits >> 4 & 0x0F0F0F0F) | (bits & 0x0F0F0F0F) << 4);
#endif
}

/* At least 25 bits, from `bit` onwards or backwards, with that one lowest. */
static inline uint32_t bits_from(const uint8_t *memory, int bit, bool backwards)
{
    if (backwards) {
        return __builtin_bswap32(wasm4_word_at(memory + (bit >> 3) - 3)) >> (~bit & 7);
    }
    return reversed(__builtin_bswap32(wasm4_word_at(memory + (bit >> 3)))) >> (bit & 7);
}

/* `depth` and `backwards` are constants, so that each kind of sprite has a loop of its own. */
static inline __attribute__((always_inline)) void draw_bands(uint8_t *memory, const view_t *view,
                                                             int depth, bool backwards)
{
    /* Read forwards, a pixel's two bits have changed places. */
    const bool swapped = depth == 2 && !backwards;
    const wasm4_ink_t none = wasm4_ink(memory, 0), both = wasm4_ink(memory, 3);
    const wasm4_ink_t low = wasm4_ink(memory, swapped ? 2 : 1);
    const wasm4_ink_t high = wasm4_ink(memory, swapped ? 1 : 2);
    const int bits_down = view->step_down * depth, height = view->height;

    for (int done = 0; done < view->width; done += BAND_PX) {
        const int x = view->x + done, shift = 2 * (x & 3);
        const uint32_t band = (1u << 2 * int_min(BAND_PX, view->width - done)) - 1;
        uint8_t *to = memory + WASM4_FRAMEBUFFER + view->y * WASM4_ROW_BYTES + (x >> 2);
        const uint8_t *end = to + height * WASM4_ROW_BYTES;
        int bit = (view->first + (backwards ? -done : done)) * depth + (backwards ? depth - 1 : 0);

        for (; to != end; to += WASM4_ROW_BYTES, bit += bits_down) {
            const uint32_t bits = bits_from(memory, bit, backwards);
            const uint32_t lows = 3 * (depth == 1 ? spread(bits & 0xFFF) : bits & WASM4_LOW_BITS);
            uint32_t pixels = wasm4_pick(lows, low.pixels, none.pixels);
            uint32_t mask = wasm4_pick(lows, low.mask, none.mask);

            if (depth == 2) {
                const uint32_t highs = 3 * (bits >> 1 & WASM4_LOW_BITS);

                pixels = wasm4_pick(highs, wasm4_pick(lows, both.pixels, high.pixels), pixels);
                mask = wasm4_pick(highs, wasm4_pick(lows, both.mask, high.mask), mask);
            }
            wasm4_paint_word(to, pixels << shift, (mask & band) << shift);
        }
    }
}

/* For a sprite that is rotated, or that lies in the frame buffer, where the order matters: it goes
 * by the sprite's rows. */
static void draw_points(uint8_t *memory, const view_t *view, int depth, bool rotates)
{
    const uint32_t colors = wasm4_word_at(memory + WASM4_DRAW_COLORS);
    const int rows = rotates ? view->width : view->height;
    const int columns = rotates ? view->height : view->width;
    const int bits_along = (rotates ? view->step_down : view->step_right) * depth;
    const int screen_step = rotates ? WASM4_SIDE : 1, index_mask = (1 << depth) - 1;

    for (int row = 0; row < rows; row++) {
        const int first = view->first + row * (rotates ? view->step_right : view->step_down);
        int bit = first * depth + depth - 1;
        int at = view->y * WASM4_SIDE + view->x + row * (rotates ? 1 : WASM4_SIDE);

        for (const int end = at + columns * screen_step; at != end; at += screen_step) {
            const uint32_t color = colors >> 4 * (memory[bit >> 3] >> (~bit & 7) & index_mask) & 15;

            if (color != 0) {
                wasm4_paint_point(memory, at, 0, ((color - 1) & 3) * WASM4_LOW_BITS);
            }
            bit += bits_along;
        }
    }
}

/* Cuts a run of pixels to the screen, and returns how many it lost from its start. */
static inline int clip(int *at, int *length)
{
    const int lost = *at < 0 ? -*at : 0;

    *at += lost;
    *length = int_min(*length - lost, WASM4_SIDE - *at);
    return lost;
}

static inline bool shows(int at, int length)
{
    return length > 0 && at < WASM4_SIDE && at > -length;
}

void wasm4_blitSub(uint8_t *memory, uint32_t sprite, int x, int y, int width, int height,
                   int source_x, int source_y, int stride, uint32_t flags)
{
    const int depth = flags & WASM4_BLIT_2BPP ? 2 : 1;
    const bool rotates = flags & WASM4_BLIT_ROTATE;
    view_t view = {x, y, rotates ? height : width, rotates ? width : height, 0, 0, 0};

    if (!shows(view.x, view.width) || !shows(view.y, view.height)) {
        return;
    }
    const int lost_x = clip(&view.x, &view.width), lost_y = clip(&view.y, &view.height);
    /* A quarter turn to the left puts the sprite's right edge at the top. */
    const bool from_right = (bool)(flags & WASM4_BLIT_FLIP_X) != rotates;
    const bool from_bottom = flags & WASM4_BLIT_FLIP_Y;
    const int columns = rotates ? view.height : view.width,
              lost_columns = rotates ? lost_y : lost_x;
    const int rows = rotates ? view.width : view.height, lost_rows = rotates ? lost_x : lost_y;
    const int column =
        wasm4_sum(source_x, from_right ? width - lost_columns - columns : lost_columns);
    const int row = wasm4_sum(source_y, from_bottom ? height - lost_rows - rows : lost_rows);

    /* From here on, pixels are counted from the start of the memory. */
    const int64_t top = (int64_t)sprite * (8 / depth) + (int64_t)row * stride + column;
    const int64_t bottom = top + (int64_t)(rows - 1) * stride;
    const int64_t least = stride < 0 ? bottom : top, end = (stride < 0 ? top : bottom) + columns;
    if (least < 0 || end > WASM4_MEMORY_BYTES * 8 / depth) {
        wasm4_trap(memory, WASM4_TRAP_BOUNDS);
        return;
    }
    const int along = from_right ? -1 : 1, between = rows == 1 ? 0 : from_bottom ? -stride : stride;

    view.first = (int)(from_bottom ? bottom : top) + (from_right ? columns - 1 : 0);
    view.step_right = rotates ? between : along;
    view.step_down = rotates ? along : between;
    if (rotates || ((int)least * depth < 8 * (WASM4_FRAMEBUFFER + WASM4_FRAME_BYTES) &&
                    (int)end * depth > 8 * WASM4_FRAMEBUFFER)) {
        draw_points(memory, &view, depth, rotates);
    } else if (depth == 1) {
        from_right ? draw_bands(memory, &view, 1, true) : draw_bands(memory, &view, 1, false);
    } else {
        from_right ? draw_bands(memory, &view, 2, true) : draw_bands(memory, &view, 2, false);
    }
}

void wasm4_blit(uint8_t *memory, uint32_t sprite, int x, int y, int width, int height,
                uint32_t flags)
{
    wasm4_blitSub(memory, sprite, x, y, width, height, 0, 0, width, flags);
}
