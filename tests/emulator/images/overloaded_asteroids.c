/* Asteroids under a load that no script could reach on a board, where it cannot see the rocks. */
#include "games/asteroids/state.h"
#include "ports/games.h"
#include "tests/asteroids/overload.h"

static void start(void *state, game_io_t *io, game_start_t how)
{
    asteroids_game.start(state, io, how);
}

static void update(void *state, game_io_t *io)
{
    asteroids_t *game = state;

    if (game->screens.current == &asteroids_play_screen) {
        overload(&game->world, (int)game->screens.ticks);
    }
    asteroids_game.update(state, io);
}

static void draw(const void *state, gfx_t *gfx)
{
    asteroids_game.draw(state, gfx);
}

static const game_t overloaded_game = {
    .id = "asteroids",
    .title = "Asteroids",
    .state_bytes = sizeof(asteroids_t),
    .start = start,
    .update = update,
    .draw = draw,
};

const game_t *const port_games[] = {&overloaded_game, NULL};
