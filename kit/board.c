#include "kit/board.h"

#include <stddef.h>

#include "kit/base/maths.h"
#include "kit/base/text.h"

const board_t board_f407 = {
    .id = "f407",
    .name = "STM32F407 handheld",
    .screen = {0, 0, 320, 240},
    .arena_bytes = BOARD_F407_ARENA_BYTES,
    .has_stick = true,
};

const board_t board_f429 = {
    .id = "f429",
    .name = "STM32F429I-DISC1",
    .screen = {0, 0, 320, 240},
    .arena_bytes = BOARD_F429_ARENA_BYTES,
    .has_touch = true,
    .touch_needs_calibration = true,
};

const board_t board_h7b3 = {
    .id = "h7b3",
    .name = "STM32H7B3I-DK",
    .screen = {0, 0, 480, 272},
    .arena_bytes = BOARD_H7B3_ARENA_BYTES,
    .has_touch = true,
    .has_card_slot = true,
};

const board_t board_desktop = {
    .id = "desktop",
    .name = "Desktop",
    .screen = {0, 0, 480, 272},
    .arena_bytes = BOARD_H7B3_ARENA_BYTES,
    .has_stick = true,
    .has_touch = true,
    .has_card_slot = true,
};

const board_t *board_find(const char *id)
{
    static const board_t *const boards[] = {&board_f407, &board_f429, &board_h7b3, &board_desktop};

    for (int i = 0; i < COUNT_OF(boards); i++) {
        if (text_equal(boards[i]->id, id)) {
            return boards[i];
        }
    }
    return NULL;
}
