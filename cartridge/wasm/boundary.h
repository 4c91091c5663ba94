/* boundary.h - all that passes between a cartridge's WebAssembly and the console that runs it.
 *
 * The module holds the game and the kit, renderer and mixer included. It exports `memory`,
 * `_initialize` and `discade_enter(entry, argument)`, and imports `discade.ask(request, a, b, c,
 * d)`. All of those are 32-bit numbers, and no answer is negative.
 *
 * Cartridges in players' hands depend on this file, so it only grows: a new entry, request or field
 * goes last, and raises BOUNDARY_VERSION. */
#ifndef CARTRIDGE_WASM_BOUNDARY_H
#define CARTRIDGE_WASM_BOUNDARY_H

#include <stdint.h>

#include "kit/input/input.h"

enum {
    BOUNDARY_VERSION = 1,
    BOUNDARY_BLOCK_BYTES = 8192, /* the most that a request moves; longer text is cut */
    BOUNDARY_SAMPLES_MAX = 1024,
    BOUNDARY_HEADROOM = 4, /* samples are this much too quiet, so that loud sums are not clipped */
};

/* What the console calls, with the argument and the answer of each. */
typedef enum {
    ENTER_HELLO, /* -> the address of the boundary_t. The console then fills in its board. */
    ENTER_START, /* game_start_t; it may come again, after the game was left */
    ENTER_UPDATE,
    ENTER_THINK, /* -> whether it did any work */
    ENTER_SUSPEND,
    ENTER_RESTART,
    ENTER_OPEN,   /* boundary_place_t, of the file in `path` */
    ENTER_DRAW,   /* whether to check the picture against a full repaint */
    ENTER_LISTEN, /* the game draws, and its words and controls come back as requests */
    ENTER_MIX,    /* a count of samples */
} boundary_entry_t;

/* What the module asks for. Text and data are an address in `a` and a size in `b`. */
typedef enum {
    ASK_FAIL,     /* text: ends the game */
    ASK_LOG,      /* text */
    ASK_ANNOUNCE, /* text */

    ASK_WORDS,       /* text */
    ASK_CONTROL,     /* text, the address of a rect_t, focused */
    ASK_DESCRIPTION, /* text */
    ASK_COVER_CONTROLS,

    /* As in saves.h, with the key in `c`. */
    ASK_SAVES_READ,         /* data -> 0, or 1 + version + 256 * size */
    ASK_SAVES_WRITE,        /* data, key, version */
    ASK_SAVES_READ_NUMBER,  /* the address of the number, which holds `otherwise` */
    ASK_SAVES_WRITE_NUMBER, /* the number */
    ASK_SAVES_EXISTS,
    ASK_SAVES_IS_NEWER, /* `than` in `d` */
    ASK_SAVES_REMOVE,   /* the version in `d` */
    ASK_SAVES_MAKE_ROOM,

    /* As in files.h, with the boundary_place_t in `d`. Each answers a files_status_t. */
    ASK_FILES_OPEN_FOLDER, /* text */
    ASK_FILES_NEXT_ENTRY,  /* the address of a files_entry_t */
    ASK_FILES_OPEN,        /* text, the address of the size */
    ASK_FILES_READ,        /* data, the address of the offset, which becomes the count */
    ASK_FILES_CREATE,      /* text */
    ASK_FILES_WRITE,       /* data */
    ASK_FILES_COMMIT,
    ASK_FILES_BE_BRIEF,
    ASK_FILES_FIND_ROOM,

    ASK_KINDS,
} boundary_request_t;

typedef enum { PLACE_CARD, PLACE_DROPPED } boundary_place_t;

typedef struct {
    uint32_t at, bytes; /* at 0 there is none */
} boundary_text_t;

/* The module fills this in, for ENTER_HELLO. */
typedef struct {
    uint32_t version;
    uint32_t pixels_at;  /* the picture: RGB565, in rows as wide as the board's screen */
    uint32_t samples_at; /* what ENTER_MIX makes: 16 bits each */
    uint32_t can_restart, can_open;
    boundary_text_t stick_help, touch_help, file_endings;
} boundary_about_t;

typedef struct {
    char id[16], name[48];
    uint16_t width, height;
    uint32_t arena_bytes;
    uint8_t has_stick, has_touch, touch_needs_calibration, has_card_slot;
} boundary_board_t;

/* Goes in before every entry, and comes back after those that give the game its `io`. */
typedef struct {
    uint64_t random;
    uint32_t tick;
    uint8_t has_card, card_present, plays_as_1_0, led, wants_text, unused[3];
    input_t input;
} boundary_io_t;

/* The module fills this in, for ENTER_DRAW. */
typedef struct {
    uint16_t first_row, end_row; /* of the picture, around all that has changed */
    uint16_t dropped_items;
    uint16_t differs_from_repaint;
} boundary_frame_t;

typedef struct {
    boundary_about_t about;
    boundary_board_t board;
    boundary_frame_t frame;
    boundary_io_t io;
    char path[512];
} boundary_t;

#endif
