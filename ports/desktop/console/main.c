/* discade: the console on a desktop, in a window or headless. */
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "console/words.h"
#include "host/kept_picture.h"
#include "host/output_file.h"
#include "host/picture.h"
#include "host/storage/desktop_card.h"
#include "host/text_file.h"
#include "ports/desktop/console/empty_slot.h"
#include "ports/desktop/console/player_cartridges.h"
#include "ports/desktop/console/player_saves.h"
#include "ports/desktop/console/window.h"
#include "ports/games.h"
#include "ports/virtual/sandbox/sandbox.h"

#define REPLAY_WOULD_SAVE "this console could not save; a replay can, so its pictures may differ"

static machine_t machine;
static window_t window;
static files_t *card;
static files_t *dropped_folder;
static output_file_t recording;
static const char *script_path;
static char *const *given_cartridges;
static bool has_restored, has_shown_anything;

static bool open_card(const char *path)
{
    static card_carts_t card_cartridges;

    card = path != NULL ? desktop_card_open(path) : NULL;
    machine.config.card = card;
    machine.config.card_carts = card != NULL ? &card_cartridges : NULL;
    machine.empty_slot = &empty_slot;
    return path == NULL || card != NULL || succeeded(path, strerror(errno));
}

static bool open_recording(const char *path)
{
    if (path == NULL) {
        return true;
    }
    if (!output_file_open(&recording, path)) {
        return succeeded(path, strerror(errno));
    }
    machine.config.recording = text_file_sink(recording.file);
    return true;
}

/* A run that failed is worth a recording, but one that never began is not. */
static bool close_recording(const char *path)
{
    if (machine.console.recorder.out.write == NULL) {
        output_file_discard(&recording);
        return true;
    }
    if (!save_log_keep(&machine.console.log)) {
        console_record_line(&machine.console, "# " REPLAY_WOULD_SAVE);
        succeeded(path, REPLAY_WOULD_SAVE);
    }
    recorder_end(&machine.console.recorder);
    return output_file_commit(&recording) || succeeded(path, strerror(errno));
}

static void record_drop(const char *path)
{
    char line[2 * PATH_MAX];
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, line, sizeof line);

    text_print(&sink, "drop ");
    console_record_line(&machine.console, words_quote(&sink, path)
                                              ? line
                                              : "# a file with an unusual name was dropped");
}

/* An installation records itself. A refusal is told on the screen, as for any dropped file. */
static const char *drop_cartridge(const char *given)
{
    char path[SCRIPT_LINE_BYTES];
    const files_t *files = player_cartridges_find(text_format(path, sizeof path, "%s", given));
    const char *error = console_install(&machine.console, files, path);

    if (error != NULL) {
        record_drop(given);
        console_open_file(&machine.console, files, path);
        succeeded(given, error);
    }
    return NULL;
}

static const char *drop_file(const char *path)
{
    char folder[PATH_MAX], name[PATH_MAX];

    if (is_cartridge_name(path)) {
        return drop_cartridge(path);
    }
    files_t *opened = desktop_card_open(dirname(text_format(folder, sizeof folder, "%s", path)));

    if (opened == NULL) {
        return strerror(errno);
    }
    record_drop(path);
    /* A game may still hold the table of the last drop, so the new one takes its place. */
    static files_t lasting;
    desktop_card_close(dropped_folder);
    dropped_folder = opened;
    lasting = *opened;
    console_open_file(&machine.console, &lasting,
                      basename(text_format(name, sizeof name, "%s", path)));
    return NULL;
}

static void on_window_drop(const char *path)
{
    succeeded(path, drop_file(path));
}

static const char *on_script_drop(void *context, const char *argument)
{
    char path[PATH_MAX];
    const char *error = words_text(argument, path, sizeof path);

    (void)context;
    return error != NULL ? error : drop_file(path);
}

/* A recording may come from another computer, with its cartridges beside it or given anew. */
static const files_t *on_find_cartridge(void *context, char path[SCRIPT_LINE_BYTES])
{
    char name[FILES_NAME_BYTES], folder[PATH_MAX];

    (void)context;
    text_format(name, sizeof name, "%s", files_last_name(path));
    for (char *const *given = given_cartridges; *given != NULL; given++) {
        if (access(path, F_OK) != 0 && strcmp(files_last_name(*given), name) == 0) {
            text_format(path, SCRIPT_LINE_BYTES, "%s", *given);
        }
    }
    if (access(path, F_OK) != 0) {
        text_format(path, SCRIPT_LINE_BYTES, "%s/%s",
                    dirname(text_format(folder, sizeof folder, "%s", script_path)), name);
    }
    return player_cartridges_find(path);
}

static const char *on_shot(void *context, const char *path)
{
    const display_t *display = &machine.screen.display;

    (void)context;
    has_shown_anything = true;
    return picture_save(path, machine.screen.pixels, display->width, display->height);
}

static const char *on_compare(void *context, const char *name)
{
    const kept_place_t place = {.script = script_path, .board = machine.config.board};

    (void)context;
    has_shown_anything = true;
    return kept_picture_compare(place, name, machine.screen.pixels);
}

static const char *on_start_in_window(void *context)
{
    return window_open(context, &machine);
}

static const char *on_tick_in_window(void *context)
{
    return window_follow_script(context);
}

static void print_for_script(void *context, const char *text, size_t length)
{
    (void)context;
    has_shown_anything = true;
    fwrite(text, 1, length, stdout);
}

static const char *restore_for_script(void *context, const backup_t *backup)
{
    has_restored = true;
    return machine_script_target(&machine).save(context, backup);
}

/* The cartridges that were given are for this run, whichever saves it has. */
static const char *forget_for_script(void *context)
{
    const script_target_t target = machine_script_target(&machine);
    const char *error = target.forget_saves(context);

    for (char *const *path = given_cartridges; error == NULL && *path != NULL; path++) {
        error = target.cartridge(context, *path);
    }
    return error;
}

/* Whether the script was a backup, and there was nowhere for it to go. */
static bool restored_in_vain(const options_t *options)
{
    return has_restored && options->headless && options->flash == NULL && machine.ticks == 0 &&
           !has_shown_anything && options->backup == NULL && options->record == NULL;
}

static bool play_script(const options_t *options, const char *text, size_t size)
{
    script_target_t target = machine_script_target(&machine);

    script_path = options->script;
    target.save = restore_for_script;
    target.forget_saves = forget_for_script;
    target.out = (text_sink_t){.write = print_for_script};
    target.errors = text_file_sink(stderr);
    const bool played = script_play(&target, options->setup, options->script, text, size);

    /* It is a good script, but it is also what a failed backup of version 1.0 left. */
    if (size == 0 && strcmp(options->script, "-") != 0) {
        succeeded(options->script, "this file is empty, so nothing was played or restored");
    }
    if (empty_slot_was_used()) {
        succeeded(options->script, "this uses a card, so without --card its pictures differ");
    }
    return played && (!restored_in_vain(options) ||
                      succeeded(options->script, "nothing was restored: --headless needs --flash"));
}

static bool play_by_hand(const options_t *options)
{
    if (!succeeded("cannot start", machine_start(&machine, &options->setup))) {
        return false;
    }
    window_warn(&window, player_saves_notice());
    if (!options->headless) {
        window_play(&window, options->setup.card_present, on_window_drop);
    }
    return true;
}

static void check_game(const script_setup_t *setup)
{
    if (setup->game_id[0] != '\0' && machine_count_games(&machine, setup->game_id) == 0) {
        options_refuse("unknown game", setup->game_id);
    }
}

/* It comes before the saves, so that a mistyped --game leaves no file behind. */
static bool open_cartridges(const options_t *options)
{
    sandbox_attach(&machine);
    const bool is_open = player_cartridges_open(&machine.cartridges, player_saves_find(options));

    if (options->cartridges[0] == NULL) {
        check_game(&options->setup);
    }
    return is_open;
}

static bool install_given_cartridges(options_t *options)
{
    script_setup_t *setup = &options->setup;
    cart_header_t header;
    int count = 0;

    given_cartridges = options->cartridges;
    for (; given_cartridges[count] != NULL; count++) {
        const char *path = given_cartridges[count];

        if (!succeeded(path, player_cartridges_install(&machine, setup->board, path, &header))) {
            return false;
        }
    }
    check_game(setup);
    /* An id that two games have could start the wrong one. */
    if (setup->game_id[0] == '\0' && count == 1 && options->script == NULL && !options->headless &&
        machine_count_games(&machine, header.id) == 1) {
        text_format(setup->game_id, sizeof setup->game_id, "%s", header.id);
    }
    return true;
}

static bool run(options_t *options, const char *script, size_t script_size)
{
    if (!open_cartridges(options) || !player_saves_open(&machine, options) ||
        !install_given_cartridges(options) || !open_card(options->card) ||
        !open_recording(options->record)) {
        return false;
    }
    machine.verifying = options->verify;
    machine.hooks = (machine_hooks_t){
        .context = &window,
        .started = options->headless ? NULL : on_start_in_window,
        .after_tick = options->headless ? NULL : on_tick_in_window,
        .shot = on_shot,
        .compare = on_compare,
        .drop = on_script_drop,
        .find_cartridge = on_find_cartridge,
    };
    const bool played =
        script != NULL ? play_script(options, script, script_size) : play_by_hand(options);
    const bool recorded = close_recording(options->record);
    const bool backed_up = played && (options->backup == NULL ||
                                      player_saves_back_up(&machine.console.log, options->backup));
    return player_saves_close() && recorded && backed_up;
}

int main(int argc, char **argv)
{
    options_t options = options_parse(argc, argv);
    size_t script_size = 0;
    char *script = options.script != NULL ? text_file_read(options.script, &script_size) : NULL;

    if (options.script != NULL && script == NULL) {
        succeeded(options.script, strerror(errno));
        return EXIT_FAILURE;
    }
    if (!options.headless && !options.setup.seed_fixed) {
        options.setup.seed = (uint32_t)SDL_GetPerformanceCounter();
    }
    machine_init(&machine, port_games);
    const bool done = run(&options, script, script_size);

    if (window.window != NULL) {
        window_close(&window);
    }
    desktop_card_close(card);
    desktop_card_close(dropped_folder);
    free(script);
    return done && fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
