/* install.h - a script's `install` line, which goes through the serial port as discade-cart does.
 */
#ifndef EMULATOR_RUNNER_INSTALL_H
#define EMULATOR_RUNNER_INSTALL_H

#include "emulator/runner/session.h"

/* If the board restarts meanwhile, as after `power cut`, it says so and does not fail. */
const char *install_run(session_t *session, const char *path);

#endif
