/* play.c - a level: the wait for the first press, and the run itself. */
#include "games/wick/hands.h"
#include "games/wick/medals.h"
#include "games/wick/scene.h"
#include "games/wick/sounds.h"
#include "games/wick/state.h"
#include "wick_assets.h"

enum { CHEER_TICKS = 80, BANNER_WIDTH = 300, BANNER_HEIGHT = 56, BANNER_Y = 40, BUTTON_WIDTH = 70 };

static const music_t *const tunes[LEVEL_COUNT] = {
    &wick_day_tune, &wick_day_tune,   &wick_day_tune, &wick_night_tune, &wick_night_tune,
    &wick_day_tune, &wick_night_tune, &wick_day_tune, &wick_storm_tune,
};

const ui_screen_t *wick_resume(wick_t *game, game_io_t *io)
{
    saves_make_room(&io->saves);
    wick_run_save(&game->run, &io->saves, GAME_KEY_PROGRESS);
    wick_run_load(&game->ghost, &io->saves, KEY_FIRST_BEST + game->run.level);
    wick_world_start(&game->world, wick_levels[game->run.level], game->run.lantern);
    music_loop(io->audio, tunes[game->run.level]);
    return &wick_ready_screen;
}

const ui_screen_t *wick_begin(wick_t *game, game_io_t *io, int level)
{
    game->run = (run_t){.level = level};
    return wick_resume(game, io);
}

/* Saved at once, so that a power cut during the cheer loses nothing. */
static void finish(wick_t *game, game_io_t *io)
{
    int *best = &game->best_ticks[game->run.level];

    music_play(io->audio, &wick_fanfare);
    if (*best == 0 || game->run.ticks < *best) {
        *best = game->run.ticks;
        wick_run_save(&game->run, &io->saves, KEY_FIRST_BEST + game->run.level);
    }
    wick_run_save_start(game->run.level + 1, &io->saves);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    wick_t *game = state;
    world_t *world = &game->world;

    (void)chosen;
    if (world->won_ticks == 0) {
        wick_run_tick(&game->run, (mark_t){world->hero.x / FINE, world->hero.y / FINE});
    }
    wick_world_update(world, wick_hands_read(io, game->auto_run));
    wick_sounds_play(io->audio, world);
    if (world->happened & HAPPENED_LANTERN) {
        game->run.lantern = world->lantern;
        wick_run_save(&game->run, &io->saves, GAME_KEY_PROGRESS);
    }
    if (world->happened & HAPPENED_BEACON) {
        finish(game, io);
    }
    return world->won_ticks > CHEER_TICKS ? &wick_result_screen : NULL;
}

static void draw(const void *state, gfx_t *gfx)
{
    const wick_t *game = state;
    const int tenths = game->run.ticks * 10 / TICKS_PER_SECOND;
    char text[TIME_BYTES];
    mark_t ghost;
    const bool has_ghost =
        game->world.won_ticks == 0 && wick_run_place(&game->ghost, game->run.ticks, &ghost);

    wick_scene_draw(gfx, &game->world, has_ghost ? &ghost : NULL);
    gfx_text(gfx, &font_bold, UI_GAP, UI_GAP / 2, ALIGN_LEFT, UI_TEXT,
             text_format(text, sizeof text, "%d.%d", tenths / 10, tenths % 10));
    if (game->by_touch) {
        wick_hands_draw_pads(gfx, game->auto_run);
    }
}

/* It keeps the menu, which is empty, so that what is held stays held. */
const ui_screen_t wick_play_screen = {.update = update, .draw = draw, .keeps_menu = true};

/* A control of the menu would take the A that starts the run, so this one is for fingers alone. */
static rect_t levels_button(rect_t screen)
{
    return rect_at(screen.width - BUTTON_WIDTH - UI_GAP,
                   screen.height - UI_BUTTON_HEIGHT - UI_GAP / 2, BUTTON_WIDTH, UI_BUTTON_HEIGHT);
}

static const ui_screen_t *wait_for_press(void *state, game_io_t *io, int chosen)
{
    const wick_t *game = state;
    const touch_t *touch = &io->input.touch;
    const bool is_on_button =
        game->run.ticks == 0 && rect_contains(levels_button(io->board->screen), touch->x, touch->y);

    if (io->input.is_early) {
        return NULL;
    }
    if ((chosen == UI_BACK && game->run.ticks == 0) || (touch->ended && is_on_button)) {
        return &wick_levels_screen;
    }
    return io->input.pressed || (touch->began && !is_on_button) ? &wick_play_screen : NULL;
}

static void draw_banner(const wick_t *game, gfx_t *gfx)
{
    const rect_t screen = gfx_screen(gfx), button = levels_button(screen);
    const rect_t banner =
        rect_at((screen.width - BANNER_WIDTH) / 2, BANNER_Y, BANNER_WIDTH, BANNER_HEIGHT);
    const int middle = rect_middle_x(banner), y = banner.y + UI_GAP;

    gfx_round_rect(gfx, banner, UI_RADIUS, color_alpha(UI_NIGHT, 200));
    gfx_text(gfx, &font_heading, middle, y, ALIGN_CENTRE, UI_ACCENT,
             wick_level_name(game->run.level));
    gfx_text(gfx, &font_body, middle, y + font_heading.line_height, ALIGN_CENTRE, UI_TEXT,
             map_text(game->world.map.level->tags, "hint", ""));
    if (game->by_touch) {
        gfx_round_rect(gfx, button, UI_RADIUS, UI_CONTROL);
        gfx_label(gfx, &font_bold, button, ALIGN_CENTRE, UI_TEXT, "Levels");
        gfx_control(gfx, "Levels", button, false);
    }
}

/* In the middle of a run nothing may hide what comes next. */
static void draw_waiting(const void *state, gfx_t *gfx)
{
    const wick_t *game = state;
    const char *prompt = !game->by_touch  ? "Push right to run. Press A to jump."
                         : game->auto_run ? "Touch to go, and then to jump."
                                          : "Hold > to run. Touch elsewhere to jump.";

    draw(state, gfx);
    gfx_text(gfx, &font_body, rect_middle_x(gfx_screen(gfx)) + UI_MARGIN, UI_GAP / 2, ALIGN_CENTRE,
             UI_TEXT, prompt);
    if (game->run.ticks == 0) {
        draw_banner(game, gfx);
    }
}

const ui_screen_t wick_ready_screen = {.update = wait_for_press, .draw = draw_waiting};
