/* A machine as the target of scripts. */
#include <string.h>

#include "console/words.h"
#include "ports/virtual/machine.h"

static const char *forget_saves(void *context)
{
    machine_t *machine = context;

    memset(machine->flash_bytes, 0xFF, sizeof machine->flash_bytes);
    machine->config.flash = &machine->flash.flash;
    machine->cartridges.keeper = NULL;
    memory_store_empty(&machine->cartridges);
    return NULL;
}

/* Installs a file, or before the start, lends it to the console for this run. */
static const char *bring_cartridge(machine_t *machine, const char *given, bool installs)
{
    const machine_hooks_t *hooks = &machine->hooks;
    char path[SCRIPT_LINE_BYTES];
    cart_header_t header;

    text_format(path, sizeof path, "%s", given);
    const files_t *files =
        hooks->find_cartridge != NULL ? hooks->find_cartridge(hooks->context, path) : NULL;
    if (files == NULL) {
        return "cartridges cannot be played here";
    }
    const char *error = installs
                            ? console_install(&machine->console, files, path)
                            : memory_store_read(&machine->cartridges, files, path, false, &header);
    if (error != NULL) {
        return text_format(machine->cause, sizeof machine->cause, "%.40s: %s",
                           files_last_name(given), error);
    }
    if (!installs) {
        memory_store_shelve(&machine->cartridges, path);
    }
    return NULL;
}

static const char *cartridge(void *context, const char *path)
{
    return bring_cartridge(context, path, false);
}

static const char *save(void *context, const backup_t *backup)
{
    machine_t *machine = context;

    /* The console has not started, so its log is free to use. */
    save_log_open(&machine->console.log, machine->config.flash);
    return backup_restore(&machine->console.log, backup);
}

static const char *start(void *context, const script_setup_t *setup)
{
    return machine_start(context, setup);
}

static const char *run(void *context, const input_record_t *input, uint32_t slices, uint32_t ticks)
{
    machine_t *machine = context;
    const char *error = NULL;

    for (; error == NULL && ticks > 0; ticks--) {
        error = machine_tick(machine, input, slices);
        if (error == NULL && machine->hooks.after_tick != NULL) {
            error = machine->hooks.after_tick(machine->hooks.context);
        }
    }
    return error;
}

static uint32_t ticks(void *context)
{
    return ((machine_t *)context)->ticks;
}

static const char *words(void *context, const text_sink_t *out)
{
    screen_read_words(&((machine_t *)context)->console, out);
    return NULL;
}

static const char *find(void *context, const char *label, screen_search_t *search)
{
    *search = screen_find(&((machine_t *)context)->console, label);
    return NULL;
}

static const char *hash(void *context, uint32_t *crc)
{
    machine_t *machine = context;

    console_record_line(&machine->console, "hash");
    *crc = memory_display_hash(&machine->screen);
    return NULL;
}

static const char *shot(void *context, const char *path)
{
    const machine_hooks_t *hooks = &((machine_t *)context)->hooks;
    return hooks->shot != NULL ? hooks->shot(hooks->context, path)
                               : "pictures cannot be saved here";
}

static const char *compare(void *context, const char *name)
{
    const machine_hooks_t *hooks = &((machine_t *)context)->hooks;
    return hooks->compare != NULL ? hooks->compare(hooks->context, name)
                                  : "pictures cannot be compared here";
}

static bool read_slices(const char *argument, int64_t *slices)
{
    return text_to_number(argument, 0, INT32_MAX, slices);
}

static const char *check(void *context, const char *name, const char *argument)
{
    machine_t *machine = context;
    char path[SCRIPT_LINE_BYTES];
    int64_t slices;

    if (strcmp(name, "game") == 0) {
        return machine_count_games(machine, argument) > 0
                   ? NULL
                   : text_format(machine->cause, sizeof machine->cause, "there is no game \"%s\"",
                                 argument);
    }
    if (strcmp(name, "drop") == 0 || strcmp(name, "install") == 0) {
        return words_text(argument, path, sizeof path);
    }
    if (strcmp(name, "pause") == 0 || strcmp(name, "leave") == 0) {
        return *argument == '\0' ? NULL
                                 : text_format(machine->cause, sizeof machine->cause,
                                               "nothing may follow %s", name);
    }
    return read_slices(argument, &slices) ? NULL : "think takes a number of slices";
}

static const char *command(void *context, const char *name, const char *argument)
{
    machine_t *machine = context;
    char path[SCRIPT_LINE_BYTES];
    int64_t slices;

    if (strcmp(name, "install") == 0) {
        const char *error = words_text(argument, path, sizeof path);
        return error != NULL ? error : bring_cartridge(machine, path, true);
    }
    if (strcmp(name, "drop") == 0) {
        return machine->hooks.drop != NULL ? machine->hooks.drop(machine->hooks.context, argument)
                                           : "files cannot be dropped here";
    }
    if (strcmp(name, "pause") == 0) {
        console_pause(&machine->console);
    } else if (strcmp(name, "leave") == 0) {
        console_leave_game(&machine->console);
    } else if (read_slices(argument, &slices)) {
        machine_think(machine, (uint32_t)slices);
    }
    return NULL;
}

script_target_t machine_script_target(machine_t *machine)
{
    static const char *const command_names[] = {"drop", "install", "leave", "pause", "think", NULL};

    return (script_target_t){
        .context = machine,
        .forget_saves = forget_saves,
        .save = save,
        .cartridge = cartridge,
        .start = start,
        .run = run,
        .ticks = ticks,
        .words = words,
        .find = find,
        .hash = hash,
        .shot = shot,
        .compare = compare,
        .command_names = command_names,
        .command = command,
        .check = check,
    };
}
