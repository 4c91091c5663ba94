#include "kit/ui/screen.h"

#include <string.h>

#include "kit/input/guard.h"
#include "kit/ui/theme.h"

static void remember_focus(ui_screens_t *screens)
{
    const ui_menu_t *menu = &screens->menu;

    if (menu->count > 0) {
        memmove(&screens->left[1], screens->left, sizeof screens->left - sizeof screens->left[0]);
        screens->left[0].screen = screens->current;
        screens->left[0].id = menu->controls[menu->focus].id;
    }
}

static void restore_focus(ui_screens_t *screens)
{
    ui_menu_t *menu = &screens->menu;
    int age = 0;

    while (age < UI_SCREENS_REMEMBERED && screens->left[age].screen != screens->current) {
        age++;
    }
    for (int16_t i = 0; age < UI_SCREENS_REMEMBERED && i < menu->count; i++) {
        if (menu->controls[i].id == screens->left[age].id && !menu->controls[i].disabled) {
            menu->focus = i;
        }
    }
}

static void lock(const ui_screens_t *screens, game_io_t *io)
{
    if (screens->current->lock_ticks > 0) {
        guard_lock(&io->input, screens->current->lock_ticks);
    }
}

void ui_screens_show(ui_screens_t *screens, void *state, game_io_t *io, const ui_screen_t *screen)
{
    if (screen == NULL) {
        return;
    }
    if (!screen->keeps_menu) {
        remember_focus(screens);
        ui_menu_open(&screens->menu, io);
    }
    screens->current = screen;
    screens->ticks = 0;
    screens->dialog.is_open = false;
    if (screens->on_enter != NULL) {
        screens->on_enter(state, io);
    }
    if (screen->enter != NULL) {
        screen->enter(state, io);
    }
    lock(screens, io);
}

static void update_dialog(ui_screens_t *screens, void *state, game_io_t *io)
{
    const int answer = ui_dialog_update(&screens->dialog, io);
    ui_action_t *action = answer == UI_YES ? screens->on_yes : screens->on_no;

    if (answer != UI_NOTHING && action != NULL) {
        ui_screens_show(screens, state, io, action(state, io));
    }
}

static void update_screen(ui_screens_t *screens, void *state, game_io_t *io)
{
    const ui_screen_t *screen = screens->current;
    const ui_screen_t *next = NULL;
    ui_menu_t *menu = &screens->menu;

    /* Beside its controls, a screen may read touches of its own. Without any, it is play. */
    if (io->input.is_early && menu->count > 0) {
        input_swallow(&io->input);
    }
    /* MENU reaches only the console's own screens, where it stands for B on a touch board. */
    const bool by_button = io->input.pressed & (BUTTON_B | BUTTON_MENU);
    const int chosen = io->input.pressed & BUTTON_MENU ? UI_BACK : ui_menu_update(menu, io);

    screens->ticks++;
    if (chosen >= UI_FIRST_LINK) {
        next = ui_menu_control(menu, chosen)->leads_to;
    } else if (chosen == UI_BACK && screen->back != NULL) {
        next = screen->back;
    } else if (screen->update != NULL) {
        next = screen->update(state, io, chosen);
    }
    const bool goes_back = chosen == UI_BACK && next != NULL;
    /* In play, B may be pressed for another reason in the very tick that ends it. */
    if (goes_back && (screen->back != NULL || menu->count > 0)) {
        guard_expect_screen(&io->input);
        if (by_button) {
            audio_play(io->audio, &ui_sound_back);
        }
    }
    ui_screens_show(screens, state, io, next);
    if ((goes_back || next == screen) && !io->plays_as_1_0) {
        restore_focus(screens);
    }
}

void ui_screens_update(ui_screens_t *screens, void *state, game_io_t *io)
{
    /* Ticks go on being counted while the game is paused. */
    if (io->tick - screens->last_tick > 1) {
        lock(screens, io);
    }
    screens->last_tick = io->tick;
    ui_toast_update(&screens->toast);
    if (screens->dialog.is_open) {
        update_dialog(screens, state, io);
    } else {
        update_screen(screens, state, io);
    }
}

void ui_screens_draw(const ui_screens_t *screens, const void *state, gfx_t *gfx)
{
    const ui_screen_t *screen = screens->current;

    if (screen->heading != NULL) {
        ui_draw_page(gfx, screen->heading);
    }
    if (screen->draw != NULL) {
        screen->draw(state, gfx);
    }
    gfx_unclip(gfx);
    ui_menu_draw(&screens->menu, gfx);
    if (screen->draw_over != NULL) {
        screen->draw_over(state, gfx);
    }
    ui_toast_draw(&screens->toast, gfx,
                  screens->toast_area.width > 0 ? screens->toast_area : gfx_screen(gfx));
    ui_dialog_draw(&screens->dialog, gfx);
}

bool ui_screens_think(const ui_screens_t *screens, void *state, game_io_t *io)
{
    const ui_screen_t *screen = screens->current;

    return !screens->dialog.is_open && screen->think != NULL && screen->think(state, io);
}

const ui_screen_t *ui_ask(ui_screens_t *screens, game_io_t *io, const char *heading,
                          const char *text, const char *yes, ui_action_t *on_yes, const char *no,
                          ui_action_t *on_no)
{
    screens->on_yes = on_yes;
    screens->on_no = on_no;
    ui_dialog_open(&screens->dialog, io, heading, text, yes, no);
    return NULL;
}

const ui_screen_t *ui_tell(ui_screens_t *screens, game_io_t *io, const char *heading,
                           const char *text, ui_action_t *then)
{
    return ui_ask(screens, io, heading, text, "OK", then, NULL, NULL);
}
