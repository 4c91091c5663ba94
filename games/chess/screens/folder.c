/* A folder of the card: first its reading, then its list. */
#include <string.h>

#include "games/chess/screens/browser.h"

enum { CANCEL };

static chess_phase_t go_up(chess_t *game, game_io_t *io)
{
    char *path = game->browser->folder_path;
    char *slash = strrchr(path, '/');

    if (path[0] == '\0' || !io->card_present) {
        return PHASE_LOAD;
    }
    *(slash != NULL ? slash : path) = '\0';
    return PHASE_LISTING;
}

static void draw_heading(const chess_browser_t *browser, gfx_t *gfx)
{
    const char *path = browser->folder_path;

    chess_draw_named_page(gfx, path[0] != '\0' ? files_last_name(path) : "Card", 0);
}

static void enter_listing(chess_t *game, game_io_t *io)
{
    chess_browser_t *browser = game->browser;

    ui_menu_open(&game->menu, io);
    ui_add_button(&game->menu, CANCEL, "Cancel", chess_page_cell(io->board->screen, 4, 3, 0));
    chess_browser_begin_work(browser);
    browser->folder.files = NULL;
    browser->folder.count = 0;
}

static bool think_listing(chess_t *game, game_io_t *io)
{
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

static chess_phase_t update_listing(chess_t *game, game_io_t *io)
{
    chess_browser_t *browser = game->browser;
    char text[UI_DIALOG_TEXT_BYTES];

    if (browser->is_busy) {
        return chess_browser_wait(browser) && ui_menu_update(&game->menu, io) != UI_NOTHING
                   ? PHASE_LOAD
                   : PHASE_SAME;
    }
    if (browser->problem[0] != '\0') {
        return chess_tell(game, io, "Cannot load", browser->problem, go_up);
    }
    ui_list_open(&browser->folder_list, io, ui_page_body(io->board->screen), browser->folder.count);
    if (browser->folder.is_cut_short) {
        text_format(text, sizeof text, "Only %d of the entries in this folder can be shown.",
                    browser->folder.count);
        chess_tell(game, io, "A full folder", text, NULL);
    }
    return PHASE_FOLDER;
}

static void draw_listing(const chess_t *game, gfx_t *gfx)
{
    draw_heading(game->browser, gfx);
    if (chess_browser_is_slow(game->browser)) {
        gfx_label(gfx, &font_body, chess_page_cell(gfx_screen(gfx), 1, 1, 0), ALIGN_CENTRE,
                  UI_TEXT_DIM, "Reading the card...");
        ui_menu_draw(&game->menu, gfx);
    }
}

const chess_phase_handlers_t chess_listing_phase = {
    .enter = enter_listing, .update = update_listing, .draw = draw_listing, .think = think_listing};

static void enter_folder(chess_t *game, game_io_t *io)
{
    (void)game;
    input_swallow(&io->input);
}

static chess_phase_t open_entry(chess_t *game, game_io_t *io, chess_entry_t entry)
{
    chess_browser_t *browser = game->browser;
    const char *folder = browser->folder_path;

    if (strlen(folder) + 1 + strlen(entry.name) >= FILES_PATH_BYTES) {
        return chess_tell(game, io, "Cannot load", "That lies too deep in folders with long names.",
                          NULL);
    }
    text_format(browser->file_path, FILES_PATH_BYTES, "%s%s%s", folder,
                folder[0] != '\0' ? "/" : "", entry.name);
    if (!entry.is_folder) {
        return PHASE_INDEXING;
    }
    memcpy(browser->folder_path, browser->file_path, FILES_PATH_BYTES);
    return PHASE_LISTING;
}

static chess_phase_t update_folder(chess_t *game, game_io_t *io)
{
    chess_browser_t *browser = game->browser;

    if (chess_browser_lost_card(game, io)) {
        return PHASE_SAME;
    }
    const int chosen = ui_list_update(&browser->folder_list, io);
    if (chosen == UI_BACK) {
        return go_up(game, io);
    }
    return chosen == UI_NOTHING
               ? PHASE_SAME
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

static void draw_folder(const chess_t *game, gfx_t *gfx)
{
    const chess_browser_t *browser = game->browser;

    draw_heading(browser, gfx);
    if (browser->folder.count == 0) {
        gfx_label(gfx, &font_body, chess_page_cell(gfx_screen(gfx), 1, 1, 0), ALIGN_CENTRE,
                  UI_TEXT_DIM, "No PGN, FEN or GAME.TXT files here");
    }
    ui_list_draw(&browser->folder_list, gfx, describe, &browser->folder);
}

const chess_phase_handlers_t chess_folder_phase = {
    .enter = enter_folder, .update = update_folder, .draw = draw_folder};
