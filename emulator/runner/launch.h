/* launch.h - finds Renode, on PATH or where install-renode.sh puts it, and starts it. */
#ifndef EMULATOR_RUNNER_LAUNCH_H
#define EMULATOR_RUNNER_LAUNCH_H

/* For a new child process: becomes Renode, keeping its files in `folder`. Returns only if that
 * fails, having said why on standard error. */
void launch_renode(const char *folder);

#endif
