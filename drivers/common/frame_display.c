#include "drivers/common/frame_display.h"

static int line_pixels(const frame_display_t *screen)
{
    return screen->config.portrait_panel ? screen->config.height : screen->config.width;
}

/* Where a pixel of the picture lies in a frame buffer. */
static int index_of(const frame_display_t *screen, int x, int y)
{
    const int width = screen->config.width, height = screen->config.height;
    const int upright = screen->config.portrait_panel ? x * height + height - 1 - y : y * width + x;
    return screen->turned ? width * height - 1 - upright : upright;
}

static int16_t least(int a, int b)
{
    return (int16_t)(a < b ? a : b);
}

static int16_t most(int a, int b)
{
    return (int16_t)(a > b ? a : b);
}

static void note_change(frame_display_t *screen, int x, int y, int width, int height)
{
    const int line = line_pixels(screen);
    const int a = index_of(screen, x, y), b = index_of(screen, x + width - 1, y + height - 1);
    const frame_block_t block = {least(a % line, b % line), least(a / line, b / line),
                                 most(a % line + 1, b % line + 1),
                                 most(a / line + 1, b / line + 1)};
    if (screen->change_count < FRAME_CHANGES_MAX) {
        screen->changes[screen->change_count++] = block;
        return;
    }
    frame_block_t *last = &screen->changes[FRAME_CHANGES_MAX - 1];
    *last = (frame_block_t){least(last->left, block.left), least(last->top, block.top),
                            most(last->right, block.right), most(last->bottom, block.bottom)};
}

static void finish_copy(frame_display_t *screen)
{
    screen->timeouts += !screen->config.hardware->wait_copied();
}

static void begin_frame(frame_display_t *screen)
{
    const frame_display_config_t *config = &screen->config;
    const int line = line_pixels(screen);
    screen->timeouts += !config->hardware->wait_shown();
    for (int i = 0; i < screen->change_count; i++) {
        const frame_block_t block = screen->changes[i];
        const int start = block.top * line + block.left;
        config->hardware->copy(config->frames[screen->hidden] + start, line,
                               config->frames[!screen->hidden] + start, line,
                               block.right - block.left, block.bottom - block.top);
        finish_copy(screen);
    }
    screen->change_count = 0;
    screen->drawing = true;
}

static void open_window(void *context, int x, int y, int width, int height)
{
    frame_display_t *screen = context;
    if (!screen->drawing) {
        /* What the last frame changed need not be copied if this one covers it all. */
        if (width == screen->config.width && height == screen->config.height) {
            screen->change_count = 0;
        }
        begin_frame(screen);
    }
    note_change(screen, x, y, width, height);
    screen->x = x;
    screen->y = y;
    screen->width = width;
}

/* As many as a strip has rows, when it is as wide as the screen. */
enum { GROUP_PIXELS = 8 };
typedef uint32_t __attribute__((may_alias)) pixel_pair_t;

/* As copy_turned, for runs of GROUP_PIXELS that start on a word. Each store takes two pixels. */
static void copy_groups(uint16_t *to, int to_pitch, const uint16_t *from, int from_step,
                        int from_pitch, int groups)
{
    for (int group = 0; group < groups; group++) {
        volatile pixel_pair_t *out = (void *)(to + group * to_pitch);
        const uint16_t *in = from + group * from_pitch;
#pragma GCC unroll 4
        for (int i = 0; i < GROUP_PIXELS; i += 2) {
            *out++ = in[i * from_step] | (uint32_t)in[(i + 1) * from_step] << 16;
        }
    }
}

/* Writes `lines` runs of `length` neighbouring pixels, as SDRAM likes them, fetching each pixel
 * from wherever the turn puts it. */
static void copy_turned(uint16_t *to, int to_pitch, const uint16_t *from, int from_step,
                        int from_pitch, int length, int lines)
{
    if (length == GROUP_PIXELS && (uintptr_t)to % sizeof(pixel_pair_t) == 0 && to_pitch % 2 == 0) {
        copy_groups(to, to_pitch, from, from_step, from_pitch, lines);
        return;
    }
    for (int line = 0; line < lines; line++) {
        /* Volatile keeps the stores 16 bits wide: SDRAM is device memory, and must be aligned. */
        volatile uint16_t *out = to + line * to_pitch;
        int at = line * from_pitch;
        int left = length;
        for (; left >= 4; left -= 4, out += 4, at += 4 * from_step) {
            out[0] = from[at];
            out[1] = from[at + from_step];
            out[2] = from[at + 2 * from_step];
            out[3] = from[at + 3 * from_step];
        }
        for (; left > 0; left--, at += from_step) {
            *out++ = from[at];
        }
    }
}

static void write_rows(void *context, const uint16_t *pixels, int rows)
{
    frame_display_t *screen = context;
    const int x = screen->x, y = screen->y, width = screen->width, line = line_pixels(screen);
    const int last_x = x + width - 1, last_y = y + rows - 1;
    const uint16_t *last_row = pixels + (rows - 1) * width;
    uint16_t *frame = screen->config.frames[screen->hidden];

    finish_copy(screen);
    if (screen->config.portrait_panel && screen->turned) {
        copy_turned(frame + index_of(screen, x, y), -line, pixels, width, 1, rows, width);
    } else if (screen->config.portrait_panel) {
        copy_turned(frame + index_of(screen, x, last_y), line, last_row, -width, 1, rows, width);
    } else if (screen->turned) {
        copy_turned(frame + index_of(screen, last_x, y), -line, pixels + width - 1, -1, width,
                    width, rows);
    } else {
        screen->config.hardware->copy(frame + index_of(screen, x, y), line, pixels, width, width,
                                      rows);
    }
    screen->y += rows;
}

static void end_frame(void *context)
{
    frame_display_t *screen = context;
    if (!screen->drawing) {
        return;
    }
    finish_copy(screen);
    screen->config.hardware->show(screen->config.frames[screen->hidden]);
    screen->hidden = !screen->hidden;
    screen->drawing = false;
}

static void set_turned(void *context, bool turned)
{
    frame_display_t *screen = context;
    screen->turned = turned;
}

const display_t *frame_display_init(frame_display_t *screen, const frame_display_config_t *config)
{
    *screen = (frame_display_t){
        .display = {.context = screen,
                    .width = config->width,
                    .height = config->height,
                    .strips = {config->strips[0], config->strips[1]},
                    .open_window = open_window,
                    .write_rows = write_rows,
                    .end_frame = end_frame,
                    .set_turned = set_turned},
        .config = *config,
        .hidden = 1,
    };
    return &screen->display;
}
