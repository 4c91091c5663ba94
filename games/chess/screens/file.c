/* Opening a file: finding its games, and reading the one that is chosen. */
#include "games/chess/match/pgn.h"
#include "games/chess/screens/browser.h"

enum { CANCEL, SHOW };
enum { NAME_BYTES_SHOWN = 80, GAMES_A_SLICE = 16 };

static void fail(chess_browser_t *browser)
{
    const char *name = files_last_name(browser->file_path);
    const int name_bytes = text_whole_bytes(name, NAME_BYTES_SHOWN);
    const chess_read_error_t *error = &browser->file.reader.error;

    browser->is_busy = false;
    if (browser->file.status != FILES_OK) {
        text_format(browser->problem, sizeof browser->problem, "%.*s: %s", name_bytes, name,
                    files_explain(browser->file.status));
    } else {
        text_format(browser->problem, sizeof browser->problem, "%.*s, line %u: %s.", name_bytes,
                    name, (unsigned)error->line, error->cause);
    }
}

static void begin(chess_t *game, game_io_t *io, chess_read_mode_t mode, chess_file_place_t place)
{
    chess_browser_t *browser = game->browser;

    ui_menu_open(&game->menu, io);
    ui_add_button(&game->menu, CANCEL, "Cancel", chess_page_cell(io->board->screen, 4, 2, 0));
    chess_browser_begin_work(browser);
    if (chess_card_reader_open(&browser->file, browser->files, browser->file_path, mode, place) !=
        FILES_OK) {
        fail(browser);
    }
}

chess_phase_t chess_leave_file(chess_t *game, game_io_t *io)
{
    if (game->browser->was_dropped) {
        return game->home;
    }
    return io->card_present ? PHASE_FOLDER : PHASE_LOAD;
}

static void draw_page(const chess_browser_t *browser, gfx_t *gfx)
{
    chess_draw_named_page(gfx, files_last_name(browser->file_path), 0);
}

static void enter_indexing(chess_t *game, game_io_t *io)
{
    chess_index_clear(&game->browser->index);
    begin(game, io, CHESS_READ_INDEX, CHESS_FILE_START);
    ui_add_button(&game->menu, SHOW, "Show these", chess_page_cell(io->board->screen, 4, 2, 1));
}

static bool think_indexing(chess_t *game, game_io_t *io)
{
    chess_browser_t *browser = game->browser;
    chess_read_t event = CHESS_READ_GAME;

    (void)io;
    if (!browser->is_busy) {
        return false;
    }
    for (int i = 0; i < GAMES_A_SLICE && event == CHESS_READ_GAME; i++) {
        event = chess_card_reader_step(&browser->file);
        if (event == CHESS_READ_GAME) {
            chess_index_add(&browser->index, browser->file.reader.record.place);
        }
    }
    if (event == CHESS_READ_ERROR) {
        fail(browser);
    }
    browser->is_busy &= event != CHESS_READ_END;
    return true;
}

static chess_phase_t show_games(chess_t *game, game_io_t *io)
{
    chess_browser_t *browser = game->browser;

    if (browser->index.count > 1) {
        ui_list_open(&browser->game_list, io, ui_page_body(io->board->screen),
                     browser->index.count);
        return PHASE_GAMES;
    }
    browser->chosen = CHESS_FILE_START;
    return PHASE_READING;
}

static chess_phase_t update_indexing(chess_t *game, game_io_t *io)
{
    chess_browser_t *browser = game->browser;

    if (!browser->is_busy) {
        return browser->problem[0] != '\0'
                   ? chess_tell(game, io, "Cannot load", browser->problem, chess_leave_file)
                   : show_games(game, io);
    }
    ui_menu_control(&game->menu, SHOW)->disabled = browser->index.count == 0;
    switch (chess_browser_wait(browser) ? ui_menu_update(&game->menu, io) : UI_NOTHING) {
    case UI_NOTHING:
        return PHASE_SAME;
    case SHOW:
        return show_games(game, io);
    default:
        return chess_leave_file(game, io);
    }
}

static void draw_progress(const chess_t *game, gfx_t *gfx)
{
    enum { BAR_HEIGHT = 10 };
    const chess_browser_t *browser = game->browser;
    const uint32_t done = browser->file.reader.offset, size = browser->file.size;
    const rect_t screen = gfx_screen(gfx);
    const rect_t row = chess_page_cell(screen, 2, 1, 0);
    char text[UI_DIALOG_TEXT_BYTES], done_text[UI_LIST_DETAIL_BYTES],
        size_text[UI_LIST_DETAIL_BYTES];

    draw_page(browser, gfx);
    if (!chess_browser_is_slow(browser)) {
        return;
    }
    text_format(text, sizeof text, "Games found: %d", browser->index.count);
    gfx_label(gfx, &font_bold, chess_page_cell(screen, 1, 1, 0), ALIGN_CENTRE, UI_TEXT,
              game->phase == PHASE_INDEXING ? text : "Reading the game...");
    gfx_round_rect(gfx, rect_at(row.x - 1, row.y - 1, row.width + 2, BAR_HEIGHT + 2), BAR_HEIGHT,
                   UI_EDGE);
    ui_draw_progress(gfx, rect_at(row.x, row.y, row.width, BAR_HEIGHT), done, size);
    text_format(text, sizeof text, "%s of %s", chess_size_text(done, done_text),
                chess_size_text(size, size_text));
    gfx_text(gfx, &font_body, rect_middle_x(row), row.y + BAR_HEIGHT + UI_MARGIN, ALIGN_CENTRE,
             UI_TEXT_DIM, text);
    ui_menu_draw(&game->menu, gfx);
}

const chess_phase_handlers_t chess_indexing_phase = {.enter = enter_indexing,
                                                     .update = update_indexing,
                                                     .draw = draw_progress,
                                                     .think = think_indexing};

static void enter_reading(chess_t *game, game_io_t *io)
{
    begin(game, io, CHESS_READ_MOVES, game->browser->chosen);
}

static bool think_reading(chess_t *game, game_io_t *io)
{
    chess_browser_t *browser = game->browser;

    (void)io;
    if (!browser->is_busy) {
        return false;
    }
    const chess_read_t event = chess_card_reader_step(&browser->file);
    if (event == CHESS_READ_GAME) {
        chess_match_from_record(&game->offered, &browser->file.reader.record,
                                game->preferences.level);
        game->offered_flags = STORED_KEPT | chess_natural_flags(game->offered.terms);
        browser->is_busy = false;
    } else if (event == CHESS_READ_ERROR) {
        fail(browser);
    } else if (event == CHESS_READ_END) {
        chess_browser_check(browser, FILES_NOT_FOUND); /* the file has changed since its listing */
    }
    return true;
}

static chess_phase_t leave_game(chess_t *game, game_io_t *io)
{
    const chess_browser_t *browser = game->browser;

    return browser->index.count > 1 && browser->file.status == FILES_OK
               ? PHASE_GAMES
               : chess_leave_file(game, io);
}

static chess_phase_t update_reading(chess_t *game, game_io_t *io)
{
    chess_browser_t *browser = game->browser;

    if (browser->is_busy) {
        return chess_browser_wait(browser) && ui_menu_update(&game->menu, io) != UI_NOTHING
                   ? leave_game(game, io)
                   : PHASE_SAME;
    }
    return browser->problem[0] != '\0'
               ? chess_tell(game, io, "Cannot load", browser->problem, leave_game)
               : chess_offer(game, io, leave_game);
}

const chess_phase_handlers_t chess_reading_phase = {.enter = enter_reading,
                                                    .update = update_reading,
                                                    .draw = draw_progress,
                                                    .think = think_reading};
