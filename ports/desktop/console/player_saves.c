#include "ports/desktop/console/player_saves.h"

#include <errno.h>
#include <glib.h>
#include <libgen.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "host/output_file.h"
#include "host/storage/flash_file.h"
#include "host/text_file.h"

static flash_file_t file = {.descriptor = -1};
static flash_file_status_t status;
static char file_path[PATH_MAX];

const char *player_saves_find(const options_t *options)
{
    if (options->flash != NULL) {
        return text_format(file_path, sizeof file_path, "%s", options->flash);
    }
    return options->headless ? NULL
                             : text_format(file_path, sizeof file_path, "%s/discade/saves.bin",
                                           g_get_user_data_dir());
}

static bool make_data_folder(void)
{
    char folder[PATH_MAX];

    if (g_mkdir_with_parents(dirname(text_format(folder, sizeof folder, "%s", file_path)),
                             S_IRWXU) != 0) {
        fprintf(stderr, "discade: %s: %s, so nothing will be saved\n", folder, strerror(errno));
        return false;
    }
    return true;
}

bool player_saves_open(machine_t *machine, const options_t *options)
{
    const bool only_reads = options->headless && options->backup != NULL && options->script == NULL;
    struct stat facts;

    if (player_saves_find(options) == NULL) {
        return true;
    }
    machine->config.flash = &file.flash;
    if (options->flash == NULL && !make_data_folder()) {
        flash_file_open_blank(&file, (ram_flash_geometry_t){0});
        status = FLASH_FILE_READ_ONLY;
        return true;
    }
    status = only_reads && stat(file_path, &facts) != 0
                 ? FLASH_FILE_FAILED
                 : flash_file_open(&file, file_path, (ram_flash_geometry_t){0});
    return status == FLASH_FILE_OK || succeeded(file_path, flash_file_explain(status)) ||
           player_saves_notice() != NULL;
}

const char *player_saves_notice(void)
{
    switch (status) {
    case FLASH_FILE_IN_USE:
        return "Another Discade is running, so this one does not save.";
    case FLASH_FILE_READ_ONLY:
        return "The saves cannot be written, so nothing is saved.";
    default:
        return NULL;
    }
}

bool player_saves_close(void)
{
    flash_file_close(&file);
    return file.failure == 0 || succeeded(file_path, strerror(file.failure));
}

static void count_record(void *count, const save_log_record_t *record)
{
    (void)record;
    ++*(int *)count;
}

bool player_saves_back_up(save_log_t *log, const char *path)
{
    output_file_t output;
    struct stat old;
    int count = 0;

    /* That is what a mistyped --flash comes to. */
    save_log_each(log, count_record, &count);
    if (count == 0 && stat(path, &old) == 0 && old.st_size > 0) {
        return succeeded(path, "there are no saves to back up, so this file is left as it is");
    }
    if (!output_file_open(&output, path)) {
        return succeeded(path, strerror(errno));
    }
    const text_sink_t sink = text_file_sink(output.file);
    backup_write(log, &sink);
    return output_file_commit(&output) || succeeded(path, strerror(errno));
}
