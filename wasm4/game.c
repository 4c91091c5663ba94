/* The three screens around a module: play, the options, and the news of a trap. */
#include "wasm4/game.h"

#include <string.h>

#include "kit/base/log.h"
#include "wasm4/player/view.h"

enum { PICTURE, ROLE, BUTTONS, START_AGAIN };
enum { PANEL_WIDTH = 264, PADDING = 12, HEADING_HEIGHT = 32, ROW = UI_BUTTON_HEIGHT + UI_GAP };
enum { STOPPED_ROWS = 3 };

const char wasm4_stick_help[] =
    "The stick is the game's pad. A and B are its buttons X and Z, which on a keyboard are those "
    "keys.\n"
    "Where a game wants a mouse, the stick moves a pointer. A clicks, B right-clicks, and both are "
    "the middle button.\n"
    "Hold A and B for the options: a larger picture, or the pointer in any game.";
const char wasm4_touch_help[] =
    "Play on the pad beside the picture. Where a game wants a mouse, touch the picture itself.\n"
    "On a screen that senses one finger, press X or Z and drag, to steer while you hold it.\n"
    "Options changes the size of the picture.";

static const ui_screen_t playing, options, stopped;

static const ui_screen_t *play(void *state, game_io_t *io, int chosen)
{
    wasm4_state_t *game = state;

    (void)chosen;
    if (wasm4_controls_update(&game->controls, io)) {
        return &options;
    }
    game->ticks_played++;
    wasm4_queue_add(&game->queue, game->controls.input);
    if (wasm4_pace_allows_frame(&game->pace)) {
        wasm4_machine_run(&game->machine, wasm4_queue_take(&game->queue), io);
        wasm4_controls_watch(&game->controls, &game->machine);
    }
    return game->machine.trap != WASM4_RUNNING ? &stopped : NULL;
}

static void draw_play(const void *state, gfx_t *gfx)
{
    const wasm4_state_t *game = state;

    wasm4_draw_picture(gfx, &game->machine, game->controls.layout.picture);
    wasm4_draw_controls(gfx, &game->controls);
}

static rect_t panel_of(rect_t screen, int rows)
{
    return rect_centred(screen, PANEL_WIDTH, 2 * PADDING + HEADING_HEIGHT + rows * ROW - UI_GAP);
}

static rect_t row_of(rect_t screen, int rows, int row)
{
    const rect_t inside = rect_inset(panel_of(screen, rows), PADDING);

    return rect_at(inside.x, inside.y + HEADING_HEIGHT + row * ROW, inside.width, UI_BUTTON_HEIGHT);
}

static void draw_panel(const wasm4_state_t *game, gfx_t *gfx, int rows, const char *heading)
{
    const rect_t panel = panel_of(gfx_screen(gfx), rows);

    wasm4_draw_picture(gfx, &game->machine, game->controls.layout.picture);
    ui_draw_scrim(gfx);
    ui_draw_panel(gfx, panel);
    gfx_text(gfx, &font_heading, rect_middle_x(panel), panel.y + PADDING - 1, ALIGN_CENTRE, UI_TEXT,
             heading);
}

static void enter_options(void *state, game_io_t *io)
{
    static const char *const sizes[] = {"1:1", "Full height"};
    static const char *const roles[WASM4_ROLES] = {"Automatic", "Pad", "Pointer"};
    static const char *const buttons[] = {"X", "Z"};
    wasm4_state_t *game = state;
    ui_menu_t *menu = &game->screens.menu;
    const wasm4_options_t now = game->controls.options;
    const rect_t screen = io->board->screen;
    const int rows = io->board->has_stick ? 4 : 3;

    wasm4_suspend(state, io);
    ui_add_choice(menu, PICTURE, "Picture", row_of(screen, rows, 0), sizes, COUNT_OF(sizes),
                  now.fills_height);
    ui_add_choice(menu, ROLE, "Controls", row_of(screen, rows, 1), roles, COUNT_OF(roles),
                  now.role);
    if (io->board->has_stick) {
        ui_add_choice(menu, BUTTONS, "Button A is", row_of(screen, rows, 2), buttons,
                      COUNT_OF(buttons), now.a_is_z);
    }
    ui_add_link(menu, "Play", row_of(screen, rows, rows - 1), &playing)->primary = true;
}

static const ui_screen_t *change_options(void *state, game_io_t *io, int chosen)
{
    wasm4_state_t *game = state;
    wasm4_options_t now = game->controls.options;

    if (chosen == UI_NOTHING) {
        return NULL;
    }
    const int value = ui_menu_value(&game->screens.menu, chosen);
    now.fills_height = chosen == PICTURE ? value != 0 : now.fills_height;
    now.role = chosen == ROLE ? (uint8_t)value : now.role;
    now.a_is_z = chosen == BUTTONS ? value != 0 : now.a_is_z;
    wasm4_controls_set(&game->controls, now, io->board);
    wasm4_options_save(now, io);
    return NULL;
}

static void draw_options(const void *state, gfx_t *gfx)
{
    const wasm4_state_t *game = state;

    draw_panel(game, gfx, game->screens.menu.count, "Options");
}

static void enter_stopped(void *state, game_io_t *io)
{
    wasm4_state_t *game = state;
    const rect_t last_row = row_of(io->board->screen, STOPPED_ROWS, STOPPED_ROWS - 1);

    ui_add_button(&game->screens.menu, START_AGAIN, "Start again", last_row)->primary = true;
}

static const ui_screen_t *start_again(void *state, game_io_t *io, int chosen)
{
    wasm4_state_t *game = state;
    const wasm4_module_t *module = game->machine.module;

    if (chosen == START_AGAIN) {
        memset(game, 0, sizeof *game);
        wasm4_start(game, io, module);
    }
    return NULL;
}

static void draw_stopped(const void *state, gfx_t *gfx)
{
    const wasm4_state_t *game = state;
    rect_t words = row_of(gfx_screen(gfx), STOPPED_ROWS, 0);
    char text[UI_DIALOG_TEXT_BYTES];

    words.height += ROW;
    draw_panel(game, gfx, STOPPED_ROWS, "The game stopped");
    gfx_paragraph(gfx, &font_body, words, ALIGN_CENTRE, UI_TEXT,
                  text_format(text, sizeof text, "It %s.\nTo leave, pause and choose Quit.",
                              wasm4_explain(game->machine.trap)));
}

static const ui_screen_t playing = {.update = play, .draw = draw_play};
static const ui_screen_t options = {
    .enter = enter_options, .update = change_options, .draw = draw_options, .back = &playing};
static const ui_screen_t stopped = {
    .enter = enter_stopped, .update = start_again, .draw = draw_stopped};

void wasm4_start(void *state, game_io_t *io, const wasm4_module_t *module)
{
    wasm4_state_t *game = state;

    wasm4_machine_open(&game->machine, module, io);
    wasm4_controls_set(&game->controls, wasm4_options_load(io), io->board);
    ui_screens_show(&game->screens, game, io, &playing);
}

void wasm4_update(void *state, game_io_t *io)
{
    ui_screens_update(&((wasm4_state_t *)state)->screens, state, io);
}

void wasm4_draw(const void *state, gfx_t *gfx)
{
    ui_screens_draw(&((const wasm4_state_t *)state)->screens, state, gfx);
}

bool wasm4_think(void *state, game_io_t *io)
{
    (void)io;
    return wasm4_pace_note_picture(&((wasm4_state_t *)state)->pace);
}

void wasm4_suspend(void *state, game_io_t *io)
{
    wasm4_state_t *game = state;

    wasm4_disk_save(&game->machine.disk, &io->saves);
    if (game->machine.frames != game->ticks_played) {
        log_print("The game has slowed down: it had %u updates in %u ticks.",
                  (unsigned)game->machine.frames, (unsigned)game->ticks_played);
    }
}
