/* menu.h - the controls of one screen. Keep a ui_menu_t in the game's state: open it and add
 * controls on entering the screen, then update and draw it each tick. The stick moves the focus to
 * the nearest control that way and A chooses it; a finger chooses on lifting.
 *
 *     ui_menu_open(&menu, io);
 *     ui_add_button(&menu, PLAY, "Play", rect)->primary = true;
 *     ...
 *     if (ui_menu_update(&menu, io) == PLAY) {
 */
#ifndef KIT_UI_MENU_H
#define KIT_UI_MENU_H

#include "kit/base/linkage.h"
#include "kit/gfx/gfx.h"
#include "kit/io.h"

KIT_BEGIN_C

enum { UI_CONTROLS_MAX = 14 };

/* What an update returns, besides the id of a control. Ids are 0 or more. */
enum { UI_NOTHING = -1, UI_BACK = -2 /* B, or the Back button */ };

/* In a ui_screens_t, ids from here up are those of links. */
enum { UI_FIRST_LINK = 32000 };

typedef struct ui_screen ui_screen_t;

typedef enum { UI_BUTTON, UI_TOGGLE, UI_CHOICE, UI_SLIDER, UI_GRID } ui_kind_t;

/* Change `label`, `value` and the flags whenever you like. Text is not copied. */
typedef struct {
    const char *label;
    const char *const *options; /* of a choice */
    const sprite_t *icon;       /* a button shows it, as a stencil, in place of its label */
    rect_t rect;
    int16_t id;
    int16_t value, min, max;
    uint8_t kind; /* ui_kind_t */
    uint8_t columns;
    bool primary;
    bool disabled;
    bool plain;              /* the game draws it; the menu adds only the focus ring */
    bool repeats;            /* a button that acts as it is pressed, and then faster and faster */
    const char *description; /* for a screen reader, after the label */
    const ui_screen_t *leads_to; /* of a link */
} ui_control_t;

typedef struct {
    ui_control_t controls[UI_CONTROLS_MAX];
    int8_t count;
    int16_t focus;       /* an index into `controls` */
    int16_t touched;     /* the control under a finger, or -1 */
    bool show_focus;     /* the stick was used last */
    uint16_t held_ticks; /* for which a repeating button has been down */
} ui_menu_t;

/* Empties the menu and swallows what is held; nor will it take a press that comes too soon to be
 * meant for it (input/guard.h). The first control added has the focus. */
void ui_menu_open(ui_menu_t *menu, game_io_t *io);

ui_control_t *ui_add_button(ui_menu_t *menu, int id, const char *label, rect_t rect);
/* A button named "Back", which does what B does. */
ui_control_t *ui_add_back(ui_menu_t *menu, rect_t rect);
/* A button that leads to another screen (screen.h). */
ui_control_t *ui_add_link(ui_menu_t *menu, const char *label, rect_t rect,
                          const ui_screen_t *screen);
ui_control_t *ui_add_toggle(ui_menu_t *menu, int id, const char *label, rect_t rect, bool on);
/* Steps round `count` options; `value` is the one shown. Here and below, a value out of range is
 * brought into it, and a control with nothing to choose from is disabled. */
ui_control_t *ui_add_choice(ui_menu_t *menu, int id, const char *label, rect_t rect,
                            const char *const *options, int count, int value);
ui_control_t *ui_add_slider(ui_menu_t *menu, int id, const char *label, rect_t rect, int min,
                            int max, int value);
/* A board of cells; `value` is the cursor, counted along the rows. The stick moves the cursor, and
 * leaves past an edge; a finger puts it on a cell. Only A returns the id: read touches, draw the
 * cells and name them (gfx_control_grid) yourself. */
ui_control_t *ui_add_grid(ui_menu_t *menu, int id, rect_t rect, int columns, int rows);

/* The id of the control that was chosen or changed, else UI_BACK or UI_NOTHING. */
int ui_menu_update(ui_menu_t *menu, game_io_t *io);
void ui_menu_draw(const ui_menu_t *menu, gfx_t *gfx);

/* The control with this id, which must exist. */
ui_control_t *ui_menu_control(ui_menu_t *menu, int id);
int ui_menu_value(const ui_menu_t *menu, int id);
void ui_menu_focus(ui_menu_t *menu, int id);
bool ui_menu_has_focus(const ui_menu_t *menu, int id);

KIT_END_C

#endif
