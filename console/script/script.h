/* script.h - plays a script or a recording (docs/making-games/formats.md) on a target: a console in
 * this program, or a board in the emulator. A function that can fail returns NULL, or the cause. */
#ifndef CONSOLE_SCRIPT_SCRIPT_H
#define CONSOLE_SCRIPT_SCRIPT_H

#include "console/backup.h"
#include "console/screen_reader.h"
#include "devices/input_record.h"
#include "kit/board.h"

enum {
    SCRIPT_LINE_BYTES = 1024,
    SCRIPT_WORDS_BYTES = 4096,
    SCRIPT_NESTING_MAX = 8,
    SCRIPT_REPEATS_MAX = 10000,
    SCRIPT_PRESS_TICKS = 4, /* `press` and `tap` are down for this long, then up for as long */
    SCRIPT_PATIENCE_TICKS = 600,
    SCRIPT_DEFAULT_SLICES = 14,
};

/* How the console starts. A script's opening lines may change it. */
typedef struct {
    const board_t *board;
    uint32_t seed;
    char game_id[32];
    bool calibrate;
    bool card_present;
    bool plays_as_1_0;
    bool board_fixed, seed_fixed; /* by a flag or a line: a different one is an error */
} script_setup_t;

typedef struct {
    void *context;

    /* Before `start`: the run keeps its saves apart from the player's, starting with none. */
    const char *(*forget_saves)(void *context);
    /* Before `start`: stores all of the records, or none. */
    const char *(*save)(void *context, const backup_t *backup);
    /* Before `start`: the console has this cartridge from the start. May be NULL. */
    const char *(*cartridge)(void *context, const char *path);
    /* Once, before any of the calls below. */
    const char *(*start)(void *context, const script_setup_t *setup);

    /* Holds this input for `ticks` ticks, with up to `slices` of thinking before each. */
    const char *(*run)(void *context, const input_record_t *input, uint32_t slices, uint32_t ticks);
    /* Ticks so far. They may pass during the calls below as well. */
    uint32_t (*ticks)(void *context);
    const char *(*words)(void *context, const text_sink_t *out);
    const char *(*find)(void *context, const char *label, screen_search_t *search);
    /* Of the finished frame. A recording keeps a `hash` line at this tick. */
    const char *(*hash)(void *context, uint32_t *crc);
    const char *(*shot)(void *context, const char *path);
    /* With the picture of this name that is kept beside the script. */
    const char *(*compare)(void *context, const char *name);

    /* The target's own commands, each a name and the rest of its line. May be NULL. */
    const char *const *command_names; /* ends in NULL */
    const char *(*command)(void *context, const char *name, const char *argument);
    /* Before anything is played: judges a line of its own, or a `game` line. May be NULL. */
    const char *(*check)(void *context, const char *name, const char *argument);

    uint32_t poll_ticks; /* between looks at the screen while waiting for it; 0 means 1 */
    text_sink_t out;     /* for `text` and `hash` */
    text_sink_t errors;  /* "<name>:<line>: <cause>" */
} script_target_t;

/* Checks every line, then plays them. False, with the cause in `errors`, at the first failure. */
bool script_play(const script_target_t *target, script_setup_t setup, const char *name,
                 const char *text, size_t size);

#endif
