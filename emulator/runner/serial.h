/* serial.h - the computer's end of the board's serial port. */
#ifndef EMULATOR_RUNNER_SERIAL_H
#define EMULATOR_RUNNER_SERIAL_H

#include "emulator/runner/session.h"

/* A text_sink_t's `write`, for what the board sends; the context is the session. */
void serial_hear(void *context, const char *bytes, size_t count);

const char *serial_send(session_t *session, const char *bytes, size_t count);

/* Sends a line to the firmware's shell, and passes its answer to `out` (which may be NULL), all but
 * the closing "ok". Fails if the answer is an error, or none comes and the board does not restart.
 */
const char *serial_command(session_t *session, const char *line, const text_sink_t *out);

/* Waits for these words in what the board has sent since the last such wait. */
const char *serial_await(session_t *session, const char *words);

/* Wires the port to a pseudo-terminal that `link` names, until a signal comes. */
const char *serial_serve_terminal(session_t *session, const char *link);

#endif
