/* Opening a file: finding its games, and reading the one that is chosen. */
#include <string.h>

#include "games/chess/autosave.h"
#include "games/chess/match/pgn.h"
#include "games/chess/screens/browser.h"

enum { SHOW = BROWSER_CANCEL + 1 };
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

static void begin(chess_browser_t *browser, chess_read_mode_t mode, chess_file_place_t place)
{
    chess_browser_begin_work(browser);
    if (chess_card_reader_open(&browser->file, browser->files, browser->file_path, mode, place) !=
        FILES_OK) {
        fail(browser);
    }
}

const ui_screen_t *chess_leave_file(void *state, game_io_t *io)
{
    chess_t *game = state;

    if (game->browser->was_dropped) {
        return game->home;
    }
    if (!io->card_present) {
        return &chess_load_screen;
    }
    return game->browser->folder.files != NULL ? &chess_folder_screen : &chess_listing_screen;
}

static void enter_indexing(void *state, game_io_t *io)
{
    chess_t *game = state;

    (void)io;
    chess_index_clear(&game->browser->index);
    begin(game->browser, CHESS_READ_INDEX, CHESS_FILE_START);
}

static bool think_indexing(void *state, game_io_t *io)
{
    chess_t *game = state;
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

static const ui_screen_t *show_games(chess_t *game, game_io_t *io)
{
    chess_browser_t *browser = game->browser;

    if (browser->index.count > 1) {
        return chess_list_games(game, io);
    }
    browser->follows_on = false;
    browser->chosen = CHESS_FILE_START;
    return &chess_reading_screen;
}

static const ui_screen_t *update_indexing(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    chess_browser_t *browser = game->browser;

    if (!chess_browser_wait(game, io, 2)) {
        return browser->problem[0] != '\0'
                   ? ui_tell(&game->screens, io, "Cannot load", browser->problem, chess_leave_file)
                   : show_games(game, io);
    }
    if (!chess_browser_is_slow(game)) {
        return NULL;
    }
    if (game->screens.menu.count == 1) {
        ui_add_button(&game->screens.menu, SHOW, "Show these",
                      chess_page_cell(io->board->screen, 4, 2, 1));
    }
    ui_menu_control(&game->screens.menu, SHOW)->disabled = browser->index.count == 0;
    return chosen == UI_NOTHING ? NULL
           : chosen == SHOW     ? show_games(game, io)
                                : chess_leave_file(game, io);
}

static void draw_progress(const void *state, gfx_t *gfx)
{
    enum { BAR_HEIGHT = 10 };
    const chess_t *game = state;
    const chess_browser_t *browser = game->browser;
    const uint32_t done = browser->file.reader.offset, size = browser->file.size;
    const rect_t screen = gfx_screen(gfx);
    const rect_t row = chess_page_cell(screen, 2, 1, 0);
    char text[UI_DIALOG_TEXT_BYTES], done_text[UI_LIST_DETAIL_BYTES],
        size_text[UI_LIST_DETAIL_BYTES];

    chess_draw_named_page(gfx, files_last_name(browser->file_path), 0);
    if (!chess_browser_is_slow(game)) {
        return;
    }
    text_format(text, sizeof text, "Games found: %d", browser->index.count);
    gfx_label(gfx, &font_bold, chess_page_cell(screen, 1, 1, 0), ALIGN_CENTRE, UI_TEXT,
              game->screens.current == &chess_indexing_screen ? text : "Reading the game...");
    gfx_round_rect(gfx, rect_at(row.x - 1, row.y - 1, row.width + 2, BAR_HEIGHT + 2), BAR_HEIGHT,
                   UI_EDGE);
    ui_draw_progress(gfx, rect_at(row.x, row.y, row.width, BAR_HEIGHT), done, size);
    text_format(text, sizeof text, "%s of %s", chess_size_text(done, done_text),
                chess_size_text(size, size_text));
    gfx_text(gfx, &font_body, rect_middle_x(row), row.y + BAR_HEIGHT + UI_MARGIN, ALIGN_CENTRE,
             UI_TEXT_DIM, text);
}

const ui_screen_t chess_indexing_screen = {.enter = enter_indexing,
                                           .update = update_indexing,
                                           .draw = draw_progress,
                                           .think = think_indexing};

static void enter_reading(void *state, game_io_t *io)
{
    chess_t *game = state;

    (void)io;
    game->browser->games_to_pass = game->browser->follows_on;
    game->browser->found_puzzle = false;
    begin(game->browser, CHESS_READ_MOVES, game->browser->chosen);
}

static void take_puzzle(chess_t *game)
{
    chess_browser_t *browser = game->browser;
    chess_reader_t *reader = &browser->file.reader;
    chess_puzzle_file_t *file = &game->trainer.file;
    chess_puzzle_t puzzle;

    if (!chess_epd_read(reader, &puzzle)) {
        fail(browser);
        return;
    }
    game->trainer.puzzle = puzzle;
    game->trainer.number = browser->chosen_index + 1;
    file->files = browser->files;
    file->was_dropped = browser->was_dropped;
    file->is_forgotten = false;
    file->place = reader->record.place;
    file->count = browser->follows_on ? file->count : browser->index.count;
    chess_epd_name(&reader->record, file->name);
    memcpy(file->path, browser->file_path, sizeof file->path);
    browser->found_puzzle = true;
    browser->is_busy = false;
}

static bool think_reading(void *state, game_io_t *io)
{
    chess_t *game = state;
    chess_browser_t *browser = game->browser;

    if (!browser->is_busy) {
        return false;
    }
    const chess_read_t event = chess_card_reader_step(&browser->file);
    if (event == CHESS_READ_GAME && browser->games_to_pass > 0) {
        browser->games_to_pass--;
    } else if (event == CHESS_READ_GAME &&
               (browser->follows_on || chess_browser_has_puzzle(browser, io))) {
        take_puzzle(game);
    } else if (event == CHESS_READ_GAME) {
        chess_match_from_record(&game->offered, &browser->file.reader.record,
                                game->preferences.level);
        if (io->plays_as_1_0) { /* a larger record would take slices that the recording lacks */
            chess_stored_shorten_tags(&game->offered.tags);
        }
        game->offered_flags = STORED_KEPT | chess_natural_flags(game->offered.terms);
        browser->is_busy = false;
    } else if (event == CHESS_READ_ERROR) {
        fail(browser);
    } else if (event == CHESS_READ_END) {
        chess_browser_check(browser, FILES_NOT_FOUND); /* the file has changed since its listing */
    }
    return true;
}

static const ui_screen_t *leave_game(void *state, game_io_t *io)
{
    chess_t *game = state;
    const chess_browser_t *browser = game->browser;

    if (browser->follows_on) {
        return chess_browse_puzzles(game, io);
    }
    return browser->index.count > 1 && browser->file.status == FILES_OK
               ? &chess_games_screen
               : chess_leave_file(game, io);
}

static const ui_screen_t *update_reading(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    chess_browser_t *browser = game->browser;

    if (chess_browser_wait(game, io, 2)) {
        return chess_browser_is_slow(game) && chosen != UI_NOTHING ? leave_game(game, io) : NULL;
    }
    if (browser->problem[0] != '\0') {
        return ui_tell(&game->screens, io, "Cannot load", browser->problem, leave_game);
    }
    return browser->found_puzzle ? chess_trainer_begin(game, io)
                                 : chess_offer(game, io, leave_game);
}

/* The next puzzle takes a tick or two to read, and a page between the two would only flicker. */
static void draw_reading(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;

    if (game->browser->follows_on && !chess_browser_is_slow(game)) {
        chess_puzzle_screen.draw(game, gfx);
        gfx_cover_controls(gfx);
    } else {
        draw_progress(game, gfx);
    }
}

const ui_screen_t chess_reading_screen = {
    .enter = enter_reading, .update = update_reading, .draw = draw_reading, .think = think_reading};
