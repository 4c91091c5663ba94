/* options.h - the command line of `discade`. */
#ifndef PORTS_DESKTOP_CONSOLE_OPTIONS_H
#define PORTS_DESKTOP_CONSOLE_OPTIONS_H

#include "console/script/script.h"

enum { EXIT_USAGE = 2 };

/* Paths are NULL when not given. */
typedef struct {
    script_setup_t setup;
    const char *flash, *card, *script, *record, *backup;
    char *const *cartridges; /* ends in NULL */
    bool headless, verify;
} options_t;

/* Exits by itself after --help or --version, and on wrong usage. */
options_t options_parse(int argc, char **argv);

/* Tells of wrong usage, and exits. */
_Noreturn void options_refuse(const char *what, const char *value);

/* Prints the error, if there is one, under the program's name. True if there is none. */
bool succeeded(const char *subject, const char *error);

#endif
