#include "tests/support/rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/picture.h"
#include "host/text_file.h"

static void require_no_error(const char *error)
{
    if (error != NULL) {
        fail_msg("%s", error);
    }
}

static const char *count_panel_bytes(void *context)
{
    rig_t *rig = context;

    if (rig->machine.frame.panel_bytes > rig->most_panel_bytes) {
        rig->most_panel_bytes = rig->machine.frame.panel_bytes;
    }
    return NULL;
}

static const char *save_shot(void *context, const char *path)
{
    const memory_display_t *screen = &((rig_t *)context)->machine.screen;
    return picture_save(path, screen->pixels, screen->display.width, screen->display.height);
}

rig_t *rig_new(const board_t *board, const game_t *game, uint32_t seed)
{
    rig_t *rig = calloc(1, sizeof *rig);

    if (rig == NULL) {
        abort();
    }
    rig->games[0] = game;
    rig->setup = (script_setup_t){.board = board, .seed = seed};
    machine_init(&rig->machine, rig->games);
    rig->machine.verifying = true;
    rig->machine.config.serial =
        text_buffer_open(&rig->serial_buffer, rig->serial, sizeof rig->serial);
    rig->machine.config.announcer =
        text_buffer_open(&rig->announced_buffer, rig->announced, sizeof rig->announced);
    rig->machine.hooks =
        (machine_hooks_t){.context = rig, .after_tick = count_panel_bytes, .shot = save_shot};
    return rig;
}

void rig_power_on(rig_t *rig)
{
    require_no_error(machine_start(&rig->machine, &rig->setup));
}

rig_t *rig_open(const board_t *board, const game_t *game, uint32_t seed)
{
    rig_t *rig = rig_new(board, game, seed);

    text_format(rig->setup.game_id, sizeof rig->setup.game_id, "%s", game->id);
    rig_power_on(rig);
    return rig;
}

void rig_close(rig_t *rig)
{
    free(rig);
}

void rig_tick(rig_t *rig, input_record_t input)
{
    require_no_error(machine_tick(&rig->machine, &input, SCRIPT_DEFAULT_SLICES));
    count_panel_bytes(rig);
}

static const char *start_once(void *context, const script_setup_t *setup)
{
    machine_t *machine = context;
    return machine->config.board == NULL ? machine_start(machine, setup) : NULL;
}

static bool play(rig_t *rig, const char *name, const char *script, size_t size)
{
    script_target_t target = machine_script_target(&rig->machine);
    text_buffer_t printed;

    target.start = start_once;
    target.out = target.errors = text_buffer_open(&printed, rig->printed, sizeof rig->printed);
    return script_play(&target, rig->setup, name, script, size);
}

bool rig_try(rig_t *rig, const char *script)
{
    return play(rig, "script", script, strlen(script));
}

void rig_play(rig_t *rig, const char *format, ...)
{
    static char script[RIG_TEXT_BYTES];
    va_list arguments;

    va_start(arguments, format);
    const int length = vsnprintf(script, sizeof script, format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, sizeof script - 1);
    require_no_error(rig_try(rig, script) ? NULL : rig->printed);
}

void rig_play_file(rig_t *rig, const char *path)
{
    const char *root = getenv("DISCADE_ROOT");
    char whole_path[FILENAME_MAX];
    size_t size = 0;

    snprintf(whole_path, sizeof whole_path, "%s/%s", root != NULL ? root : ".", path);
    char *script = text_file_read(whole_path, &size);
    assert_non_null(script);
    const bool played = play(rig, path, script, size);
    free(script);
    require_no_error(played ? NULL : rig->printed);
}

const char *rig_words(rig_t *rig)
{
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, rig->words, sizeof rig->words);

    screen_read_words(&rig->machine.console, &sink);
    return rig->words;
}

typedef struct {
    rig_t *rig;
    const char *label;
    bool is_last_heard;
} describing_t;

static void hear_control(void *context, const char *label, rect_t rect, bool focused)
{
    describing_t *describing = context;

    (void)rect, (void)focused;
    describing->is_last_heard = text_equal(label, describing->label);
}

static void hear_description(void *context, const char *text)
{
    const describing_t *describing = context;

    if (describing->is_last_heard) {
        text_format(describing->rig->words, sizeof describing->rig->words, "%s", text);
    }
}

const char *rig_description(rig_t *rig, const char *label)
{
    describing_t describing = {.rig = rig, .label = label};
    const gfx_listener_t listener = {
        .context = &describing, .control = hear_control, .description = hear_description};

    rig->words[0] = '\0';
    screen_listen(&rig->machine.console, &listener);
    return rig->words;
}

bool rig_shows(rig_t *rig, const char *words)
{
    return text_contains(rig_words(rig), words);
}

uint32_t rig_hash(const rig_t *rig)
{
    return memory_display_hash(&rig->machine.screen);
}
