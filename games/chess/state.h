/* state.h - all of chess's state, and the screens that it moves through:
 *
 *     TITLE - SETUP - PLAY - PROMOTION          SERIAL: the `uci` command has the board
 *       |              | |`- RESULT - REVIEW
 *       |              | `- ANALYSIS -'
 *       |           OPTIONS - SAVE - WRITING
 *       |              |
 *       '------------ LOAD - LISTING - FOLDER - INDEXING - GAMES - READING
 */
#ifndef CHESS_STATE_H
#define CHESS_STATE_H

#include "games/chess/card/export.h"
#include "games/chess/computer.h"
#include "games/chess/editor/editor.h"
#include "games/chess/engine/book.h"
#include "games/chess/hand.h"
#include "games/chess/match/words.h"
#include "games/chess/puzzles/trainer.h"
#include "games/chess/shelf.h"
#include "games/chess/uci/uci.h"
#include "games/chess/view/sheet.h"
#include "games/chess/view/sidebar.h"
#include "kit/game.h"

/* The rest of the arena is lent to one user at a time: the engine, UCI or the card's screens. */
enum { CHESS_STATE_BYTES = CHESS_ARENA_RESERVED_BYTES - CHESS_UCI_STATE_BYTES };

typedef struct chess chess_t;
typedef struct chess_browser chess_browser_t;

/* The player has made a legal move. Returns the screen to show next, or NULL to stay. */
typedef const ui_screen_t *chess_on_move_t(chess_t *game, game_io_t *io, chess_move_t move,
                                           bool slides);

/* The board, and what stands beside it. */
typedef struct {
    /* The table (table.h). */
    const chess_layout_t *layout;
    const ui_screen_t *host; /* the screen that had it last */
    chess_on_move_t *on_move;
    ui_menu_t menu; /* the tools, and the board as a grid */
    int cursor;     /* the stick's cell */
    chess_board_view_t board;
    chess_hand_t hand;
    chess_moment_t shown;
    chess_move_t last_move;
    chess_move_t hint, arrow; /* two framed squares, which may be the same; and an arrow */
    bool announces_check;     /* once the piece has landed */

    /* The game on it (scene.h). */
    const chess_match_t *line; /* or NULL */
    int ply;                   /* the one on show, which is the last unless the player looks back */
    const chess_layout_t *panel; /* the sidebar's: `layout`, or its review or list */
    chess_sheet_t sheet;
    int gripped_row; /* the sheet's top row when a finger came down on it */
    bool is_sheet_dragged;
    char opening[BOOK_NAME_BYTES];

    char hint_name[CHESS_SAN_SIZE];
    bool has_score;
    int score; /* White's */
    int gauge_px;
    int ticks_to_result; /* 0 unless the game has just ended */
} chess_scene_t;

/* Analysis and review (study.h). */
typedef struct {
    const ui_screen_t *back; /* where the analysis screen leads */
    bool has_no_game;        /* it began from a lone position */
    bool ends_with_line;     /* it began with a move that was tried */
    bool is_stopped;         /* the review */
    int branch_ply;          /* where the moves that are tried leave the game */
    enum { RETRY_NONE, RETRY_ASKS, RETRY_WAITS, RETRY_JUDGED } retry;

    /* What the review says of the move that led to the position on show. */
    bool is_noted;
    chess_review_note_t note;
    char move_name[SHEET_LABEL_BYTES], better_name[CHESS_SAN_SIZE];
} chess_study_t;

typedef struct {
    chess_shelf_status_t status[SHELF_SLOTS];
    chess_stored_head_t heads[SHELF_SLOTS];
    char players[SHELF_SLOTS][CHESS_WORDS_PLAYERS_BYTES];
    pgn_tags_t tags; /* of the slot being read; too large for a board's stack */
    int chosen;
    /* Writing a long game and repainting the screen are too much for one tick. */
    enum { SLOT_CHOOSE, SLOT_WRITE, SLOT_WRITTEN, SLOT_FAILED } step;
} chess_slots_t;

typedef struct {
    enum { WRITING_SURVEY, WRITING_ASK, WRITING_WRITE, WRITING_DONE } step;
    bool is_game_txt; /* or else PGN */
    int slot_number;  /* from 1, of the slot that has just been written too; or 0 */
    files_status_t status;
    chess_export_t card;
} chess_writing_t;

typedef struct {
    chess_uci_t *uci;
    uint32_t first_tick;
    chess_position_t shown;
} chess_serial_t;

/* Screens that were opened for another one (screens/errands.h). Zeroed when there is none. */
typedef struct {
    const ui_screen_t *back;
    bool has_position; /* it is about the position in `offered`, and not about the game */
} chess_errand_t;

struct chess {
    ui_screens_t screens;
    const ui_screen_t *home; /* the title or the playing screen: where Back leads in the end */
    chess_errand_t errand;
    chess_preferences_t preferences;

    bool is_as_1_0; /* io->plays_as_1_0, for drawing */
    bool has_match;
    bool is_kept;   /* in a slot or a file, so that replacing it loses nothing */
    bool is_turned; /* Black is at the bottom */
    bool owes_autosave;
    bool computer_joins; /* it was given a side, and the playing screen has not been shown since */
    chess_match_t match;
    chess_match_t offered; /* a game that waits to take its place, or moves that are only tried */
    uint8_t offered_flags;

    chess_scene_t scene;
    chess_study_t study;
    chess_computer_t computer;
    chess_shelf_t shelf;
    chess_browser_t *browser;
    chess_trainer_t trainer;
    chess_editor_t editor;
    union {                      /* each belongs to one screen */
        uint8_t computer_before; /* the side that it played when the options were opened */
        chess_slots_t slots;
        chess_writing_t writing;
        ui_menu_t jump; /* the slider over a list of games, which only a finger may reach */
        chess_serial_t serial;
    };
};

_Static_assert(sizeof(chess_t) <= CHESS_STATE_BYTES, "the state leaves the engine its share");

extern const game_t chess_game;
extern const game_command_t chess_uci_command;
extern const ui_screen_t chess_title_screen, chess_one_player_screen, chess_two_players_screen,
    chess_play_screen, chess_promotion_screen, chess_result_screen, chess_analysis_screen,
    chess_review_screen, chess_options_screen, chess_save_screen, chess_writing_screen,
    chess_load_screen, chess_listing_screen, chess_folder_screen, chess_indexing_screen,
    chess_games_screen, chess_reading_screen, chess_serial_screen;

#endif
