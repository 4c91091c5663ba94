/* Any bytes as the console's own records, under a good checksum. */
#include <assert.h>

#include "ports/virtual/machine.h"
#include "tests/console/probe_game.h"
#include "tests/fuzz/fuzz.h"

enum { SETTINGS_BYTES = 4, RAW_MAX = 4095 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const game_t *const games[] = {&probe_game, NULL};
    static machine_t machine;
    static save_log_t log;
    const saves_t saves = {&log, SAVE_LOG_CONSOLE_OWNER};
    const size_t split = size < SETTINGS_BYTES ? size : SETTINGS_BYTES;

    machine_init(&machine, games);
    save_log_open(&log, machine.config.flash);
    saves_write(&saves, 0, 1, data, split);
    saves_write(&saves, 1, 1, data + split, size - split);

    const char *error = machine_start(&machine, &(script_setup_t){.board = &board_f429});
    assert(machine.console.settings.volume <= MIXER_VOLUME_MAX);
    for (int corner = 0; corner < 4 && error == NULL; corner++) {
        const input_record_t touch = {.touch = RECORD_TOUCH_RAW,
                                      .touch_x = corner & 1 ? RAW_MAX : 0,
                                      .touch_y = corner & 2 ? RAW_MAX : 0};
        error = machine_tick(&machine, &touch, 0);
    }
    assert(error == NULL);
    return 0;
}
