/* options.h - the command line of discade-emulate. */
#ifndef EMULATOR_RUNNER_OPTIONS_H
#define EMULATOR_RUNNER_OPTIONS_H

#include "emulator/runner/session.h"

/* Ends the program after --help, --version or wrong usage. */
session_options_t options_read(int argc, char **argv);

#endif
