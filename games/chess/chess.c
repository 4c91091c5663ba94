/* Chess's table for the console, and the machine that runs its phases. */
#include "chess_assets.h"
#include "games/chess/screens/browser.h"

static const chess_phase_handlers_t *const phases[PHASES] = {
    [PHASE_TITLE] = &chess_title_phase,   [PHASE_SETUP] = &chess_setup_phase,
    [PHASE_PLAY] = &chess_play_phase,     [PHASE_PROMOTION] = &chess_promotion_phase,
    [PHASE_RESULT] = &chess_result_phase, [PHASE_OPTIONS] = &chess_options_phase,
    [PHASE_SAVE] = &chess_save_phase,     [PHASE_WRITING] = &chess_writing_phase,
    [PHASE_LOAD] = &chess_load_phase,     [PHASE_LISTING] = &chess_listing_phase,
    [PHASE_FOLDER] = &chess_folder_phase, [PHASE_INDEXING] = &chess_indexing_phase,
    [PHASE_GAMES] = &chess_games_phase,   [PHASE_READING] = &chess_reading_phase,
    [PHASE_SERIAL] = &chess_serial_phase,
};

void chess_go(chess_t *game, game_io_t *io, chess_phase_t phase)
{
    if (phase == PHASE_SAME) {
        return;
    }
    if (phase == PHASE_TITLE || phase == PHASE_PLAY) {
        game->home = phase;
    }
    if (phase != PHASE_PLAY && phase != PHASE_PROMOTION) {
        game->toast = (ui_toast_t){0};
    }
    game->phase = phase;
    io->led = false;
    phases[phase]->enter(game, io);
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    chess_t *game = state;

    game->scene.layout = chess_layout(io->board->screen);
    game->computer.memory = (uint8_t *)state + CHESS_ARENA_RESERVED_BYTES;
    game->computer.bytes = io->board->arena_bytes - CHESS_ARENA_RESERVED_BYTES;
    game->preferences = chess_preferences_load(&io->saves);

    const chess_shelf_status_t status = chess_recover(game, io);
    const bool continues = how == GAME_START_CONTINUE;
    chess_go(game, io, continues && status == SHELF_OK ? PHASE_PLAY : PHASE_TITLE);
    if (continues && status != SHELF_OK && status != SHELF_EMPTY) {
        chess_tell_unreadable(game, io, status);
    }
}

static void update(void *state, game_io_t *io)
{
    chess_t *game = state;

    ui_toast_update(&game->toast);
    if (!game->dialog.is_open) {
        chess_go(game, io, phases[game->phase]->update(game, io));
        return;
    }
    const int answer = ui_dialog_update(&game->dialog, io);
    chess_action_t *action = answer == UI_YES ? game->on_yes : game->on_no;
    if (answer != UI_NOTHING && action != NULL) {
        chess_go(game, io, action(game, io));
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    const bool shows_board = game->phase == PHASE_PLAY || game->phase == PHASE_PROMOTION;

    phases[game->phase]->draw(game, gfx);
    ui_toast_draw(&game->toast, gfx, shows_board ? game->scene.layout->board : gfx_screen(gfx));
    ui_dialog_draw(&game->dialog, gfx);
}

static bool think(void *state, game_io_t *io)
{
    chess_t *game = state;

    if (game->owes_autosave) {
        chess_autosave_now(game, io);
        return true;
    }
    return !game->dialog.is_open && phases[game->phase]->think != NULL &&
           phases[game->phase]->think(game, io);
}

static void suspend(void *state, game_io_t *io)
{
    chess_t *game = state;

    if (game->phase == PHASE_SERIAL) {
        chess_uci_stop(game->serial.uci); /* or the program would wait for ever for its move */
    }
    if (game->has_match) {
        chess_autosave_now(game, io);
    }
}

static void restart(void *state, game_io_t *io)
{
    chess_t *game = state;

    if (game->phase == PHASE_SERIAL) {
        return;
    }
    game->dialog.is_open = false;
    chess_go(game, io, game->home);
    if (game->home == PHASE_PLAY) {
        chess_go(game, io, chess_offer_again(game, io));
    }
}

static void open_file(void *state, game_io_t *io, const files_t *files, const char *path)
{
    chess_t *game = state;

    if (game->phase == PHASE_SERIAL) {
        ui_toast_show(&game->toast, "A chess program has the board");
        return;
    }
    game->dialog.is_open = false;
    chess_go(game, io, chess_browse_dropped(game, files, path));
}

#define RULES_HELP "Trap the other king to win. Dots show where a piece can go.\n"
#define TOOLS_HELP                                                                                 \
    "To castle, move the king two squares.\n"                                                      \
    "Beside the board: step through the game (hold to go faster), take back a move, get a hint, "  \
    "and "                                                                                         \
    "turn the board. Options has Save, Load, Resign and Offer draw.\n"                             \
    "The game in progress is kept after every move."

const game_t chess_game = {
    .id = "chess",
    .title = "Chess",
    .tagline = "Ten levels, or a friend",
    .icon = &chess_icon,
    .color = COLOR(0x2E9E6B),
    .stick_help = RULES_HELP "A picks a piece up and puts it down. B puts it back, or jumps "
                             "between the board and the buttons.\n" TOOLS_HELP,
    .touch_help = RULES_HELP "Tap a piece and then a square, or drag it there.\n" TOOLS_HELP,
    .state_bytes = BOARD_ARENA_BYTES_MIN,
    .start = start,
    .update = update,
    .draw = draw,
    .think = think,
    .suspend = suspend,
    .restart = restart,
    .open = open_file,
    .file_endings = CHESS_FILE_ENDINGS,
    .command = &chess_uci_command,
};
