/* renode.h - a Renode process that runs a board at a time, and the requests that its test bench
 * serves (core/Bench.cs). No socket is opened: the monitor is on standard input, the bench on a
 * pseudo-terminal. A function that can fail returns NULL, or a cause that lasts until the next. */
#ifndef EMULATOR_RUNNER_RENODE_H
#define EMULATOR_RUNNER_RENODE_H

#include <limits.h>
#include <stdio.h>
#include <sys/types.h>

#include "kit/base/text.h"

enum { RENODE_CAUSE_BYTES = 8192 };

typedef struct {
    text_sink_t serial; /* takes what the board sends; the caller sets it */
    const char *values; /* of the last reply */

    pid_t process;
    int monitor; /* its standard input */
    int output;  /* its standard output, which is read only to explain a failure */
    int terminal, terminal_slave;
    char folder[PATH_MAX / 2]; /* for this run's temporary files */
    char log[RENODE_CAUSE_BYTES / 2];
    char *reply;
    size_t reply_size;
    char cause[RENODE_CAUSE_BYTES];
} renode_t;

/* Starts the process, unless it is running. The first request must be "board <model>". */
const char *renode_start(renode_t *renode);

const char *renode_ask(renode_t *renode, const char *format, ...) TEXT_PRINTF(2);

/* Takes whole numbers from the last reply. */
void renode_read_numbers(const renode_t *renode, unsigned *const numbers[], size_t count);

/* Names a temporary file. */
const char *renode_file(const renode_t *renode, const char *name, char path[PATH_MAX]);

/* Words a cause. */
#define RENODE_FAIL(renode, ...)                                                                   \
    (snprintf((renode)->cause, sizeof(renode)->cause, __VA_ARGS__), (const char *)(renode)->cause)

/* Ends the process and removes its files. Harmless if it never started. */
void renode_stop(renode_t *renode);

#endif
