/* asteroids.c - the game's table, and what a pause must keep. */
#include "asteroids_assets.h"
#include "games/asteroids/state.h"

_Static_assert(sizeof(asteroids_t) <= BOARD_ARENA_BYTES_MIN, "Asteroids must fit every board");

static bool is_on(const asteroids_t *game, const ui_screen_t *screen)
{
    return game->screens.current == screen;
}

static void light_led(void *state, game_io_t *io)
{
    const asteroids_t *game = state;

    io->led = is_on(game, &asteroids_result_screen) && game->world.outcome == WORLD_LOST;
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    asteroids_t *game = state;

    (void)how;
    game->board = io->board;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        game->scores[mode] = asteroids_scores_load(&io->saves, (game_mode_t)mode);
    }
    game->screens.on_enter = light_led;
    ui_screens_show(&game->screens, game, io, &asteroids_title_screen);
}

/* Enters the score so far, or the letters so far. False if that changes nothing. */
static bool enter_unfinished(const asteroids_t *game, const game_io_t *io, scores_t *scores)
{
    if (is_on(game, &asteroids_initials_screen) && !io->plays_as_1_0) {
        asteroids_scores_sign(scores, game->new_row, game->initials);
        return true;
    }
    return is_on(game, &asteroids_play_screen) && !io->plays_as_1_0 &&
           asteroids_scores_add(scores, game->world.score) != SCORES_UNRANKED;
}

/* A pause may end in Quit or a power cut, so the table is saved as if the game ended here. */
static void suspend(void *state, game_io_t *io)
{
    asteroids_t *game = state;
    scores_t scores = game->scores[game->mode];
    const bool differs = enter_unfinished(game, io, &scores);

    if (differs || game->saved_unfinished) {
        asteroids_scores_save(&scores, &io->saves, game->mode);
    }
    game->saved_unfinished = differs;
}

static void restart(void *state, game_io_t *io)
{
    asteroids_t *game = state;
    const bool has_played =
        is_on(game, &asteroids_play_screen) || is_on(game, &asteroids_result_screen);

    enter_unfinished(game, io, &game->scores[game->mode]);
    game->saved_unfinished = false;
    ui_screens_show(&game->screens, game, io,
                    has_played ? &asteroids_play_screen : &asteroids_title_screen);
}

static void update(void *state, game_io_t *io)
{
    ui_screens_update(&((asteroids_t *)state)->screens, state, io);
}

static void draw(const void *state, gfx_t *gfx)
{
    ui_screens_draw(&((const asteroids_t *)state)->screens, state, gfx);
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
    .suspend = suspend,
    .restart = restart,
};
