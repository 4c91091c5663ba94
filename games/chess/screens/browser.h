/* browser.h - what the screens for opening a file share. Their state takes the engine's memory. */
#ifndef CHESS_BROWSER_H
#define CHESS_BROWSER_H

#include "games/chess/card/folder.h"
#include "games/chess/card/index.h"
#include "games/chess/notation/card_reader.h"
#include "games/chess/screens/offer.h"

/* The arena from here on holds a folder's names. */
enum { BROWSER_POOL_OFFSET = 64 * 1024 };
enum { BROWSER_CANCEL };

/* The games that are in view. */
typedef struct {
    int first, count;
    int next_number; /* of the game that the reader comes to next */
    ui_list_row_t rows[UI_LIST_ROWS_MAX];
    chess_file_place_t places[UI_LIST_ROWS_MAX];
} chess_game_page_t;

struct chess_browser {
    const files_t *files;
    bool was_dropped; /* so there is no folder to go back to */
    char folder_path[FILES_PATH_BYTES];
    char file_path[FILES_PATH_BYTES];

    /* The work that `think` is doing for this screen. */
    bool is_busy;
    char problem[UI_DIALOG_TEXT_BYTES]; /* empty unless it failed */

    chess_folder_t folder;
    ui_list_t folder_list;

    chess_card_reader_t file;
    chess_index_t index;
    chess_game_page_t page;
    ui_list_t game_list;
    chess_file_place_t chosen;
    int chosen_index;  /* in the list */
    bool follows_on;   /* from a puzzle: `chosen` is that puzzle's place, and the next is wanted */
    int games_to_pass; /* before the one that is wanted */
    bool found_puzzle;
};

_Static_assert(CHESS_STATE_BYTES + sizeof(chess_browser_t) <= BROWSER_POOL_OFFSET,
               "the browser lies below its pool");

const ui_screen_t *chess_browse_card(chess_t *game, game_io_t *io);
const ui_screen_t *chess_browse_dropped(chess_t *game, const files_t *files, const char *path);

/* From a puzzle that came from a file: on to the next, and back to their list. */
const ui_screen_t *chess_browse_next_puzzle(chess_t *game, game_io_t *io);
ui_action_t chess_browse_puzzles;

/* The list of the file's games, with the one that was chosen last in view. */
const ui_screen_t *chess_list_games(chess_t *game, game_io_t *io);
/* Back to where the file was chosen. */
const ui_screen_t *chess_leave_file(void *state, game_io_t *io);

void chess_browser_begin_work(chess_browser_t *browser);
/* Ends the work. Does nothing on FILES_OK. */
void chess_browser_check(chess_browser_t *browser, files_status_t status);
/* True while the work goes on. Once that has taken long enough to need a display, the menu has a
 * Cancel button, in the first of `columns`. */
bool chess_browser_wait(chess_t *game, game_io_t *io, int columns);
static inline bool chess_browser_is_slow(const chess_t *game)
{
    return game->screens.menu.count > 0;
}
/* Whether the record just read is a puzzle. Version 1.0 opened it as a position. */
static inline bool chess_browser_has_puzzle(const chess_browser_t *browser, const game_io_t *io)
{
    return !io->plays_as_1_0 && chess_epd_is_puzzle(&browser->file.reader.record);
}
/* For a list that is on show: if the card has gone, says so and returns true. */
bool chess_browser_lost_card(chess_t *game, game_io_t *io);

/* A page headed by a name from the card, which may need letters that headings lack. */
void chess_draw_named_page(gfx_t *gfx, const char *name, int width_kept_free);
/* Such as "12 KB". Returns `out`. */
const char *chess_size_text(uint32_t bytes, char out[UI_LIST_DETAIL_BYTES]);

#endif
