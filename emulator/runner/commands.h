/* commands.h - the lines of a script that only an emulated board understands
 * (docs/boards/emulator.md). */
#ifndef EMULATOR_RUNNER_COMMANDS_H
#define EMULATOR_RUNNER_COMMANDS_H

/* Ends in NULL. */
extern const char *const commands_names[];

/* `context` is the session. Returns NULL, or the cause of a failure. */
const char *commands_check(void *context, const char *name, const char *argument);
const char *commands_run(void *context, const char *name, const char *argument);

#endif
