/* Swapping and inverting the axes of the stick or of touch. A change is on trial until the player
 * confirms it, since a wrong one could leave no way to undo it. */
#include "console/state.h"
#include "kit/input/guard.h"

enum { SWAP, INVERT_X, INVERT_Y, UNDO, TRY, KEEP };
enum { DOT_RADIUS = 6, STICK_REACH_PX = 14 };

static bool is_for_stick(const console_t *console)
{
    return console->screens.current == &stick_axes_screen;
}

static axes_t *axes_of(console_t *console)
{
    return is_for_stick(console) ? &console->settings.stick : &console->settings.touch;
}

static void enter(void *state, game_io_t *io)
{
    console_t *console = state;
    ui_menu_t *menu = &console->screens.menu;
    const axes_t axes = *axes_of(console);

    (void)io;
    ui_add_toggle(menu, SWAP, "Swap X and Y", screen_cell(console, 0, 1, 0), axes.swapped);
    ui_add_toggle(menu, INVERT_X, "Invert left and right", screen_cell(console, 1, 1, 0),
                  axes.invert_x);
    ui_add_toggle(menu, INVERT_Y, "Invert up and down", screen_cell(console, 2, 1, 0),
                  axes.invert_y);
    ui_add_back(menu, screen_cell(console, 4, 2, 0));
    ui_add_button(menu, TRY, "Apply", screen_cell(console, 4, 2, 1))->primary = true;
}

static void begin_trial(console_t *console)
{
    const rect_t screen = console->io.board->screen;
    ui_menu_t *menu = &console->screens.menu;
    rect_t undo = screen_cell(console, 4, 2, 0), keep = screen_cell(console, 4, 2, 1);

    /* The middle stays where it is however the axes are swapped or inverted, so a finger always
     * finds Undo. Keep is clear of each of its own mirror images, so only the right axes find it.
     */
    if (!is_for_stick(console) && !console->io.plays_as_1_0) {
        undo = rect_centred(screen, screen.width / 5, screen.height / 5);
        keep = rect_at(screen.width * 11 / 20, keep.y, screen.width / 4, keep.height);
    }
    console->axes_trial.before = console->settings;
    console->axes_trial.ticks_left = SCREEN_TRIAL_TICKS;
    *axes_of(console) = (axes_t){.swapped = ui_menu_value(menu, SWAP),
                                 .invert_x = ui_menu_value(menu, INVERT_X),
                                 .invert_y = ui_menu_value(menu, INVERT_Y)};
    ui_menu_open(menu, &console->io);
    guard_new_screen(&console->io.input, GUARD_DIALOG);
    ui_add_button(menu, UNDO, "Undo", undo);
    ui_add_button(menu, KEEP, "Keep", keep)->primary = true;
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    console_t *console = state;

    (void)io;
    if (console->axes_trial.ticks_left == 0) {
        if (chosen == TRY) {
            begin_trial(console);
        }
        return chosen == UI_BACK ? &settings_screen : NULL;
    }
    if (chosen == KEEP) {
        console->axes_trial.ticks_left = 0;
        settings_store(&console->log, &console->settings);
        return &settings_screen;
    }
    if (chosen != UI_NOTHING || console->axes_trial.ticks_left == 1) {
        screen_show(console, console->screens.current);
    } else {
        console->axes_trial.ticks_left--;
    }
    return NULL;
}

/* A dot that shows where the console believes the stick or the finger to be. */
static void draw_witness(const console_t *console, gfx_t *gfx)
{
    const input_t *input = &console->io.input;
    const rect_t row = screen_cell(console, 3, 1, 0);
    const int x = rect_right(row) - 2 * STICK_REACH_PX;
    const int y = rect_middle_y(row);

    gfx_label(gfx, &font_body, row, ALIGN_LEFT, UI_TEXT_DIM,
              is_for_stick(console) ? "The dot should follow the stick."
                                    : "A dot should appear under your finger.");
    if (is_for_stick(console)) {
        gfx_ring(gfx, x, y, STICK_REACH_PX + 2, 2, UI_EDGE);
        gfx_circle(gfx, x + input->stick_x * STICK_REACH_PX / STICK_MAX,
                   y + input->stick_y * STICK_REACH_PX / STICK_MAX, DOT_RADIUS, UI_FOCUS);
    } else if (input->touch.down) {
        gfx_circle(gfx, input->touch.x, input->touch.y, DOT_RADIUS, UI_FOCUS);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const console_t *console = state;
    const int ticks_left = console->axes_trial.ticks_left;
    rect_t below = screen_cell(console, 1, 1, 0);
    char text[48];

    if (ticks_left > 0) {
        const rect_t undo = console->screens.menu.controls[0].rect;

        below.y = (int16_t)int_min(below.y, undo.y - below.height);
        gfx_label(gfx, &font_heading, screen_cell(console, 0, 1, 0), ALIGN_CENTRE, UI_TEXT,
                  "Keep these axes?");
        gfx_label(gfx, &font_body, below, ALIGN_CENTRE, UI_ACCENT,
                  text_format(text, sizeof text, "The old ones return in %d s.",
                              screen_seconds(ticks_left)));
    }
    draw_witness(console, gfx);
}

const ui_screen_t stick_axes_screen = {
    .heading = "Stick axes", .enter = enter, .update = update, .draw = draw};
const ui_screen_t touch_axes_screen = {
    .heading = "Touch axes", .enter = enter, .update = update, .draw = draw};
