/* launch.h - finds Renode, and becomes it. `folder` is for the run's temporary files. */
#ifndef EMULATOR_RUNNER_LAUNCH_H
#define EMULATOR_RUNNER_LAUNCH_H

#include <limits.h>

/* Names the file in the user's cache that keeps this C# source compiled. It may not exist yet. */
const char *launch_name_compiled(char path[PATH_MAX], const char *folder, const char *models);

/* Returns only if Renode is neither on PATH nor in the cache, having said how to install it. */
void launch_renode(const char *folder, const char *compiled, const char *terminal);

#endif
