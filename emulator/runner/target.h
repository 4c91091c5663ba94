/* target.h - an emulated board as something that scripts can play on. */
#ifndef EMULATOR_RUNNER_TARGET_H
#define EMULATOR_RUNNER_TARGET_H

#include "emulator/runner/session.h"

/* It prints to standard output and standard error. */
script_target_t target_of(session_t *session);

#endif
