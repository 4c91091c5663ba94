/* commands.h - the shell commands that only a board has. Their context is a loop_stats_t. */
#ifndef PORTS_FIRMWARE_COMMANDS_H
#define PORTS_FIRMWARE_COMMANDS_H

#include "console/shell.h"

extern const shell_command_t firmware_commands[];

#endif
