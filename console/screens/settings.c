/* The settings screen. */
#include "console/console.h"
#include "kit/input/guard.h"

enum { VOLUME, TURN, SOUND_OUTPUT, RESET_OR_KEEP };

static void enter(void *state, game_io_t *io)
{
    console_t *console = state;
    ui_menu_t *menu = &console->screens.menu;
    const board_t *board = io->board;
    const int inputs = board->has_stick + board->has_touch;
    const bool has_outputs = board->sound_outputs[0] != NULL && !io->plays_as_1_0;
    const int checks = 1 + board->touch_needs_calibration + has_outputs;

    ui_add_slider(menu, VOLUME, "Volume", screen_cell(console, 0, 1, 0), 0, MIXER_VOLUME_MAX,
                  console->settings.volume);
    ui_add_toggle(menu, TURN, "Turn the picture", screen_cell(console, 1, 1, 0),
                  console->settings.turned);
    if (board->has_stick) {
        ui_add_link(menu, "Stick axes", screen_cell(console, 2, inputs, 0), &stick_axes_screen);
    }
    if (board->has_touch) {
        ui_add_link(menu, "Touch axes", screen_cell(console, 2, inputs, inputs - 1),
                    &touch_axes_screen);
    }
    if (board->touch_needs_calibration) {
        ui_add_link(menu, "Calibrate touch", screen_cell(console, 3, checks, 0),
                    &calibration_screen);
    }
    if (has_outputs) {
        ui_add_choice(menu, SOUND_OUTPUT, "Sound output",
                      screen_cell(console, 3, checks, checks - 2), board->sound_outputs,
                      COUNT_OF(board->sound_outputs), console->sound_output);
    }
    ui_add_link(menu, "Self-test", screen_cell(console, 3, checks, checks - 1), &self_test_screen);
    ui_control_t *back = ui_add_back(menu, screen_cell(console, 4, 1, 0));
    back->primary = true;
    if (!io->plays_as_1_0) {
        if (console->config.cartridges != NULL) {
            const rect_t place = screen_cell(console, 4, 3, 2);
            back->rect.width = (int16_t)(place.x - UI_GAP - back->rect.x);
            ui_add_link(menu, "Cartridges", place, &cartridges_screen);
        }
        ui_add_button(menu, RESET_OR_KEEP, "Reset", screen_corner(console));
    }
}

static void apply_and_store(console_t *console)
{
    console_apply_settings(console);
    settings_store(&console->log, &console->settings);
}

static const ui_screen_t *reset(void *state, game_io_t *io)
{
    console_t *console = state;

    (void)io;
    console->settings = settings_default;
    apply_and_store(console);
    return &settings_screen;
}

static void turn_picture(console_t *console)
{
    console->settings.turned = !console->settings.turned;
    ui_menu_control(&console->screens.menu, TURN)->value = console->settings.turned;
    apply_and_store(console);
}

/* A player who can choose anything else can work the turned picture, so any choice keeps it. */
static void try_turned_picture(console_t *console, int chosen)
{
    int *ticks_left = &console->state.settings.ticks_to_turn_back;
    ui_control_t *corner = ui_menu_control(&console->screens.menu, RESET_OR_KEEP);
    const bool is_kept = chosen == RESET_OR_KEEP && *ticks_left > 0;

    /* Another control now lies under the finger. */
    if (chosen == TURN || is_kept || (chosen == UI_NOTHING && *ticks_left == 1)) {
        guard_new_screen(&console->io.input, GUARD_DIALOG);
    }
    if (chosen != UI_NOTHING) {
        *ticks_left = chosen == TURN && *ticks_left == 0 ? SCREEN_TRIAL_TICKS : 0;
    } else if (*ticks_left > 0 && --*ticks_left == 0) {
        turn_picture(console);
    }
    corner->primary = *ticks_left > 0;
    corner->label = corner->primary ? "Keep" : "Reset";
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    console_t *console = state;

    if (chosen == VOLUME) {
        screen_take_volume(console, VOLUME);
    } else if (chosen == TURN) {
        turn_picture(console);
    } else if (chosen == SOUND_OUTPUT) {
        screen_switch_sound_output(console);
        audio_play(io->audio, &ui_sound_choose);
    } else if (chosen == RESET_OR_KEEP && console->state.settings.ticks_to_turn_back == 0) {
        ui_ask(&console->screens, io, "Reset the settings?",
               "The volume, the picture and the axes go back to how they began. Saved games and "
               "scores stay.",
               "Reset", reset, "Cancel", NULL);
    }
    if (!io->plays_as_1_0) {
        try_turned_picture(console, chosen);
    }
    return NULL;
}

static void draw(const void *state, gfx_t *gfx)
{
    const console_t *console = state;
    const int ticks_left = console->state.settings.ticks_to_turn_back;
    const rect_t line = rect_at(0, 0, screen_corner(console).x - UI_MARGIN, UI_HEADER_HEIGHT);
    char text[32];

    if (ticks_left == 0) {
        gfx_label(gfx, &font_small, line, ALIGN_RIGHT, UI_TEXT_DIM, "Discade " DISCADE_VERSION);
    } else {
        gfx_label(gfx, &font_small, line, ALIGN_RIGHT, UI_ACCENT,
                  text_format(text, sizeof text, "Turns back in %d s", screen_seconds(ticks_left)));
    }
}

const ui_screen_t settings_screen = {.heading = "Settings",
                                     .enter = enter,
                                     .update = update,
                                     .draw = draw,
                                     .back = &launcher_screen};
