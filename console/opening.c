/* Files that a port hands to the console: cartridges, and those that a game opens. */
#include "console/console.h"
#include "console/play.h"
#include "console/words.h"

static void record_install(console_t *console, const char *path)
{
    char line[2 * FILES_PATH_BYTES];
    text_buffer_t buffer;
    const text_sink_t out = text_buffer_open(&buffer, line, sizeof line);

    text_print(&out, "install ");
    words_quote(&out, path);
    console_record_line(console, line);
}

const char *console_install(console_t *console, const files_t *files, const char *path)
{
    install_file_t file = {.files = files};
    const files_status_t status = files->open(files->context, path, &file.size);
    const char *cause = status == FILES_OK ? NULL : files_explain(status);

    while (cause == NULL && !file.is_done) {
        cause = cart_install_file_step(console, &file);
    }
    cause = cause != NULL ? cause : cart_install_finish(console);
    if (cause == NULL) {
        record_install(console, path);
    } else if (file.is_checked) {
        cart_install_abandon(console, cause);
    }
    return cause;
}

void console_play_installed(console_t *console)
{
    launcher_play(console, GAME_START_FRESH);
}

void console_load_cartridges(console_t *console)
{
    const ui_screen_t *screen = console->screens.current;

    cart_shelf_note_change(console);
    if (screen == &launcher_screen || screen == &all_games_screen || screen == &cartridges_screen) {
        screen_show(console, screen);
    }
}

static bool lists(const char *endings, const char *ending)
{
    char listed[FILES_NAME_BYTES], wanted[FILES_NAME_BYTES];

    return text_contains(text_format(listed, sizeof listed, "%s ", endings),
                         text_format(wanted, sizeof wanted, "%s ", ending));
}

static bool takes_file(const game_t *game, const char *ending)
{
    return game != NULL && game->open != NULL && lists(game->file_endings, ending);
}

/* Starts the game that takes such files: a built-in one before a cartridge. False if none does. */
static bool start_taker(console_t *console, const char *ending)
{
    cart_header_t header;

    for (const game_t *const *game = console->config.games; *game != NULL; game++) {
        if (takes_file(*game, ending)) {
            play_start(console, *game, GAME_START_FRESH);
            return true;
        }
    }
    for (int index = 0; index < cart_shelf_stored_count(console); index++) {
        cart_shelf_read_stored(console, index, &header);
        if (lists(header.file_endings, ending)) {
            play_start_cartridge(console, cart_shelf_stored(console, index), GAME_START_FRESH);
            return true;
        }
    }
    return false;
}

void console_open_file(console_t *console, const files_t *files, const char *path)
{
    const char *dot = strrchr(path, '.'), *ending = dot != NULL ? dot : ".";

    if (text_equal(ending, ".cart")) {
        const char *cause = console_install(console, files, path);
        if (cause != NULL) {
            console_pause(console);
            ui_tell(&console->screens, &console->io, "Not installed", cause, NULL);
        }
        return;
    }
    if (takes_file(console->game, ending)) {
        screen_show(console, &playing_screen);
    } else if (!start_taker(console, ending)) {
        console_tell(console, text_equal(ending, ".wasm") ? cart_explain(CART_NOT_IMPORTED)
                                                          : "No game opens that kind of file.");
        return;
    }
    if (takes_file(console->game, ending)) {
        console->game->open(console->config.arena, &console->io, files, path);
    }
}
