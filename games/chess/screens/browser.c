#include "games/chess/screens/browser.h"

enum { PATIENCE_TICKS = 10 };

static chess_browser_t *open_browser(chess_t *game, const files_t *files, bool was_dropped)
{
    chess_browser_t *browser = (void *)((uint8_t *)game + CHESS_STATE_BYTES);

    chess_computer_forget(&game->computer);
    game->browser = browser;
    browser->files = files;
    browser->was_dropped = was_dropped;
    browser->folder_path[0] = '\0';
    browser->folder.files = NULL;
    browser->index.count = browser->chosen_index = 0;
    return browser;
}

const ui_screen_t *chess_browse_card(chess_t *game, game_io_t *io)
{
    open_browser(game, io->card, false);
    return &chess_listing_screen;
}

const ui_screen_t *chess_browse_dropped(chess_t *game, const files_t *files, const char *path)
{
    text_format(open_browser(game, files, true)->file_path, FILES_PATH_BYTES, "%s", path);
    return &chess_indexing_screen;
}

/* After analysis, the folder and the file's index are read again when they are wanted. */
static chess_browser_t *return_to_file(chess_t *game)
{
    chess_puzzle_file_t *file = &game->trainer.file;

    if (file->is_forgotten) {
        const int name_at = (int)(files_last_name(file->path) - file->path);

        file->is_forgotten = false;
        chess_browse_dropped(game, file->files, file->path);
        game->browser->was_dropped = file->was_dropped;
        game->browser->chosen_index = game->trainer.number - 1;
        text_format(game->browser->folder_path, FILES_PATH_BYTES, "%.*s", int_max(name_at - 1, 0),
                    file->path);
    }
    return game->browser;
}

const ui_screen_t *chess_browse_puzzles(void *state, game_io_t *io)
{
    chess_t *game = state;
    const chess_browser_t *browser = return_to_file(game);

    if (game->trainer.file.count == 1 || (!browser->was_dropped && !io->card_present)) {
        return chess_leave_file(game, io);
    }
    return browser->index.count > 0 ? chess_list_games(game, io) : &chess_indexing_screen;
}

const ui_screen_t *chess_browse_next_puzzle(chess_t *game, game_io_t *io)
{
    chess_browser_t *browser = return_to_file(game);

    if (game->trainer.number == game->trainer.file.count) {
        return ui_tell(&game->screens, io, "No more puzzles", "That was the last in the list.",
                       chess_browse_puzzles);
    }
    browser->chosen = game->trainer.file.place;
    browser->chosen_index = game->trainer.number;
    browser->follows_on = true;
    return &chess_reading_screen;
}

void chess_browser_begin_work(chess_browser_t *browser)
{
    browser->is_busy = true;
    browser->problem[0] = '\0';
}

void chess_browser_check(chess_browser_t *browser, files_status_t status)
{
    browser->is_busy &= status == FILES_OK;
    if (status != FILES_OK && status != FILES_END) {
        text_format(browser->problem, sizeof browser->problem, "%s", files_explain(status));
    }
}

bool chess_browser_wait(chess_t *game, game_io_t *io, int columns)
{
    ui_menu_t *menu = &game->screens.menu;

    if (!game->browser->is_busy) {
        menu->count = 0;
    } else if (game->screens.ticks == PATIENCE_TICKS) {
        ui_add_button(menu, BROWSER_CANCEL, "Cancel",
                      chess_page_cell(io->board->screen, 4, columns, 0));
    }
    return game->browser->is_busy;
}

static const ui_screen_t *back_to_slots(void *state, game_io_t *io)
{
    (void)state, (void)io;
    return &chess_load_screen;
}

bool chess_browser_lost_card(chess_t *game, game_io_t *io)
{
    if (game->browser->was_dropped || io->card_present) {
        return false;
    }
    ui_tell(&game->screens, io, "Cannot load", files_explain(FILES_NO_CARD), back_to_slots);
    return true;
}

void chess_draw_named_page(gfx_t *gfx, const char *name, int width_kept_free)
{
    enum { LEFT = UI_MARGIN + 11 };
    const int width = gfx_screen(gfx).width - LEFT - UI_MARGIN - width_kept_free;
    bool suits_heading = font_text_width(&font_heading, name) <= width;

    for (const char *at = name; *at != '\0'; at++) {
        suits_heading &= (uint8_t)*at < 0x80;
    }
    ui_draw_page(gfx, "");
    gfx_label(gfx, suits_heading ? &font_heading : &font_body,
              rect_at(LEFT, 0, width, UI_HEADER_HEIGHT), ALIGN_LEFT, UI_TEXT, name);
}

const char *chess_size_text(uint32_t bytes, char out[UI_LIST_DETAIL_BYTES])
{
    const unsigned kilobytes = bytes / 1000 + (bytes % 1000 != 0);

    return kilobytes < 1000 ? text_format(out, UI_LIST_DETAIL_BYTES, "%u KB", kilobytes)
                            : text_format(out, UI_LIST_DETAIL_BYTES, "%u.%u MB", kilobytes / 1000,
                                          kilobytes / 100 % 10);
}
