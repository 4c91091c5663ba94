/* screens.h - the console is a state machine, and each screen is one state. */
#ifndef CONSOLE_SCREENS_SCREENS_H
#define CONSOLE_SCREENS_SCREENS_H

#include "console/settings.h"
#include "devices/self_test.h"
#include "kit/gfx/gfx.h"

typedef struct console console_t;

typedef struct {
    void (*enter)(console_t *console); /* the menu is empty, and the state zeroed */
    void (*update)(console_t *console);
    void (*draw)(const console_t *console, gfx_t *gfx);
} screen_t;

extern const screen_t launcher_screen;
extern const screen_t playing_screen;
extern const screen_t pause_screen;
extern const screen_t help_screen;
extern const screen_t settings_screen;
extern const screen_t stick_axes_screen;
extern const screen_t touch_axes_screen;
extern const screen_t calibration_screen;
extern const screen_t self_test_screen;

enum { SELF_TEST_ROWS_MAX = 12 };

typedef struct {
    const char *part;
    self_test_result_t result;
} self_test_row_t;

typedef union {
    struct {
        int first_game; /* on the page that is shown */
    } launcher;
    struct {
        const char *text;
        int page, pages;
    } help;
    struct {
        axes_t before;
        int trial_ticks_left;
    } axes;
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
        unsigned seen; /* a bit for each thing that the step waits for */
    } self_test;
} screen_state_t;

void screen_show(console_t *console, const screen_t *screen);

/* The screen's menu; MENU counts as UI_BACK, since a touch board has no B. */
int screen_update_menu(console_t *console);

/* Applies and stores the value of the menu's volume slider. */
void screen_take_volume(console_t *console, int slider_id);

/* One of the `columns` parts of a row; five rows fill a page. */
rect_t screen_cell(const console_t *console, int row, int columns, int column);

/* A dialog over any screen. `on_answer` may be NULL. */
void screen_ask(console_t *console, const char *heading, const char *text, const char *yes,
                const char *no, void (*on_answer)(console_t *console, int answer));

/* The screen and all that lies over it. */
void screen_draw_all(const console_t *console, gfx_t *gfx);

#endif
