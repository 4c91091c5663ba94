/* discade: the console on a desktop, in a window or headless. */
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "console/words.h"
#include "ports/desktop/console/options.h"
#include "ports/desktop/console/window.h"
#include "ports/desktop/io/picture.h"
#include "ports/desktop/io/text_file.h"
#include "ports/desktop/storage/desktop_card.h"
#include "ports/desktop/storage/flash_file.h"
#include "ports/games.h"

static machine_t machine;
static window_t window;
static flash_file_t flash_file;
static files_t *card;
static files_t *dropped_folder;
static const char *start_notice;

/* Reports an error, if there is one. */
static bool succeeded(const char *subject, const char *error)
{
    if (error != NULL) {
        fprintf(stderr, "discade: %s: %s\n", subject, error);
    }
    return error == NULL;
}

static bool open_saves(const options_t *options)
{
    char path[PATH_MAX];

    if (options->flash != NULL) {
        text_format(path, sizeof path, "%s", options->flash);
    } else if (options->headless) {
        return true;
    } else {
        char *folder = SDL_GetPrefPath("", "discade");
        if (folder == NULL) {
            return succeeded("the data folder", SDL_GetError());
        }
        text_format(path, sizeof path, "%ssaves.bin", folder);
        SDL_free(folder);
    }
    const flash_file_status_t status =
        flash_file_open(&flash_file, path, (ram_flash_geometry_t){0});
    machine.config.flash = &flash_file.flash;
    if (status == FLASH_FILE_IN_USE) {
        start_notice = "Another Discade is running, so this one does not save.";
    }
    return status == FLASH_FILE_OK || succeeded(path, flash_file_explain(status)) ||
           status == FLASH_FILE_IN_USE;
}

static bool open_card(const char *path)
{
    card = path != NULL ? desktop_card_open(path) : NULL;
    machine.config.card = card;
    return path == NULL || card != NULL || succeeded(path, strerror(errno));
}

static bool open_output(const char *path, FILE **file)
{
    *file = path != NULL ? fopen(path, "w") : NULL;
    return path == NULL || *file != NULL || succeeded(path, strerror(errno));
}

static bool close_output(const char *path, FILE *file)
{
    const bool has_failed = file != NULL && ferror(file);

    return file == NULL || (fclose(file) == 0 && !has_failed) ||
           succeeded(path, "could not be written");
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

static const char *drop_file(const char *path)
{
    char folder[PATH_MAX], name[PATH_MAX];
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

static const char *on_shot(void *context, const char *path)
{
    const display_t *display = &machine.screen.display;

    (void)context;
    return picture_save(path, machine.screen.pixels, display->width, display->height);
}

static const char *on_start_in_window(void *context)
{
    return window_open(context, &machine);
}

static const char *on_tick_in_window(void *context)
{
    return window_follow_script(context);
}

static bool play_script(const options_t *options, const char *text, size_t size)
{
    script_target_t target = machine_script_target(&machine);

    target.out = text_file_sink(stdout);
    target.errors = text_file_sink(stderr);
    return script_play(&target, options->setup, options->script, text, size);
}

static bool play_by_hand(const options_t *options)
{
    if (!succeeded("cannot start", machine_start(&machine, &options->setup))) {
        return false;
    }
    console_set_notice(&machine.console, start_notice);
    if (!options->headless) {
        window_play(&window, options->setup.card_present, on_window_drop);
    }
    return true;
}

static bool write_backup(const char *path)
{
    FILE *file;

    if (path == NULL || !open_output(path, &file)) {
        return path == NULL;
    }
    const text_sink_t sink = text_file_sink(file);
    backup_write(&machine.console.log, &sink);
    return close_output(path, file);
}

static bool run(const options_t *options, const char *script, size_t script_size)
{
    FILE *recording;

    if (!open_saves(options) || !open_card(options->card) ||
        !open_output(options->record, &recording)) {
        return false;
    }
    machine.config.recording = recording != NULL ? text_file_sink(recording) : (text_sink_t){0};
    machine.verifying = options->verify;
    machine.hooks = (machine_hooks_t){
        .context = &window,
        .started = options->headless ? NULL : on_start_in_window,
        .after_tick = options->headless ? NULL : on_tick_in_window,
        .shot = on_shot,
        .drop = on_script_drop,
    };
    const bool played =
        script != NULL ? play_script(options, script, script_size) : play_by_hand(options);
    recorder_end(&machine.console.recorder);
    return close_output(options->record, recording) && played && write_backup(options->backup);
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
    return done && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
