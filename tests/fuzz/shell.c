/* Any bytes on the serial port. Three of them stand for what else can happen meanwhile. */
#include <assert.h>

#include "console/play.h"
#include "console/shell.h"
#include "tests/fuzz/blind_console.h"
#include "tests/fuzz/fuzz.h"

enum { SHORT_SILENCE = 1, LONG_SILENCE = 2, GAME_STARTS = 3 };

static console_t console;
static shell_t shell;

static void keep_quiet(int ticks)
{
    console_update(&console, &(input_record_t){0});
    for (int i = 0; i < ticks; i++) {
        console.io.tick++;
        shell_rest(&shell);
    }
}

static void take(uint8_t byte)
{
    if (byte == SHORT_SILENCE || byte == LONG_SILENCE) {
        keep_quiet(byte == SHORT_SILENCE ? TICKS_PER_SECOND / 3 : 3 * TICKS_PER_SECOND);
    } else if (byte == GAME_STARTS) {
        play_start(&console, &probe_game, GAME_START_CONTINUE);
    } else {
        /* `hash` takes no argument, and paints the whole screen. */
        shell.length = shell.length == 4 && text_contains(shell.line, "hash") ? 0 : shell.length;
        shell_receive(&shell, (char)byte);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static save_log_t reopened;
    const console_config_t config = blind_config();

    console_start(&console, &config);
    shell_init(&shell, &console, NULL, NULL);
    for (size_t i = 0; i < size; i++) {
        take(data[i]);
    }
    take(LONG_SILENCE);
    assert(shell.restore.stage == RESTORE_IDLE && shell.restore.unanswered_lines == 0);

    save_log_open(&reopened, config.flash);
    assert(reopened.record_count == console.log.record_count);
    assert(memcmp(reopened.records, console.log.records,
                  (size_t)reopened.record_count * sizeof reopened.records[0]) == 0);
    return 0;
}
