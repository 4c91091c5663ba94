/* board.h - what a game may know about the machine that it runs on. */
#ifndef KIT_BOARD_H
#define KIT_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "kit/base/rect.h"

enum {
    TICKS_PER_SECOND = 60,
    BOARD_WIDTH_MAX = 480,
    BOARD_HEIGHT_MAX = 272,
    BOARD_F407_ARENA_BYTES = 96 * 1024,
    BOARD_F429_ARENA_BYTES = 160 * 1024,
    BOARD_H7B3_ARENA_BYTES = 384 * 1024,
    BOARD_ARENA_BYTES_MIN = BOARD_F407_ARENA_BYTES,
    BOARD_ARENA_BYTES_MAX = BOARD_H7B3_ARENA_BYTES,
};

typedef struct {
    const char *id;
    const char *name;
    rect_t screen;        /* 320x240 or 480x272 */
    uint32_t arena_bytes; /* the memory that a game is lent */
    bool has_stick;       /* with the A and B buttons */
    bool has_touch;
    bool touch_needs_calibration;
    bool has_card_slot;
} board_t;

extern const board_t board_f407;
extern const board_t board_f429;
extern const board_t board_h7b3;
extern const board_t board_desktop; /* the H7B3's shape, with a stick as well */

/* NULL for an unknown id. */
const board_t *board_find(const char *id);

#endif
