/* game.h - a game is one const table of functions. Include this, and you have the whole kit.
 *
 * The console lends the game an arena, zeroed before `start`: keep all state there, and none in
 * globals. Sixty times a second it calls `update`, then usually `draw`. Take time, input and chance
 * from `io`; a recording then gives the same pixels on every target. */
#ifndef KIT_GAME_H
#define KIT_GAME_H

#include "kit/audio/audio.h"
#include "kit/base/maths.h"
#include "kit/base/pack.h"
#include "kit/base/random.h"
#include "kit/base/text.h"
#include "kit/board.h"
#include "kit/gfx/gfx.h"
#include "kit/input/input.h"
#include "kit/io.h"
#include "kit/storage/files.h"
#include "kit/storage/saves.h"
#include "kit/ui/ui.h"

/* While a game has a record under this key, the launcher offers "Continue". */
enum { GAME_KEY_PROGRESS = 0 };

typedef enum { GAME_START_FRESH, GAME_START_CONTINUE } game_start_t;

/* A command that a game adds to the serial shell. Typing its name starts the game, which is then
 * given that line and every later byte, and answers through io->serial. */
typedef struct {
    const char *name;
    const char *help;
    /* False while the game cannot take a byte yet; it is offered again later. */
    bool (*ready)(const void *state);
    /* Returning false hands the port back to the shell. */
    bool (*receive)(void *state, game_io_t *io, char byte);
} game_command_t;

typedef struct {
    const char *id; /* lower case; it names the game's saves, so it never changes */
    const char *title;
    /* The next five may be left out. */
    const char *tagline;    /* a few words under the title */
    const sprite_t *icon;   /* 64x64 */
    color_t color;          /* tints the game's card in the launcher */
    const char *stick_help; /* "How to play", for each kind of board; '\n' starts a paragraph */
    const char *touch_help;
    uint32_t state_bytes; /* the least arena that the game needs */

    void (*start)(void *state, game_io_t *io, game_start_t how);
    void (*update)(void *state, game_io_t *io);
    /* Describes the whole picture, back to front. It may be skipped, or called twice. */
    void (*draw)(const void *state, gfx_t *gfx);

    /* The rest is optional. */

    /* Does one slice of long work, about 100,000 instructions, and returns true; or returns false,
     * having changed nothing, when there is none. Runs between ticks, as often as there is time. */
    bool (*think)(void *state, game_io_t *io);
    /* Called when the game is paused or left: save what must survive a power cut. */
    void (*suspend)(void *state, game_io_t *io);
    /* "Restart" in the pause menu: plays the same mode again. Without it, `start` runs anew. */
    void (*restart)(void *state, game_io_t *io);
    /* Opens a file that was dropped on the console. `files` stays valid while the game runs. */
    void (*open)(void *state, game_io_t *io, const files_t *files, const char *path);
    const char *file_endings; /* those that `open` takes, such as ".pgn .fen" */
    const game_command_t *command;
} game_t;

/* The build names the game's table, which C++ would otherwise keep to its own file. */
#ifdef DISCADE_GAME_TABLE
extern const game_t DISCADE_GAME_TABLE;
#endif

#endif
