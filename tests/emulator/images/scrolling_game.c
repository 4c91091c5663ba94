/* The benchmark's scroller as a game: five seconds at full speed, then other speeds both ways.
 * B overfills the display list. */
#include "ports/games.h"
#include "scrolling_assets.h"
#include "tools/bench/render/scroller.h"

enum { FULL_SPEED_PX = 4, FULL_SPEED_TICKS = 300, TICKS_A_SPEED = 10 };

typedef struct {
    scroller_t scroller;
    int ticks, camera_x;
    bool overfilling;
} scrolling_t;

static void start(void *state, game_io_t *io, game_start_t how)
{
    scrolling_t *game = state;

    (void)io, (void)how;
    scroller_start(&game->scroller);
}

static void update(void *state, game_io_t *io)
{
    static const int8_t speeds[] = {3, -4, 1, 0, -1, 2, -3, 4};
    scrolling_t *game = state;

    game->overfilling |= io->input.pressed & BUTTON_B;
    game->ticks++;
    game->camera_x += game->ticks < FULL_SPEED_TICKS
                          ? FULL_SPEED_PX
                          : speeds[game->ticks / TICKS_A_SPEED % COUNT_OF(speeds)];
}

static void draw(const void *state, gfx_t *gfx)
{
    const scrolling_t *game = state;

    scroller_draw(&game->scroller, gfx, &scrolling_rabbit[0], &font_small, game->camera_x,
                  game->ticks);
    for (int i = 0; game->overfilling && i < GFX_ITEMS_MAX; i++) {
        gfx_rect(gfx, rect_at(i % 100, i / 100, 1, 1), UI_TEXT);
    }
}

static const game_t scrolling_game = {
    .id = "scrolling",
    .title = "Scrolling",
    .state_bytes = sizeof(scrolling_t),
    .start = start,
    .update = update,
    .draw = draw,
};

const game_t *const port_games[] = {&scrolling_game, NULL};
