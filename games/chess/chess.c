/* Chess's table for the console. */
#include "chess_assets.h"
#include "games/chess/autosave.h"
#include "games/chess/screens/browser.h"

static void on_enter(void *state, game_io_t *io)
{
    chess_t *game = state;
    const ui_screen_t *screen = game->screens.current;

    if (screen == &chess_title_screen || screen == &chess_play_screen) {
        game->home = screen;
    }
    if (screen != &chess_play_screen && screen != game->scene.host && screen != game->errand.back) {
        game->screens.toast = (ui_toast_t){0};
    }
    if (screen == game->home || screen == game->errand.back) {
        game->errand = (chess_errand_t){0};
    }
    game->screens.toast_area = io->board->screen;
    io->led = false;
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    chess_t *game = state;

    game->is_as_1_0 = io->plays_as_1_0;
    game->scene.layout = chess_layout(io->board->screen, game->is_as_1_0);
    game->screens.on_enter = on_enter;
    game->computer.memory = (uint8_t *)state + CHESS_ARENA_RESERVED_BYTES;
    game->computer.bytes = io->board->arena_bytes - CHESS_ARENA_RESERVED_BYTES;
    game->preferences = chess_preferences_load(&io->saves);

    const chess_shelf_status_t status = chess_recover(game, io);
    const bool continues = how == GAME_START_CONTINUE;
    ui_screens_show(&game->screens, game, io,
                    continues && status == SHELF_OK ? &chess_play_screen : &chess_title_screen);
    if (continues && status != SHELF_OK && status != SHELF_EMPTY) {
        chess_tell_unreadable(game, io, status);
    }
}

static void update(void *state, game_io_t *io)
{
    ui_screens_update(&((chess_t *)state)->screens, state, io);
}

static void draw(const void *state, gfx_t *gfx)
{
    ui_screens_draw(&((const chess_t *)state)->screens, state, gfx);
}

static bool think(void *state, game_io_t *io)
{
    chess_t *game = state;

    if (game->owes_autosave) {
        chess_autosave_now(game, io);
        return true;
    }
    return ui_screens_think(&game->screens, game, io);
}

static void suspend(void *state, game_io_t *io)
{
    chess_t *game = state;

    if (game->screens.current == &chess_serial_screen) {
        chess_uci_stop(game->serial.uci); /* or the program would wait for ever for its move */
    }
    if (game->has_match) {
        chess_autosave_now(game, io);
    }
}

static void restart(void *state, game_io_t *io)
{
    chess_t *game = state;

    if (game->screens.current == &chess_serial_screen) {
        return;
    }
    ui_screens_show(&game->screens, game, io, game->home);
    if (game->home == &chess_play_screen) {
        ui_screens_show(&game->screens, game, io, chess_offer_again(game, io));
    }
}

static void open_file(void *state, game_io_t *io, const files_t *files, const char *path)
{
    chess_t *game = state;

    if (game->screens.current == &chess_serial_screen) {
        ui_toast_show(&game->screens.toast, "A chess program has the board");
        return;
    }
    ui_screens_show(&game->screens, game, io, chess_browse_dropped(game, files, path));
}

#define RULES_HELP "Trap the other king to win. Dots show where a piece can go.\n"
#define TOOLS_HELP                                                                                 \
    "To castle, move the king two squares.\n"                                                      \
    "Beside the board: step through the game (hold to go faster), take back a move, get a hint, "  \
    "and turn the board. Options has Save, Load, Resign and Offer draw.\n"                         \
    "The game in progress is kept after every move.\n"                                             \
    "Review finds a game's mistakes. Move a piece while looking back to try a line."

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
