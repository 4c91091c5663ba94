/* terminal.h - a pseudo-terminal that passes every byte unchanged. */
#ifndef EMULATOR_RUNNER_TERMINAL_H
#define EMULATOR_RUNNER_TERMINAL_H

#include <stdbool.h>

/* Keep `slave` open, and the terminal outlasts its other users. On failure errno says why. */
bool terminal_open(int *master, int *slave);

#endif
