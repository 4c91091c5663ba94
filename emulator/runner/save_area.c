#include "emulator/runner/save_area.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "console/settings.h"
#include "kit/storage/save_log.h"

static bool uses_file(const session_t *session)
{
    return session->flash == &session->flash_file.flash;
}

void save_area_forget(session_t *session)
{
    flash_file_t *file = &session->flash_file;

    memset(file->bytes, UINT8_MAX, sizeof file->bytes);
    session->flash = ram_flash_open(&file->copy, file->bytes, (ram_flash_geometry_t){0});
}

const char *save_area_open(session_t *session)
{
    const char *path = session->options.flash;

    if (path == NULL) {
        save_area_forget(session);
        return NULL;
    }
    const flash_file_status_t status =
        flash_file_open(&session->flash_file, path, (ram_flash_geometry_t){0});
    session->flash = &session->flash_file.flash;
    return status == FLASH_FILE_OK
               ? NULL
               : RENODE_FAIL(&session->renode, "%s: %s", path, flash_file_explain(status));
}

const char *save_area_add(session_t *session, const backup_t *backup)
{
    save_log_t log;

    save_log_open(&log, session->flash);
    return backup_restore(&log, backup);
}

static const char *calibrate(session_t *session)
{
    const rect_t screen = session->board->screen;
    unsigned left_x, left_y, right_x, right_y;
    calibration_t calibration;
    save_log_t log;

    save_log_open(&log, session->flash);
    if (settings_load_calibration(&log, &calibration)) {
        return NULL;
    }
    const char *error =
        renode_ask(&session->renode, "touch-corners %d %d", screen.width - 1, screen.height - 1);
    if (error != NULL) {
        return error;
    }
    renode_read_numbers(&session->renode, (unsigned *[]){&left_x, &left_y, &right_x, &right_y}, 4);
    /* The panel is on its side, so the picture's x is its y. */
    calibration = (calibration_t){.x = {(int16_t)left_y, (int16_t)right_y},
                                  .y = {(int16_t)left_x, (int16_t)right_x},
                                  .swapped = true};
    return settings_store_calibration(&log, &calibration) ? NULL
                                                          : "cannot store the touch calibration";
}

/* A file of saves opens on any console, so a board's cartridges have one of their own beside it. */
static const char *name_cartridges(const session_t *session, char path[PATH_MAX])
{
    snprintf(path, PATH_MAX, "%s.%s", session->options.flash, session->board->id);
    return path;
}

const char *save_area_put_on_board(session_t *session, bool calibrated)
{
    char path[PATH_MAX];

    if (session->covers_saves) {
        return uses_file(session) ? "the image fills the flash that --flash would keep" : NULL;
    }
    const char *error = calibrated && session->is_ours && session->board->touch_needs_calibration
                            ? calibrate(session)
                            : NULL;
    if (error != NULL) {
        return error;
    }
    FILE *file = fopen(renode_file(&session->renode, "saves", path), "wb");
    const bool written =
        file != NULL && fwrite(session->flash_file.bytes, FLASH_SAVE_BYTES, 1, file) == 1;
    if (file == NULL || fclose(file) != 0 || !written) {
        return strerror(errno);
    }
    error = renode_ask(&session->renode, "load-saves %s", path);
    return error != NULL || !uses_file(session) || access(name_cartridges(session, path), F_OK) != 0
               ? error
               : renode_ask(&session->renode, "load-cartridges %s", path);
}

const char *save_area_take_from_board(session_t *session)
{
    flash_file_t *kept = &session->flash_file;
    char path[PATH_MAX];

    if (!uses_file(session)) {
        return NULL;
    }
    const char *error = renode_ask(&session->renode, "store-saves %s",
                                   renode_file(&session->renode, "saves", path));
    if (error != NULL) {
        return error;
    }
    FILE *file = fopen(path, "rb");
    const bool is_whole = file != NULL && fread(kept->bytes, FLASH_SAVE_BYTES, 1, file) == 1;
    if (file == NULL || fclose(file) != 0 || !is_whole ||
        pwrite(kept->descriptor, kept->bytes, FLASH_SAVE_BYTES, 0) != FLASH_SAVE_BYTES ||
        fdatasync(kept->descriptor) != 0) {
        return RENODE_FAIL(&session->renode, "%s: %s", session->options.flash, strerror(errno));
    }
    return renode_ask(&session->renode, "store-cartridges %s", name_cartridges(session, path));
}
