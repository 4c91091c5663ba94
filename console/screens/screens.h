/* screens.h - the console's own screens, and what they share. Their `state` is the console. */
#ifndef CONSOLE_SCREENS_SCREENS_H
#define CONSOLE_SCREENS_SCREENS_H

#include "console/settings.h"
#include "devices/self_test.h"
#include "kit/ui/screen.h"

typedef struct console console_t;

extern const ui_screen_t launcher_screen, playing_screen, pause_screen, help_screen,
    settings_screen, stick_axes_screen, touch_axes_screen, calibration_screen, self_test_screen;

/* A change that could leave the player stuck is undone after this, unless it is kept. */
enum { SCREEN_TRIAL_TICKS = 10 * TICKS_PER_SECOND };

enum { SELF_TEST_ROWS_MAX = 14 };

typedef struct {
    const char *part;
    self_test_result_t result;
} self_test_row_t;

typedef union {
    struct {
        int first_game; /* on the page that is shown */
        int menu_ticks; /* for which MENU has been held */
    } launcher;
    struct {
        int ticks_to_turn_back;
    } settings;
    struct {
        const char *text;
        int page, pages;
    } help;
    struct {
        point_t raws[CALIBRATION_POINTS];
        point_t sum;
        int samples;
        int point;
        bool from_panel; /* the touches were readings, not pixels */
        bool failed;
    } calibration;
    struct {
        self_test_row_t rows[SELF_TEST_ROWS_MAX];
        int row_count;
        int step;
        int ticks_left;
        unsigned seen;         /* a bit for each thing that the step waits for */
        char other_output[16]; /* a button's label */
    } self_test;
} screen_state_t;

static inline int screen_seconds(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

void screens_start(console_t *console);

/* The console's screens never come unasked, so none of them makes the player wait. */
void screen_show(console_t *console, const ui_screen_t *screen);

/* Applies and stores the value of the menu's volume slider. */
void screen_take_volume(console_t *console, int slider_id);

/* Changes to the board's other sound output, and stores that. */
void screen_switch_sound_output(console_t *console);

/* One of the `columns` parts of a row; five rows fill a page. */
rect_t screen_cell(const console_t *console, int row, int columns, int column);

/* A button at the right of a page's heading. */
rect_t screen_corner(const console_t *console);

/* The screen and all that lies over it. */
void screen_draw_all(const console_t *console, gfx_t *gfx);

#endif
