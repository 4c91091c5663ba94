/* initials.c - three letters for the high-score table, typed, or picked by stick or finger. */
#include "games/asteroids/state.h"

enum { KEYS, DONE };

enum {
    KEY_COLUMNS = 9,
    KEY_ROWS = 3,
    KEY_COUNT = KEY_COLUMNS * KEY_ROWS,
    KEY_DELETE = KEY_COUNT - 1,
    KEY_PX = UI_BUTTON_HEIGHT,
    KEY_GAP = 1,
    SLOT_PX = 40,
    SLOTS_WIDTH = INITIALS_LENGTH * (SLOT_PX + UI_GAP) - UI_GAP,
    CURSOR_HEIGHT = 3,
    DONE_WIDTH = 140,
};

static rect_t keys_area(rect_t screen)
{
    rect_t keys = rect_centred(screen, KEY_COLUMNS * KEY_PX, KEY_ROWS * KEY_PX);

    keys.y += SLOT_PX / 2;
    return keys;
}

static rect_t key_rect(rect_t screen, int key)
{
    return rect_cell(keys_area(screen), KEY_COLUMNS, KEY_ROWS, 0, key);
}

static void enter(void *state, game_io_t *io)
{
    asteroids_t *game = state;
    const rect_t keys = keys_area(io->board->screen);
    const rect_t done = rect_at(rect_middle_x(keys) - DONE_WIDTH / 2, rect_bottom(keys) + UI_GAP,
                                DONE_WIDTH, UI_BUTTON_HEIGHT);

    game->initials = game->scores[game->mode].last_initials;
    game->next_letter = 0;
    ui_add_grid(&game->screens.menu, KEYS, keys, KEY_COLUMNS, KEY_ROWS);
    ui_add_button(&game->screens.menu, DONE, "Done", done)->primary = true;
}

static void delete_letter(asteroids_t *game)
{
    game->next_letter = int_max(game->next_letter - 1, 0);
    for (int i = game->next_letter; i < INITIALS_LENGTH; i++) {
        game->initials.letters[i] = INITIALS_BLANK;
    }
}

static void press_key(asteroids_t *game, game_io_t *io, int key)
{
    if (key == KEY_DELETE) {
        delete_letter(game);
        audio_play(io->audio, &ui_sound_back);
    } else if (game->next_letter == INITIALS_LENGTH) {
        audio_play(io->audio, &ui_sound_refuse);
    } else {
        if (game->next_letter == 0) {
            delete_letter(game); /* the last player's initials were only an offer */
        }
        game->initials.letters[game->next_letter++] = (char)('A' + key);
        audio_play(io->audio, &ui_sound_choose);
        if (game->next_letter == INITIALS_LENGTH) {
            ui_menu_focus(&game->screens.menu, DONE);
        }
    }
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    asteroids_t *game = state;
    const rect_t keys = keys_area(io->board->screen);
    const touch_t touch = io->input.touch;
    const bool tapped = touch.ended && rect_contains(keys, touch.start_x, touch.start_y) &&
                        rect_contains(keys, touch.x, touch.y);
    const char typed = io->input.typed;
    const int letter = typed - (typed >= 'a' ? 'a' : 'A');

    io->wants_text = true;
    if (letter >= 0 && letter < KEY_DELETE) {
        press_key(game, io, letter);
        ui_menu_focus(&game->screens.menu, DONE); /* so that Enter signs */
    } else if (chosen == KEYS || tapped) {
        press_key(game, io, ui_menu_value(&game->screens.menu, KEYS));
    } else if (chosen == UI_BACK) {
        delete_letter(game);
    } else if (chosen == DONE) {
        asteroids_scores_sign(&game->scores[game->mode], game->new_row, game->initials);
        asteroids_scores_save(&game->scores[game->mode], &io->saves, game->mode);
        game->saved_unfinished = false;
        return &asteroids_scores_screen;
    }
    return NULL;
}

static void draw_slots(const asteroids_t *game, gfx_t *gfx)
{
    const rect_t keys = keys_area(gfx_screen(gfx));
    const rect_t slots = rect_at(rect_middle_x(keys) - SLOTS_WIDTH / 2, keys.y - SLOT_PX - UI_GAP,
                                 SLOTS_WIDTH, SLOT_PX);

    for (int i = 0; i < INITIALS_LENGTH; i++) {
        const rect_t slot = rect_cell(slots, INITIALS_LENGTH, 1, UI_GAP, i);
        const char letter[] = {game->initials.letters[i], '\0'};

        ui_draw_panel(gfx, slot);
        gfx_label(gfx, &font_heading, slot, ALIGN_CENTRE,
                  i < game->next_letter ? UI_ACCENT : UI_TEXT_DIM, letter);
        if (i == game->next_letter) {
            gfx_rect(gfx,
                     rect_at(slot.x + UI_RADIUS, rect_bottom(slot) - UI_RADIUS,
                             slot.width - 2 * UI_RADIUS, CURSOR_HEIGHT),
                     UI_ACCENT);
        }
    }
}

static void draw_keys(const asteroids_t *game, gfx_t *gfx)
{
    const bool on_keys = ui_menu_has_focus(&game->screens.menu, KEYS);
    const bool shown = game->screens.menu.show_focus || game->screens.menu.touched >= 0;

    for (int key = 0; key < KEY_COUNT; key++) {
        const rect_t rect = key_rect(gfx_screen(gfx), key);
        const bool focused = on_keys && key == ui_menu_value(&game->screens.menu, KEYS);
        const bool lit = focused && shown;
        const char letter[] = {(char)('A' + key), '\0'};
        const char *label = key == KEY_DELETE ? "Del" : letter;

        gfx_round_rect(gfx, rect_inset(rect, KEY_GAP), UI_RADIUS, lit ? UI_FOCUS : UI_CONTROL);
        gfx_label(gfx, &font_bold, rect, ALIGN_CENTRE, lit ? UI_NIGHT : UI_TEXT, label);
        gfx_control(gfx, label, rect, focused);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const asteroids_t *game = state;

    draw_slots(game, gfx);
    draw_keys(game, gfx);
}

const ui_screen_t asteroids_initials_screen = {
    .heading = "Your initials",
    .enter = enter,
    .update = update,
    .draw = draw,
};
