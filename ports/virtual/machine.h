/* machine.h - a console whose devices are memory: the heart of the desktop program, the web page
 * and the tests. It is large, so keep it static or on the heap. */
#ifndef PORTS_VIRTUAL_MACHINE_H
#define PORTS_VIRTUAL_MACHINE_H

#include "console/console.h"
#include "console/script/script.h"
#include "kit/storage/ram_flash.h"
#include "ports/virtual/memory_display.h"
#include "ports/virtual/memory_store.h"

enum { MACHINE_DEFAULT_SEED = 1 };

typedef struct machine machine_t;

/* What a port adds to scripts. Each is optional. Text that one returns is the cause of an error. */
typedef struct {
    void *context;
    const char *(*started)(void *context);
    const char *(*after_tick)(void *context);
    const char *(*shot)(void *context, const char *path);
    const char *(*compare)(void *context, const char *name);
    const char *(*drop)(void *context, const char *path);
    /* Finds the file of an `install` or `cartridge` line, and makes `path` its path in the result.
     */
    const files_t *(*find_cartridge)(void *context, char path[SCRIPT_LINE_BYTES]);
} machine_hooks_t;

struct machine {
    /* A port may set these before the start. The board, seed, display and arena are filled in. */
    console_config_t config;
    machine_hooks_t hooks;
    const files_t *empty_slot; /* for want of config.card; the desktop of 1.0 had no slot then */
    bool verifying;            /* fail a tick whose picture differs from a full repaint */

    console_t console;
    memory_display_t screen;
    gfx_frame_stats_t frame; /* the last */
    struct {
        int item_count;
        uint8_t slots[(1 + LIST_SLOTS) * sizeof(item_t)];
        char text[LIST_TEXT_BYTES];
    } verified;             /* the display list that was last repainted in full */
    bool cartridge_differs; /* the last picture that a cartridge painted, from its own repaint */
    uint32_t ticks;
    memory_store_t cartridges;
    uint16_t cartridge_order[MEMORY_STORE_CARTRIDGES_MAX + CARD_CARTS_MAX];
    char first_game_id[CART_ID_BYTES];
    ram_flash_t flash;
    uint8_t flash_bytes[FLASH_SAVE_BYTES];
    _Alignas(8) uint8_t arena[BOARD_ARENA_BYTES_MAX];
    char cause[128];
};

/* With blank saves in `flash_bytes`. */
void machine_init(machine_t *machine, const game_t *const *games);

/* How many built-in games and cartridges have this id. */
int machine_count_games(const machine_t *machine, const char *id);

/* Switches on, or off and on again, and draws the first frame. */
const char *machine_start(machine_t *machine, const script_setup_t *setup);

/* Up to `slices` of thinking, an update and a frame. A full display list is an error. */
const char *machine_tick(machine_t *machine, const input_record_t *input, uint32_t slices);

void machine_think(machine_t *machine, uint32_t slices);

/* Plays scripts on the machine. The caller sets `out` and `errors`. */
script_target_t machine_script_target(machine_t *machine);

#endif
