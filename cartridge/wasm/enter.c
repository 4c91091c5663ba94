/* The console as a game sees it from inside a cartridge. The build names the game's table. */
#include <string.h>

#include "cartridge/wasm/module.h"
#include "kit/audio/mixer.h"

enum { QUIET_VOLUME = MIXER_VOLUME_MAX / 2 };
_Static_assert(BOUNDARY_HEADROOM == 2 * 2, "the mixer squares its volume");

static const game_t *const game = &DISCADE_GAME_TABLE;
static boundary_t boundary;
static _Alignas(8) uint8_t arena[BOARD_ARENA_BYTES_MAX];
static int16_t samples[BOUNDARY_SAMPLES_MAX];
static board_t board;
static mixer_t mixer;
static game_io_t io;

static void discard(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
}

static void announce(void *context, const char *text, size_t length)
{
    (void)context;
    discade_ask(ASK_ANNOUNCE, (uintptr_t)text, length, 0, 0);
}

static boundary_text_t text_of(const char *text)
{
    return (boundary_text_t){(uintptr_t)text, text != NULL ? strlen(text) : 0};
}

static uint32_t say_hello(void)
{
    boundary.about = (boundary_about_t){.version = BOUNDARY_VERSION,
                                        .pixels_at = (uintptr_t)discade_picture_pixels(),
                                        .samples_at = (uintptr_t)samples,
                                        .can_restart = game->restart != NULL,
                                        .can_open = game->open != NULL,
                                        .stick_help = text_of(game->stick_help),
                                        .touch_help = text_of(game->touch_help),
                                        .file_endings = text_of(game->file_endings)};
    return (uintptr_t)&boundary;
}

static void start(game_start_t how)
{
    const boundary_board_t *told = &boundary.board;
    const board_t *known = board_find(told->id);

    board = (board_t){.id = told->id,
                      .name = told->name,
                      .screen = rect_at(0, 0, told->width, told->height),
                      .arena_bytes = told->arena_bytes,
                      .has_stick = told->has_stick,
                      .has_touch = told->has_touch,
                      .touch_needs_calibration = told->touch_needs_calibration,
                      .has_card_slot = told->has_card_slot};
    /* A game may compare the pointer with one of the kit's boards. */
    io.board = known != NULL && known->screen.width == told->width ? known : &board;
    io.audio = &mixer;
    io.card = boundary.io.has_card ? discade_files(PLACE_CARD) : NULL;
    io.serial = (text_sink_t){.write = discard}; /* only a board has a serial port */
    io.announcer = (text_sink_t){.write = announce};
    memset(arena, 0, sizeof arena);
    memset(&mixer, 0, sizeof mixer);
    mixer_set_volume(&mixer, QUIET_VOLUME);
    discade_picture_open(board.screen);
    game->start(arena, &io, how);
}

static uint32_t obey(boundary_entry_t entry, uint32_t argument)
{
    switch (entry) {
    case ENTER_HELLO:
        return say_hello();
    case ENTER_START:
        start((game_start_t)argument);
        break;
    case ENTER_UPDATE:
        mixer_tick_game(&mixer);
        game->update(arena, &io);
        break;
    case ENTER_THINK:
        return game->think != NULL && game->think(arena, &io);
    case ENTER_SUSPEND:
        mixer_pause_game(&mixer);
        if (game->suspend != NULL) {
            game->suspend(arena, &io);
        }
        break;
    case ENTER_RESTART:
        game->restart(arena, &io);
        break;
    case ENTER_OPEN:
        game->open(arena, &io, discade_files((boundary_place_t)argument), boundary.path);
        break;
    case ENTER_DRAW:
        boundary.frame = discade_picture_draw(game, arena, argument != 0);
        break;
    case ENTER_LISTEN:
        discade_picture_tell(game, arena);
        break;
    case ENTER_MIX:
        mixer_render(&mixer, samples, argument);
        break;
    }
    return 0;
}

__attribute__((export_name("discade_enter"))) uint32_t discade_enter(boundary_entry_t entry,
                                                                     uint32_t argument);

uint32_t discade_enter(boundary_entry_t entry, uint32_t argument)
{
    boundary_io_t *shared = &boundary.io;

    io.input = shared->input;
    io.tick = shared->tick;
    io.random.state = shared->random;
    io.card_present = shared->card_present;
    io.plays_as_1_0 = shared->plays_as_1_0;
    io.led = shared->led;
    io.wants_text = shared->wants_text;

    const uint32_t answer = obey(entry, argument);

    shared->input = io.input;
    shared->random = io.random.state;
    shared->led = io.led;
    shared->wants_text = io.wants_text;
    return answer;
}
