#include "console/serial_restore.h"

#include <string.h>

#include "console/play.h"

enum {
    END_TICKS = TICKS_PER_SECOND / 4,     /* of quiet, where a backup without marks may end */
    PATIENCE_TICKS = 2 * TICKS_PER_SECOND /* where more has to come */
};

void serial_answer(const console_t *console, const char *error)
{
    text_print(&console->io.serial, "%s%s\n",
               error == NULL ? "ok" : "error: ", error == NULL ? "" : error);
}

/* Answers the lines that were waiting, and one more, which gives the cause. */
static void answer_all(serial_restore_t *restore, const console_t *console, const char *error)
{
    for (; restore->unanswered_lines > 0; restore->unanswered_lines--) {
        serial_answer(console, error == NULL ? NULL : "not stored");
    }
    serial_answer(console, error);
}

void serial_restore_refuse(serial_restore_t *restore, console_t *console, const char *cause)
{
    if (restore->stage == RESTORE_IDLE) {
        restore->backup.is_marked = false;
    }
    restore->stage = RESTORE_REFUSING;
    answer_all(restore, console, cause);
}

static const char *store(const backup_t *backup, console_t *console)
{
    /* A running game would write its own state over what is restored. */
    play_leave(console);
    const char *error = backup_restore(&console->log, backup);
    console_load_settings(console);
    screen_show(console, &launcher_screen);
    if (error == NULL && backup->is_marked) {
        text_print(&console->io.serial, "restored %d records\n", backup->count);
    }
    return error;
}

/* No more will come. Even if no line is waiting for an answer, the sender is told of an error. */
static void finish(serial_restore_t *restore, console_t *console)
{
    if (restore->stage == RESTORE_GATHERING) {
        const char *error = backup_check_whole(&restore->backup);
        restore->unanswered_lines -= restore->unanswered_lines > 0;
        answer_all(restore, console, error != NULL ? error : store(&restore->backup, console));
    }
    restore->stage = RESTORE_IDLE;
}

void serial_restore_give_way(serial_restore_t *restore, console_t *console)
{
    const bool can_go_on = restore->backup.is_marked ||
                           (restore->stage == RESTORE_GATHERING && restore->unanswered_lines == 0);

    if (!can_go_on) {
        finish(restore, console);
    }
}

void serial_restore_rest(serial_restore_t *restore, console_t *console, uint32_t quiet_ticks)
{
    const bool expects_more = restore->backup.is_marked || (restore->stage == RESTORE_GATHERING &&
                                                            restore->backup.missing_bytes > 0);

    if (quiet_ticks >= (expects_more ? PATIENCE_TICKS : END_TICKS)) {
        finish(restore, console);
    }
}

static bool has_whole_record(const backup_t *backup)
{
    return backup->count > (backup->missing_bytes > 0);
}

/* Only the arena can hold a backup. The game keeps it until one record has proved good, so that
 * noise never ends a game. */
static const char *gather(serial_restore_t *restore, console_t *console, const char *name,
                          const char *argument)
{
    backup_t *backup = &restore->backup;

    if (backup->values != restore->first_value && console->game != NULL) {
        return "nothing was restored: a game was started meanwhile";
    }
    const char *error = backup_read_line(backup, name, argument);
    if (error == NULL && backup->values == restore->first_value && has_whole_record(backup)) {
        play_leave(console);
        backup->values = memcpy(console->config.arena, backup->values, backup->used);
        backup->capacity = (uint32_t)console->config.board->arena_bytes;
    }
    return error;
}

void serial_restore_take(serial_restore_t *restore, console_t *console, const char *name,
                         const char *argument)
{
    backup_t *backup = &restore->backup;

    if (text_equal(name, BACKUP_BEGIN)) {
        serial_restore_give_way(restore, console);
        restore->stage = RESTORE_IDLE;
    }
    if (restore->stage == RESTORE_IDLE) {
        backup_open(backup, restore->first_value, sizeof restore->first_value);
        restore->stage = RESTORE_GATHERING;
    }
    const char *error = restore->stage == RESTORE_REFUSING
                            ? "not stored, because of an earlier error"
                            : gather(restore, console, name, argument);
    if (error != NULL) {
        serial_restore_refuse(restore, console, error);
    } else if (!backup->is_marked && has_whole_record(backup)) {
        restore->unanswered_lines++;
    } else if (!backup->has_ended) {
        serial_answer(console, NULL);
    }
    if (text_equal(name, BACKUP_END)) {
        finish(restore, console);
    }
}
