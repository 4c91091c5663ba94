/* Any bytes on the serial port. */
#include <assert.h>

#include "console/shell.h"
#include "ports/virtual/machine.h"
#include "tests/console/probe_game.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const game_t *const games[] = {&probe_game, NULL};
    static machine_t machine;
    static shell_t shell;

    machine_init(&machine, games);
    const char *error = machine_start(&machine, &(script_setup_t){.board = &board_f429});
    shell_init(&shell, &machine.console, NULL, NULL);
    for (size_t i = 0; i < size && error == NULL; i++) {
        shell_receive(&shell, (char)data[i]);
        if (data[i] == '\n') {
            error = machine_tick(&machine, &(input_record_t){0}, 1);
        }
    }
    assert(error == NULL);
    return 0;
}
