#include "ports/virtual/memory_display.h"

#include <assert.h>
#include <string.h>

#include "kit/base/crc32.h"
#include "kit/base/maths.h"

static void open_window(void *context, int x, int y, int width, int height)
{
    memory_display_t *memory = context;

    assert(x >= 0 && x + width <= memory->display.width);
    assert(y >= 0 && y + height <= memory->display.height);
    memory->window =
        rect_at(int_wrap(x - memory->first_column, memory->display.width), y, width, height);
    assert(rect_right(memory->window) <= memory->display.width);
}

static void write_rows(void *context, const uint16_t *pixels, int rows)
{
    memory_display_t *memory = context;
    rect_t *window = &memory->window;
    const int last = memory->display.width * memory->display.height - 1;

    assert(rows <= window->height);
    for (; rows > 0; rows--, window->y++, window->height--, pixels += window->width) {
        const int first = window->y * memory->display.width + window->x;
        if (!memory->turned) {
            memcpy(&memory->pixels[first], pixels, (size_t)window->width * sizeof *pixels);
            continue;
        }
        for (int x = 0; x < window->width; x++) {
            memory->pixels[last - first - x] = pixels[x];
        }
    }
}

static void end_frame(void *context)
{
    ((memory_display_t *)context)->frames_shown++;
}

static void set_turned(void *context, bool turned)
{
    ((memory_display_t *)context)->turned = turned;
}

/* The pixels stay in the order of the picture, so they go round. */
static void set_first_column(void *context, int column)
{
    memory_display_t *memory = context;
    const int width = memory->display.width;
    const int moved = column - memory->first_column;
    const size_t leaving = (size_t)int_wrap(memory->turned ? -moved : moved, width);
    uint16_t kept[BOARD_WIDTH_MAX];

    for (int y = 0; y < memory->display.height; y++) {
        uint16_t *row = &memory->pixels[y * width];

        memcpy(kept, row, leaving * sizeof *row);
        memmove(row, row + leaving, ((size_t)width - leaving) * sizeof *row);
        memcpy(row + width - leaving, kept, leaving * sizeof *row);
    }
    memory->first_column = column;
}

const display_t *memory_display_open(memory_display_t *memory, rect_t screen)
{
    memory->display = (display_t){
        .context = memory,
        .width = screen.width,
        .height = screen.height,
        .strips = {memory->strips[0], memory->strips[1]},
        .open_window = open_window,
        .write_rows = write_rows,
        .end_frame = end_frame,
        .set_turned = set_turned,
        .set_first_column = set_first_column,
    };
    return &memory->display;
}

uint32_t memory_display_hash(const memory_display_t *memory)
{
    const int count = memory->display.width * memory->display.height;
    return crc32_add(0, memory->pixels, (size_t)count * sizeof memory->pixels[0]);
}
