/* Swapping and inverting the axes of the stick or of touch. A change is on trial until the player
 * confirms it, since a wrong one could leave no way to undo it. */
#include "console/state.h"

enum { SWAP, INVERT_X, INVERT_Y, BACK, TRY, KEEP };
enum { TRIAL_TICKS = 10 * TICKS_PER_SECOND, DOT_RADIUS = 6, STICK_REACH_PX = 14 };

static bool is_for_stick(const console_t *console)
{
    return console->screen == &stick_axes_screen;
}

static axes_t *axes_of(console_t *console)
{
    return is_for_stick(console) ? &console->settings.stick : &console->settings.touch;
}

static void enter(console_t *console)
{
    ui_menu_t *menu = &console->menu;
    const axes_t axes = *axes_of(console);

    ui_add_toggle(menu, SWAP, "Swap X and Y", screen_cell(console, 0, 1, 0), axes.swapped);
    ui_add_toggle(menu, INVERT_X, "Invert left and right", screen_cell(console, 1, 1, 0),
                  axes.invert_x);
    ui_add_toggle(menu, INVERT_Y, "Invert up and down", screen_cell(console, 2, 1, 0),
                  axes.invert_y);
    ui_add_button(menu, BACK, "Back", screen_cell(console, 4, 2, 0));
    ui_add_button(menu, TRY, "Apply", screen_cell(console, 4, 2, 1))->primary = true;
}

static void begin_trial(console_t *console)
{
    ui_menu_t *menu = &console->menu;

    console->state.axes.before = *axes_of(console);
    console->state.axes.trial_ticks_left = TRIAL_TICKS;
    *axes_of(console) = (axes_t){.swapped = ui_menu_value(menu, SWAP),
                                 .invert_x = ui_menu_value(menu, INVERT_X),
                                 .invert_y = ui_menu_value(menu, INVERT_Y)};
    ui_menu_open(menu, &console->io);
    ui_add_button(menu, BACK, "Undo", screen_cell(console, 4, 2, 0));
    ui_add_button(menu, KEEP, "Keep", screen_cell(console, 4, 2, 1))->primary = true;
}

static void update_trial(console_t *console, int id)
{
    if (id == KEEP) {
        settings_store(&console->log, &console->settings);
        screen_show(console, &settings_screen);
    } else if (id != UI_NOTHING || --console->state.axes.trial_ticks_left == 0) {
        *axes_of(console) = console->state.axes.before;
        screen_show(console, console->screen);
    }
}

static void update(console_t *console)
{
    const int id = screen_update_menu(console);

    if (console->state.axes.trial_ticks_left > 0) {
        update_trial(console, id);
    } else if (id == TRY) {
        begin_trial(console);
    } else if (id == BACK || id == UI_BACK) {
        screen_show(console, &settings_screen);
    }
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

static void draw(const console_t *console, gfx_t *gfx)
{
    const int ticks_left = console->state.axes.trial_ticks_left;
    char text[48];

    ui_draw_page(gfx, is_for_stick(console) ? "Stick axes" : "Touch axes");
    if (ticks_left > 0) {
        gfx_label(gfx, &font_heading, screen_cell(console, 0, 1, 0), ALIGN_CENTRE, UI_TEXT,
                  "Keep these axes?");
        gfx_label(gfx, &font_body, screen_cell(console, 1, 1, 0), ALIGN_CENTRE, UI_ACCENT,
                  text_format(text, sizeof text, "The old ones return in %d s.",
                              (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND));
    }
    ui_menu_draw(&console->menu, gfx);
    draw_witness(console, gfx);
}

const screen_t stick_axes_screen = {enter, update, draw};
const screen_t touch_axes_screen = {enter, update, draw};
