/* The exports that take a script: a recording to play, or a backup to restore. Each prints the
 * cause of a failure to web_output. */
#include <string.h>

#include "console/words.h"
#include "ports/web/web.h"

WEB_IMPORT(page, ticked) void page_ticked(void);

static const char *on_tick(void *context)
{
    (void)context;
    page_ticked();
    return NULL;
}

/* The page shows the picture as it goes, and has nowhere to save one. */
static const char *on_shot(void *context, const char *path)
{
    (void)context, (void)path;
    return NULL;
}

static const char *on_drop(void *context, const char *argument)
{
    char path[SCRIPT_LINE_BYTES];
    const char *error = words_text(argument, path, sizeof path);

    (void)context;
    if (error == NULL) {
        console_open_file(&web_machine.console, &web_card, files_last_name(path));
    }
    return error;
}

static const files_t *on_find_cartridge(void *context, char path[SCRIPT_LINE_BYTES])
{
    const char *name = files_last_name(path);

    (void)context;
    memmove(path, name, strlen(name) + 1);
    return &web_card;
}

static bool play(script_target_t target, const char *name, const char *text, size_t size)
{
    const script_setup_t setup = {.board = &board_desktop, .seed = MACHINE_DEFAULT_SEED};

    target.out = target.errors = web_output;
    return script_play(&target, setup, name, text, size);
}

WEB_EXPORT(bool, play_script, (const char *name, const char *text, size_t size))
{
    web_machine.hooks = (machine_hooks_t){.after_tick = on_tick,
                                          .shot = on_shot,
                                          .drop = on_drop,
                                          .find_cartridge = on_find_cartridge};
    return play(machine_script_target(&web_machine), name, text, size);
}

static const char *refuse_to_forget(void *context)
{
    (void)context;
    return "this is a recording, not a backup";
}

static const char *refuse_to_run(void *context, const input_record_t *input, uint32_t slices,
                                 uint32_t ticks)
{
    (void)context, (void)input, (void)slices, (void)ticks;
    return "this is a script, not a backup";
}

WEB_EXPORT(bool, restore_backup, (const char *name, const char *text, size_t size))
{
    script_target_t target = machine_script_target(&web_machine);

    target.forget_saves = refuse_to_forget;
    target.run = refuse_to_run;
    target.command_names = NULL;
    target.cartridge = NULL;
    return play(target, name, text, size);
}
