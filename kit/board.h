/* board.h - what a game may know about the machine that it runs on. */
#ifndef KIT_BOARD_H
#define KIT_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "kit/base/rect.h"

enum {
    TICKS_PER_SECOND = 60,
    /* Every board is within these, so a game can count on them. */
    BOARD_WIDTH_MAX = 480,
    BOARD_HEIGHT_MAX = 272,
    BOARD_ARENA_BYTES_MIN = 96 * 1024,
    BOARD_ARENA_BYTES_MAX = 384 * 1024,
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
    const char *sound_outputs[2]; /* their names, if the owner has to say which one is wired */
} board_t;

/* The build makes this: board_<id> and BOARD_<ID>_ARENA_BYTES for each board. */
#include "kit/base/linkage.h"
#include "kit/board_list.h"

KIT_BEGIN_C

extern const board_t board_desktop; /* the largest shape, with every kind of input */

/* Each real board, from 0 on, and then NULL. */
const board_t *board_by_index(int index);

/* NULL for an unknown id. */
const board_t *board_find(const char *id);

KIT_END_C

#endif
