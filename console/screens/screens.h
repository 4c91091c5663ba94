/* screens.h - the console's own screens, and what they share. Their `state` is the console. */
#ifndef CONSOLE_SCREENS_SCREENS_H
#define CONSOLE_SCREENS_SCREENS_H

#include "console/cart/install.h"
#include "console/settings.h"
#include "devices/self_test.h"
#include "kit/ui/screen.h"

extern const ui_screen_t launcher_screen, playing_screen, pause_screen, help_screen,
    settings_screen, stick_axes_screen, touch_axes_screen, calibration_screen, self_test_screen,
    all_games_screen, cartridges_screen, installing_screen;

/* A change that could leave the player stuck is undone after this, unless it is kept. */
enum { SCREEN_TRIAL_TICKS = 10 * TICKS_PER_SECOND };

enum { SELF_TEST_ROWS_MAX = 14, LAUNCHER_CARDS_MAX = 4 };

typedef struct {
    const char *part;
    self_test_result_t result;
} self_test_row_t;

/* The part of the shelf that is shown, `step` cartridges to a button. */
typedef struct {
    int first, count, step;
    int chosen; /* in the store */
} screen_range_t;

typedef union {
    struct {
        int first_game; /* on the page that is shown */
        int menu_ticks; /* for which MENU has been held */
        int focus;      /* the id of the control that had it, a tick ago */
        /* Of the page's cartridges. Those on the card are read one in each slice. */
        cart_header_t headers[LAUNCHER_CARDS_MAX];
        bool is_unread[LAUNCHER_CARDS_MAX];
    } launcher;
    install_t install;
    screen_range_t range;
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

/* Rounded up. */
static inline int screen_kb(uint32_t bytes)
{
    return (int)((bytes + 1023) / 1024);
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

/* Shows the launcher, with the focus on the cartridge of this rank. */
void launcher_show_cartridge(console_t *console, int rank);

/* Starts the game that the launcher was opened on. */
void launcher_play(console_t *console, game_start_t how);

/* One slice of reading the card, if the launcher is showing. False if there is nothing to read. */
bool launcher_think(console_t *console);

/* Call when the card's cartridges have changed, whichever screen is showing. */
void launcher_refresh(console_t *console);

/* Whether the launcher is showing, uncovered, and has a game of this title on any page. */
bool launcher_has_game(const console_t *console, const char *title);

/* The screen and all that lies over it. */
void screen_draw_all(const console_t *console, gfx_t *gfx);

#endif
