/* wick.c - the game's table. Wick is a small flame who runs to light nine beacons. */
#include "games/wick/state.h"
#include "wick_assets.h"

_Static_assert(sizeof(wick_t) <= BOARD_ARENA_BYTES_MIN, "Wick must fit every board");

enum { MUSIC_VOLUME = 70 };

int wick_next_level(const wick_t *game)
{
    int level = 0;

    while (level < LEVEL_COUNT && game->best_ticks[level] > 0) {
        level++;
    }
    return level;
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    wick_t *game = state;

    /* A panel that needs calibration is a resistive one, which feels only one finger. */
    game->auto_run =
        saves_read_number(&io->saves, KEY_AUTO_RUN, io->board->touch_needs_calibration);
    music_set_volume(io->audio, MUSIC_VOLUME);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        wick_run_load(&game->ghost, &io->saves, KEY_FIRST_BEST + level);
        game->best_ticks[level] = game->ghost.ticks;
    }
    const bool goes_on =
        how == GAME_START_CONTINUE && wick_run_load(&game->run, &io->saves, GAME_KEY_PROGRESS);

    ui_screens_show(&game->screens, game, io, goes_on ? wick_resume(game, io) : &wick_title_screen);
}

/* After the pause he waits for a press, as he does at the start. */
static void suspend(void *state, game_io_t *io)
{
    wick_t *game = state;

    if (game->screens.current == &wick_play_screen && game->world.won_ticks == 0) {
        wick_run_save(&game->run, &io->saves, GAME_KEY_PROGRESS);
        ui_screens_show(&game->screens, game, io, &wick_ready_screen);
    }
}

static void restart(void *state, game_io_t *io)
{
    wick_t *game = state;
    const ui_screen_t *screen = game->screens.current;
    const bool is_in_menus = screen == &wick_title_screen || screen == &wick_levels_screen;

    ui_screens_show(&game->screens, game, io,
                    is_in_menus ? &wick_title_screen : wick_begin(game, io, game->run.level));
}

static void update(void *state, game_io_t *io)
{
    wick_t *game = state;

    game->by_touch = io->input.by_touch || !io->board->has_stick;
    ui_screens_update(&game->screens, game, io);
}

static void draw(const void *state, gfx_t *gfx)
{
    ui_screens_draw(&((const wick_t *)state)->screens, state, gfx);
}

#define AIM_OF_THE_GAME                                                                            \
    "Run to the beacon. Sparks make you faster. Land on creatures, unless they have spines or "    \
    "fins. If you go out, you start again at the last lantern."

const game_t wick_game = {
    .id = "wick",
    .title = "Wick",
    .tagline = "Light the beacons",
    .icon = &wick_icon,
    .color = COLOR(0xFF7A3C),
    .stick_help = "Push the stick to run.\n"
                  "Press A to jump, and hold it to go higher.\n\n" AIM_OF_THE_GAME,
    .touch_help =
        "Touch to jump, and hold to go higher.\n"
        "Steer with the two pads. With Auto-run, one finger is enough.\n\n" AIM_OF_THE_GAME,
    .state_bytes = sizeof(wick_t),
    .start = start,
    .update = update,
    .draw = draw,
    .suspend = suspend,
    .restart = restart,
};
