/* Save and Load: the slots in flash, and the way to the card. */
#include "games/chess/autosave.h"
#include "games/chess/match/words.h"
#include "games/chess/screens/browser.h"
#include "games/chess/screens/errands.h"

enum { CARD = SHELF_SLOTS, LAST_GAME, WRITE_PGN, WRITE_GAME_TXT };

static const char *const slot_names[SHELF_SLOTS] = {"Slot 1", "Slot 2", "Slot 3", "Slot 4"};

static bool is_loading(const chess_t *game)
{
    return game->screens.current == &chess_load_screen;
}

static uint8_t key_of(int slot)
{
    return (uint8_t)(SHELF_KEY_FIRST_SLOT + slot);
}

static const char *const problems[] = {
    [SHELF_EMPTY] = "Empty", [SHELF_DAMAGED] = "Damaged", [SHELF_NEWER] = "From a newer version"};

/* Returns what a screen reader says of it. */
static const char *read_slot(chess_t *game, game_io_t *io, int slot)
{
    chess_slots_t *slots = &game->slots;
    pgn_tags_t *tags = &slots->tags;

    slots->status[slot] =
        chess_shelf_peek(&game->shelf, &io->saves, key_of(slot), &slots->heads[slot], tags);
    if (slots->status[slot] != SHELF_OK) {
        return problems[slots->status[slot]];
    }
    if (io->plays_as_1_0) {
        tags->size = 0;
    }
    return chess_words_players(slots->heads[slot].terms, tags, slots->players[slot]);
}

static void enter(void *state, game_io_t *io)
{
    chess_t *game = state;
    const rect_t screen = io->board->screen;
    const rect_t middle = chess_page_cell(screen, SHELF_SLOTS, 3, 1);
    const rect_t right = chess_page_cell(screen, SHELF_SLOTS, 3, 2);
    ui_menu_t *menu = &game->screens.menu;

    game->slots.step = SLOT_CHOOSE;
    for (int slot = 0; slot < SHELF_SLOTS; slot++) {
        ui_control_t *row =
            ui_add_button(menu, slot, slot_names[slot], chess_page_cell(screen, slot, 1, 0));

        row->description = read_slot(game, io, slot);
        row->plain = true;
        row->disabled = is_loading(game) && game->slots.status[slot] == SHELF_EMPTY;
    }
    ui_add_back(menu, chess_page_cell(screen, SHELF_SLOTS, 3, 0));
    if (is_loading(game) && saves_exists(&io->saves, SHELF_KEY_LAST_GAME) && !io->plays_as_1_0) {
        ui_add_button(menu, LAST_GAME, "Last game", middle);
    }
    if (io->card != NULL && is_loading(game)) {
        ui_add_button(menu, CARD, "Card", right);
    } else if (io->card != NULL) {
        ui_add_button(menu, WRITE_PGN, "PGN to card", middle);
        ui_add_button(menu, WRITE_GAME_TXT, EXPORT_GAME_TXT " to card", right);
    }
}

static const ui_screen_t *write_to_card(chess_t *game, bool is_game_txt, int slot_number)
{
    game->writing.is_game_txt = is_game_txt;
    game->writing.slot_number = slot_number;
    return &chess_writing_screen;
}

static const ui_screen_t *save_in_slot(void *state, game_io_t *io)
{
    chess_t *game = state;

    (void)io;
    game->slots.step = SLOT_WRITE;
    return NULL;
}

static const ui_screen_t *go_on_saving(chess_t *game, game_io_t *io)
{
    chess_slots_t *slots = &game->slots;
    const int slot = slots->chosen;
    char text[UI_DIALOG_TEXT_BYTES];

    if (slots->step == SLOT_WRITE) {
        const bool written =
            chess_shelf_put(&game->shelf, &io->saves, key_of(slot), chess_errand_match(game),
                            (game->errand.has_position ? 0 : chess_flags(game)) | STORED_KEPT);
        slots->step = written ? SLOT_WRITTEN : SLOT_FAILED;
        return NULL;
    }
    if (slots->step == SLOT_FAILED) {
        slots->step = SLOT_CHOOSE;
        return ui_tell(&game->screens, io, "Not saved",
                       "The console could not store the game. Earlier saves are safe.", NULL);
    }
    chess_mark_kept(game, io);
    if (io->card_present) {
        return write_to_card(game, false, slot + 1);
    }
    ui_toast_show(&game->screens.toast,
                  text_format(text, sizeof text, "Saved in slot %d", slot + 1));
    return chess_errand_end(game);
}

static const ui_screen_t *choose_to_save(chess_t *game, game_io_t *io, int slot)
{
    char text[UI_DIALOG_TEXT_BYTES];

    game->slots.chosen = slot;
    switch (game->slots.status[slot]) {
    case SHELF_EMPTY:
        return save_in_slot(game, io);
    case SHELF_NEWER:
        return ui_tell(&game->screens, io, "Not saved",
                       "A newer version of Discade uses that slot. Choose another.", NULL);
    default:
        text_format(text, sizeof text, "The game in slot %d will be lost.", slot + 1);
        return ui_ask(&game->screens, io, "Overwrite?", text, "Overwrite", save_in_slot, "Cancel",
                      NULL);
    }
}

static const ui_screen_t *load(chess_t *game, game_io_t *io, uint8_t key)
{
    const chess_shelf_status_t status =
        chess_shelf_get(&game->shelf, &io->saves, key, &game->offered, &game->offered_flags);

    return status == SHELF_OK ? chess_offer(game, io, NULL)
                              : chess_tell_unreadable(game, io, status);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;

    if (game->slots.step != SLOT_CHOOSE) {
        return go_on_saving(game, io);
    }
    switch (chosen) {
    case UI_NOTHING:
        return NULL;
    case UI_BACK:
        return chess_errand_end(game);
    case LAST_GAME:
        return load(game, io, SHELF_KEY_LAST_GAME);
    case CARD:
        return chess_browse_card(game, io);
    case WRITE_PGN:
    case WRITE_GAME_TXT:
        return write_to_card(game, chosen == WRITE_GAME_TXT, 0);
    default:
        return is_loading(game) ? load(game, io, key_of(chosen)) : choose_to_save(game, io, chosen);
    }
}

static void draw_summary(gfx_t *gfx, rect_t box, const chess_stored_head_t *head,
                         const char *players)
{
    enum { SLOT_LABEL_PX = 52 };
    const int moves = (head->ply_count + 1) / 2;
    const int y = rect_middle_y(box) - font_small.line_height;
    char text[CHESS_WORDS_BYTES];

    gfx_label(gfx, &font_small,
              rect_at(box.x + SLOT_LABEL_PX, y, box.width - SLOT_LABEL_PX, font_small.line_height),
              ALIGN_RIGHT, UI_TEXT, players);
    text_format(text, sizeof text, "%s, %d %s", chess_words_result(head->result), moves,
                moves == 1 ? "move" : "moves");
    gfx_text(gfx, &font_small, rect_right(box), y + font_small.line_height, ALIGN_RIGHT,
             UI_TEXT_DIM, text);
}

static void draw_slot(const chess_t *game, gfx_t *gfx, int slot)
{
    const ui_control_t *row = &game->screens.menu.controls[slot];
    const rect_t box = rect_at(row->rect.x + UI_MARGIN, row->rect.y,
                               row->rect.width - 2 * UI_MARGIN, row->rect.height);
    const chess_shelf_status_t status = game->slots.status[slot];
    const color_t fill = game->screens.menu.touched == slot ? UI_EDGE : UI_CONTROL;

    gfx_round_rect(gfx, row->rect, UI_RADIUS, row->disabled ? UI_PANEL : fill);
    gfx_label(gfx, &font_bold, box, ALIGN_LEFT, row->disabled ? UI_EDGE : UI_TEXT, row->label);
    if (status == SHELF_OK) {
        draw_summary(gfx, box, &game->slots.heads[slot], game->slots.players[slot]);
    } else {
        gfx_label(gfx, &font_body, box, ALIGN_RIGHT, row->disabled ? UI_EDGE : UI_TEXT_DIM,
                  problems[status]);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;

    for (int slot = 0; slot < SHELF_SLOTS; slot++) {
        draw_slot(game, gfx, slot);
    }
}

const ui_screen_t chess_save_screen = {
    .heading = "Save the game", .enter = enter, .update = update, .draw = draw};
const ui_screen_t chess_load_screen = {
    .heading = "Load a game", .enter = enter, .update = update, .draw = draw};
