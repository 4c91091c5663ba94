/* serial_restore.h - takes a backup that arrives on the serial port, and answers its lines. Nothing
 * is written until all of it has come, so no erase can fall in the middle. A backup without marks
 * ends when the port falls quiet, and the answers to its lines wait until then. */
#ifndef CONSOLE_SERIAL_RESTORE_H
#define CONSOLE_SERIAL_RESTORE_H

#include "console/backup.h"
#include "console/console.h"

typedef enum { RESTORE_IDLE, RESTORE_GATHERING, RESTORE_REFUSING } restore_stage_t;

/* All zeros is idle. */
typedef struct {
    restore_stage_t stage;
    uint32_t unanswered_lines;
    backup_t backup;
    uint8_t first_value[SAVES_RECORD_BYTES_MAX];
} serial_restore_t;

/* A line for which backup_is_command. */
void serial_restore_take(serial_restore_t *restore, console_t *console, const char *name,
                         const char *argument);

/* Answers a line that could not be read. It may have been part of a backup, which is refused. */
void serial_restore_refuse(serial_restore_t *restore, console_t *console, const char *cause);

/* Call it before any other command, to keep the answers in order. */
void serial_restore_give_way(serial_restore_t *restore, console_t *console);

/* The port has been quiet for this long, between two lines. */
void serial_restore_rest(serial_restore_t *restore, console_t *console, uint32_t quiet_ticks);

/* The line that ends each of the shell's answers: "ok", or the error. */
void serial_answer(const console_t *console, const char *error);

#endif
