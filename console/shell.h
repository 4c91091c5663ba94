/* shell.h - commands on a serial port. Answers go to the console's serial sink, and each ends in a
 * line "ok" or "error: <cause>". A line that is too long or holds noise changes nothing. */
#ifndef CONSOLE_SHELL_H
#define CONSOLE_SHELL_H

#include "console/cart/serial.h"
#include "console/serial_restore.h"

enum { SHELL_LINE_BYTES = 160 };

/* A command that the port adds. It returns NULL, or the cause of an error. */
typedef struct {
    const char *name;
    const char *help;
    const char *(*run)(void *context, const char *argument, const text_sink_t *out);
} shell_command_t;

typedef struct {
    console_t *console;
    const shell_command_t *port_commands; /* ends in a NULL name */
    void *port_context;
    char line[SHELL_LINE_BYTES];
    size_t length;
    bool spoiled;
    bool recording_mid_line;
    bool owes_backup;
    uint32_t quiet_ticks, last_tick;
    serial_restore_t restore;
    cart_serial_t install;
} shell_t;

void shell_init(shell_t *shell, console_t *console, const shell_command_t *port_commands,
                void *port_context);

/* False while a game's command cannot take a byte: leave it in the queue. */
bool shell_ready(const shell_t *shell);

/* Call from the main loop, after console_draw. */
void shell_receive(shell_t *shell, char byte);

/* Call likewise, whenever no byte is waiting. What a sender leaves unfinished is ended here. */
void shell_rest(shell_t *shell);

#endif
