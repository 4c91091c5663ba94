#include "kit/board.h"

#include <stddef.h>

#include "kit/base/maths.h"
#include "kit/base/text.h"

#define DEFINE(ID, NAME, WIDTH, HEIGHT, ARENA, STICK, TOUCH, CALIBRATION, CARD, SOUND,             \
               OTHER_SOUND, MODEL)                                                                 \
    _Static_assert((WIDTH) <= BOARD_WIDTH_MAX && (HEIGHT) <= BOARD_HEIGHT_MAX &&                   \
                       (int)(ARENA) >= BOARD_ARENA_BYTES_MIN &&                                    \
                       (int)(ARENA) <= BOARD_ARENA_BYTES_MAX,                                      \
                   "the screen or arena of " #ID " is outside the limits of kit/board.h");         \
    const board_t board_##ID = {                                                                   \
        .id = #ID,                                                                                 \
        .name = (NAME),                                                                            \
        .screen = {0, 0, WIDTH, HEIGHT},                                                           \
        .arena_bytes = (ARENA),                                                                    \
        .has_stick = (STICK),                                                                      \
        .has_touch = (TOUCH),                                                                      \
        .touch_needs_calibration = (CALIBRATION),                                                  \
        .has_card_slot = (CARD),                                                                   \
        .sound_outputs = {SOUND, OTHER_SOUND},                                                     \
    };
BOARD_LIST(DEFINE)

const board_t board_desktop = {
    .id = "desktop",
    .name = "Desktop",
    .screen = {0, 0, BOARD_WIDTH_MAX, BOARD_HEIGHT_MAX},
    .arena_bytes = BOARD_ARENA_BYTES_MAX,
    .has_stick = true,
    .has_touch = true,
    .has_card_slot = true,
};

#define ADDRESS(ID, ...) &board_##ID,
static const board_t *const boards[] = {BOARD_LIST(ADDRESS)};

const board_t *board_by_index(int index)
{
    return index >= 0 && index < COUNT_OF(boards) ? boards[index] : NULL;
}

const board_t *board_find(const char *id)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        if (text_equal(boards[i]->id, id)) {
            return boards[i];
        }
    }
    return text_equal(board_desktop.id, id) ? &board_desktop : NULL;
}
