/* Any bytes as the console's own records, under a good checksum. */
#include <assert.h>

#include "tests/fuzz/blind_console.h"
#include "tests/fuzz/fuzz.h"

enum { SETTINGS_BYTES = 4, RAW_MAX = 4095, HELD_TICKS = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static console_t console;
    const console_config_t config = blind_config();
    const saves_t saves = {&console.log, SAVE_LOG_CONSOLE_OWNER};
    const size_t split = size < SETTINGS_BYTES ? size : SETTINGS_BYTES;

    save_log_open(&console.log, config.flash);
    saves_write(&saves, 0, 1, data, split);
    saves_write(&saves, 1, 1, data + split, size - split);

    console_start(&console, &config);
    assert(console.settings.volume <= MIXER_VOLUME_MAX);
    for (int tick = 0; tick < 4 * HELD_TICKS; tick++) {
        const int corner = tick / HELD_TICKS;
        console_update(&console, &(input_record_t){.touch = RECORD_TOUCH_RAW,
                                                   .touch_x = corner & 1 ? RAW_MAX : 0,
                                                   .touch_y = corner & 2 ? RAW_MAX : 0});
        assert(rect_contains(config.board->screen, console.io.input.touch.x,
                             console.io.input.touch.y));
    }
    screen_find(&console, "Settings");
    return 0;
}
