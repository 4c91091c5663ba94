/* asteroids.c - the game's table, and the state machine over its screens. */
#include "asteroids_assets.h"
#include "games/asteroids/state.h"

_Static_assert(sizeof(asteroids_t) <= BOARD_ARENA_BYTES_MIN, "Asteroids must fit every board");

static const asteroids_screen_t *const screens[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &asteroids_title_screen,   [SCREEN_PLAY] = &asteroids_play_screen,
    [SCREEN_RESULT] = &asteroids_result_screen, [SCREEN_INITIALS] = &asteroids_initials_screen,
    [SCREEN_SCORES] = &asteroids_scores_screen,
};

static void enter(asteroids_t *game, game_io_t *io, screen_id_t screen)
{
    game->screen = screen;
    game->screen_ticks = 0;
    io->led = screen == SCREEN_RESULT && game->world.outcome == WORLD_LOST;
    ui_menu_open(&game->menu, io); /* which also swallows whatever is still held */
    screens[screen]->enter(game, io);
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    asteroids_t *game = state;

    (void)how;
    game->board = io->board;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        game->scores[mode] = asteroids_scores_load(&io->saves, (game_mode_t)mode);
    }
    enter(game, io, SCREEN_TITLE);
}

static void restart(void *state, game_io_t *io)
{
    asteroids_t *game = state;
    const bool has_played = game->screen == SCREEN_PLAY || game->screen == SCREEN_RESULT;

    enter(game, io, has_played ? SCREEN_PLAY : SCREEN_TITLE);
}

static void update(void *state, game_io_t *io)
{
    asteroids_t *game = state;
    const screen_id_t next = screens[game->screen]->update(game, io);

    game->screen_ticks++;
    if (next != game->screen) {
        enter(game, io, next);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const asteroids_t *game = state;

    screens[game->screen]->draw(game, gfx);
}

#define AIM_OF_THE_GAME                                                                            \
    "Break every rock and touch none. What leaves one edge comes back at the other. In Classic, "  \
    "a shot costs 1 and a hit earns 10."

const game_t asteroids_game = {
    .id = "asteroids",
    .title = "Asteroids",
    .tagline = "Break the rocks",
    .icon = &asteroids_icon,
    .color = COLOR(0x7A5CFF),
    .stick_help = "Push the stick the way you want to face.\n"
                  "Press A to fire. Hold B to thrust.\n\n" AIM_OF_THE_GAME,
    .touch_help = "Tap to fire that way.\n"
                  "Hold a finger near the ship to turn it.\n"
                  "Hold it outside the dots to thrust there.\n\n" AIM_OF_THE_GAME,
    .state_bytes = sizeof(asteroids_t),
    .start = start,
    .update = update,
    .draw = draw,
    .restart = restart,
};
