/* A folder of the card: first its reading, then its list. */
#include <string.h>

#include "games/chess/screens/browser.h"

static const ui_screen_t *go_up(void *state, game_io_t *io)
{
    chess_t *game = state;
    char *path = game->browser->folder_path;
    char *slash = strrchr(path, '/');

    if (path[0] == '\0' || !io->card_present) {
        return &chess_load_screen;
    }
    *(slash != NULL ? slash : path) = '\0';
    return &chess_listing_screen;
}

static void draw_heading(const chess_browser_t *browser, gfx_t *gfx)
{
    const char *path = browser->folder_path;

    chess_draw_named_page(gfx, path[0] != '\0' ? files_last_name(path) : "Card", 0);
}

static void enter_listing(void *state, game_io_t *io)
{
    chess_t *game = state;
    chess_browser_t *browser = game->browser;

    (void)io;
    chess_browser_begin_work(browser);
    browser->folder.files = NULL;
    browser->folder.count = 0;
}

static bool think_listing(void *state, game_io_t *io)
{
    chess_t *game = state;
    chess_browser_t *browser = game->browser;

    if (!browser->is_busy) {
        return false;
    }
    if (!io->card_present) {
        chess_browser_check(browser, FILES_NO_CARD);
    } else if (browser->folder.files == NULL) {
        chess_browser_check(
            browser, chess_folder_open(&browser->folder, browser->files, browser->folder_path,
                                       (uint8_t *)game + BROWSER_POOL_OFFSET,
                                       io->board->arena_bytes - BROWSER_POOL_OFFSET));
    } else {
        chess_browser_check(browser, chess_folder_step(&browser->folder));
    }
    return true;
}

static const ui_screen_t *update_listing(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    chess_browser_t *browser = game->browser;

    if (chess_browser_wait(game, io, 3)) {
        return chess_browser_is_slow(game) && chosen != UI_NOTHING ? &chess_load_screen : NULL;
    }
    if (browser->problem[0] != '\0') {
        return ui_tell(&game->screens, io, "Cannot load", browser->problem, go_up);
    }
    ui_list_open(&browser->folder_list, io, ui_page_body(io->board->screen), browser->folder.count);
    return &chess_folder_screen;
}

static void draw_listing(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;

    draw_heading(game->browser, gfx);
    if (chess_browser_is_slow(game)) {
        gfx_label(gfx, &font_body, chess_page_cell(gfx_screen(gfx), 1, 1, 0), ALIGN_CENTRE,
                  UI_TEXT_DIM, "Reading the card...");
    }
}

const ui_screen_t chess_listing_screen = {
    .enter = enter_listing, .update = update_listing, .draw = draw_listing, .think = think_listing};

static void enter_folder(void *state, game_io_t *io)
{
    chess_t *game = state;
    chess_folder_t *folder = &game->browser->folder;
    char text[UI_DIALOG_TEXT_BYTES];

    if (folder->is_cut_short) {
        folder->is_cut_short = false;
        text_format(text, sizeof text, "Only %d of the entries in this folder can be shown.",
                    folder->count);
        ui_tell(&game->screens, io, "A full folder", text, NULL);
    }
}

static const ui_screen_t *open_entry(chess_t *game, game_io_t *io, chess_entry_t entry)
{
    chess_browser_t *browser = game->browser;
    const char *folder = browser->folder_path;

    if (strlen(folder) + 1 + strlen(entry.name) >= FILES_PATH_BYTES) {
        return ui_tell(&game->screens, io, "Cannot load",
                       "That lies too deep in folders with long names.", NULL);
    }
    text_format(browser->file_path, FILES_PATH_BYTES, "%s%s%s", folder,
                folder[0] != '\0' ? "/" : "", entry.name);
    if (!entry.is_folder) {
        browser->chosen_index = 0;
        return &chess_indexing_screen;
    }
    memcpy(browser->folder_path, browser->file_path, FILES_PATH_BYTES);
    return &chess_listing_screen;
}

static const ui_screen_t *update_folder(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    chess_browser_t *browser = game->browser;

    if (chess_browser_lost_card(game, io)) {
        return NULL;
    }
    chosen = ui_list_update(&browser->folder_list, io);
    if (chosen == UI_BACK) {
        return go_up(game, io);
    }
    return chosen == UI_NOTHING
               ? NULL
               : open_entry(game, io, chess_folder_entry(&browser->folder, chosen));
}

static void describe(const void *context, int index, ui_list_row_t *row)
{
    const chess_entry_t entry = chess_folder_entry(context, index);

    text_format(row->label, sizeof row->label, "%.*s",
                text_whole_bytes(entry.name, UI_LIST_LABEL_BYTES - 1), entry.name);
    if (entry.is_folder) {
        text_format(row->detail, sizeof row->detail, "Folder");
    } else {
        chess_size_text(entry.size, row->detail);
    }
}

static void draw_folder(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    const chess_browser_t *browser = game->browser;

    draw_heading(browser, gfx);
    if (browser->folder.count == 0) {
        gfx_label(gfx, &font_body, chess_page_cell(gfx_screen(gfx), 1, 1, 0), ALIGN_CENTRE,
                  UI_TEXT_DIM, "No PGN, FEN, EPD or GAME.TXT files here");
    }
    ui_list_draw(&browser->folder_list, gfx, describe, &browser->folder);
}

const ui_screen_t chess_folder_screen = {
    .enter = enter_folder, .update = update_folder, .draw = draw_folder};
