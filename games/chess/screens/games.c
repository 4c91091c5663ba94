/* The games inside a file. Those in view are read again whenever the list moves. */
#include "games/chess/screens/browser.h"

enum { JUMP };
enum { JUMP_FROM_GAMES = 50, JUMP_WIDTH = 190, JUMP_STEPS = 100, GAMES_A_SLICE = 16 };

_Static_assert((int)EPD_NAME_BYTES <= UI_LIST_DETAIL_BYTES, "a row shows a puzzle's name");

static bool has_jump(const chess_t *game)
{
    return game->jump.count > 0;
}

static void enter(void *state, game_io_t *io)
{
    chess_t *game = state;
    const rect_t screen = io->board->screen;

    ui_menu_open(&game->jump, io);
    game->jump.show_focus = false;
    if (io->board->has_touch && game->browser->index.count >= JUMP_FROM_GAMES) {
        ui_add_slider(
            &game->jump, JUMP, "%",
            rect_at(screen.width - UI_MARGIN - JUMP_WIDTH, 3, JUMP_WIDTH, UI_BUTTON_HEIGHT), 0,
            JUMP_STEPS, 0);
    }
    game->browser->page.first = -1;
    game->browser->page.count = 0;
    game->browser->problem[0] = '\0';
}

const ui_screen_t *chess_list_games(chess_t *game, game_io_t *io)
{
    chess_browser_t *browser = game->browser;
    ui_list_t *list = &browser->game_list;
    const int chosen = int_min(browser->chosen_index, browser->index.count - 1);

    ui_list_open(list, io, ui_page_body(io->board->screen), browser->index.count);
    list->first = int_max(chosen - list->rows + 1, 0);
    list->menu.focus = (int16_t)(chosen - list->first);
    return &chess_games_screen;
}

static void describe_record(const pgn_tags_t *tags, int number, ui_list_row_t *row)
{
    enum { NAME_BYTES = 38, YEAR_BYTES = 4 };
    const char *white = chess_tags_get(tags, "White"), *black = chess_tags_get(tags, "Black");
    const char *event = chess_tags_get(tags, "Event"), *date = chess_tags_get(tags, "Date");
    const bool has_year = date[0] >= '1' && date[0] <= '2';

    if (white[0] != '\0' || black[0] != '\0') {
        white = white[0] != '\0' ? white : "?";
        black = black[0] != '\0' ? black : "?";
        text_format(row->label, sizeof row->label, "%d. %.*s - %.*s", number,
                    text_whole_bytes(white, NAME_BYTES), white, text_whole_bytes(black, NAME_BYTES),
                    black);
    } else if (event[0] != '\0') {
        text_format(row->label, sizeof row->label, "%d. %.*s", number,
                    text_whole_bytes(event, 2 * NAME_BYTES), event);
    } else {
        text_format(row->label, sizeof row->label, "Game %d", number);
    }
    text_format(row->detail, sizeof row->detail, "%.*s%s%s",
                has_year ? text_whole_bytes(date, YEAR_BYTES) : 0, date, has_year ? "  " : "",
                tags->result != PGN_UNFINISHED ? chess_pgn_result_text(tags->result) : "");
}

static void turn_page(chess_browser_t *browser)
{
    chess_game_page_t *page = &browser->page;
    chess_file_place_t place;

    page->first = browser->game_list.first;
    page->count = 0;
    page->next_number = chess_index_find(&browser->index, page->first, &place);
    chess_browser_begin_work(browser);
    chess_browser_check(browser,
                        chess_card_reader_open(&browser->file, browser->files, browser->file_path,
                                               CHESS_READ_INDEX, place));
}

static void take_game(chess_browser_t *browser, const game_io_t *io)
{
    chess_game_page_t *page = &browser->page;
    const chess_record_t *record = &browser->file.reader.record;

    if (page->next_number++ >= page->first) {
        ui_list_row_t *row = &page->rows[page->count];

        if (chess_browser_has_puzzle(browser, io)) {
            text_format(row->label, sizeof row->label, "Puzzle %d", page->next_number);
            chess_epd_name(record, row->detail);
        } else {
            describe_record(&record->tags, page->next_number, row);
        }
        page->places[page->count++] = record->place;
    }
    browser->is_busy =
        page->count < browser->game_list.rows && page->next_number < browser->index.count;
}

static bool think(void *state, game_io_t *io)
{
    chess_t *game = state;
    chess_browser_t *browser = game->browser;
    chess_read_t event = CHESS_READ_GAME;

    if (browser->page.first != browser->game_list.first) {
        turn_page(browser);
        return true;
    }
    if (!browser->is_busy) {
        return false;
    }
    for (int i = 0; i < GAMES_A_SLICE && browser->is_busy && event == CHESS_READ_GAME; i++) {
        event = chess_card_reader_step(&browser->file);
        if (event == CHESS_READ_GAME) {
            take_game(browser, io);
        } else if (event != CHESS_READ_MORE) {
            const files_status_t status = browser->file.status;
            chess_browser_check(browser, status != FILES_OK ? status : FILES_NOT_FOUND);
        }
    }
    return true;
}

/* The slider is for fingers; the stick turns pages. */
static void follow_jump(chess_t *game, game_io_t *io)
{
    ui_list_t *list = &game->browser->game_list;
    ui_control_t *slider = ui_menu_control(&game->jump, JUMP);
    const int64_t last = list->count - list->rows;

    if (io->input.touch.down && ui_menu_update(&game->jump, io) == JUMP) {
        list->first = (int)(last * slider->value / JUMP_STEPS);
    } else if (!io->input.touch.down) {
        slider->value = (int16_t)((list->first * (int64_t)JUMP_STEPS + last / 2) / last);
        game->jump.touched = -1;
    }
}

static bool is_fetched(const chess_game_page_t *page, int index)
{
    return index >= page->first && index < page->first + page->count;
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    chess_browser_t *browser = game->browser;

    if (chess_browser_lost_card(game, io)) {
        return NULL;
    }
    if (browser->problem[0] != '\0') {
        return ui_tell(&game->screens, io, "Cannot load", browser->problem, chess_leave_file);
    }
    if (has_jump(game)) {
        follow_jump(game, io);
    }
    chosen = ui_list_update(&browser->game_list, io);
    if (chosen == UI_BACK) {
        return chess_leave_file(game, io);
    }
    if (chosen < 0 || !is_fetched(&browser->page, chosen)) {
        return NULL;
    }
    browser->chosen = browser->page.places[chosen - browser->page.first];
    browser->chosen_index = chosen;
    browser->follows_on = false;
    return &chess_reading_screen;
}

static void describe(const void *context, int index, ui_list_row_t *row)
{
    const chess_game_page_t *page = context;

    if (is_fetched(page, index)) {
        *row = page->rows[index - page->first];
    } else {
        text_format(row->label, sizeof row->label, "%d.", index + 1);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    const chess_browser_t *browser = game->browser;

    chess_draw_named_page(gfx, files_last_name(browser->file_path),
                          has_jump(game) ? JUMP_WIDTH + UI_GAP : 0);
    ui_menu_draw(&game->jump, gfx);
    ui_list_draw(&browser->game_list, gfx, describe, &browser->page);
}

const ui_screen_t chess_games_screen = {
    .enter = enter, .update = update, .draw = draw, .think = think};
