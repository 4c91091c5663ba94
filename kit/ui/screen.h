/* screen.h - a game as screens, each of which is a const table. Keep one ui_screens_t in the
 * game's state, show the first screen from `start`, and pass `update` and `draw` on to it.
 *
 *     static void enter(void *state, game_io_t *io)
 *     {
 *         ui_menu_t *menu = &((game_state_t *)state)->screens.menu;
 *
 *         ui_add_link(menu, "Play", top_rect, &play_screen);
 *         ui_add_back(menu, bottom_rect);
 *     }
 *
 *     const ui_screen_t levels_screen = {
 *         .heading = "Levels", .enter = enter, .back = &title_screen};
 *
 * No screen or dialog is answered by input that began before it could be read (input/guard.h). */
#ifndef KIT_UI_SCREEN_H
#define KIT_UI_SCREEN_H

#include "kit/base/linkage.h"
#include "kit/ui/dialog.h"
#include "kit/ui/toast.h"

KIT_BEGIN_C

/* Does something, and returns the screen to show next, or NULL to stay. */
typedef const ui_screen_t *ui_action_t(void *state, game_io_t *io);

/* Every member may be left out. */
struct ui_screen {
    const char *heading; /* draws a page with this heading, under all else */
    /* Adds controls to the menu, which is empty. */
    void (*enter)(void *state, game_io_t *io);
    /* Runs each tick, unless a dialog is open or a link or `back` is taken. `chosen` is a control's
     * id, UI_BACK or UI_NOTHING. Returns as an action does; its own screen is entered afresh. */
    const ui_screen_t *(*update)(void *state, game_io_t *io, int chosen);
    /* The menu, the toast and the dialog are drawn over this. */
    void (*draw)(const void *state, gfx_t *gfx);
    void (*draw_over)(const void *state, gfx_t *gfx); /* what must lie over the menu */
    bool (*think)(void *state, game_io_t *io);
    const ui_screen_t *back; /* where B and the Back button lead */
    uint16_t lock_ticks;     /* nothing answers it sooner, counted again after a pause */
    bool keeps_menu;         /* a phase of the screen before it: menu and input carry on */
};

enum { UI_SCREENS_REMEMBERED = 4 };

/* Starts as zeros. */
typedef struct {
    const ui_screen_t *current;
    uint32_t ticks; /* updates of the current screen, this one included */
    ui_menu_t menu;
    ui_dialog_t dialog;
    ui_toast_t toast;
    rect_t toast_area;                            /* optional: the whole screen unless set */
    void (*on_enter)(void *state, game_io_t *io); /* optional: runs before each screen's `enter` */

    ui_action_t *on_yes, *on_no;
    uint32_t last_tick;
    struct {
        const ui_screen_t *screen;
        int16_t id;
    } left[UI_SCREENS_REMEMBERED]; /* latest first: going back puts the focus where it was */
} ui_screens_t;

/* Closes any dialog and enters `screen`; does nothing for NULL. `enter` must not call it. */
void ui_screens_show(ui_screens_t *screens, void *state, game_io_t *io, const ui_screen_t *screen);

void ui_screens_update(ui_screens_t *screens, void *state, game_io_t *io);
void ui_screens_draw(const ui_screens_t *screens, const void *state, gfx_t *gfx);
/* False while a dialog is open. */
bool ui_screens_think(const ui_screens_t *screens, void *state, game_io_t *io);

/* Each opens a dialog and returns NULL, for an update or an action to return. An answer runs its
 * action, unless that is NULL. `text` is copied. */
const ui_screen_t *ui_ask(ui_screens_t *screens, game_io_t *io, const char *heading,
                          const char *text, const char *yes, ui_action_t *on_yes, const char *no,
                          ui_action_t *on_no);
const ui_screen_t *ui_tell(ui_screens_t *screens, game_io_t *io, const char *heading,
                           const char *text, ui_action_t *then);

KIT_END_C

#endif
