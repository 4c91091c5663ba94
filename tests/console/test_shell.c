#include <string.h>

#include "console/shell.h"
#include "tests/console/probe_game.h"
#include "tests/support/rig.h"

static shell_t shell;

static const char *run_stats(void *context, const char *argument, const text_sink_t *out)
{
    text_print(out, "%s %s\n", (const char *)context, argument);
    return NULL;
}

static rig_t *with_shell(void)
{
    static const shell_command_t commands[] = {{"stats", "figures", run_stats}, {NULL, NULL, NULL}};
    static char port_name[] = "port";
    rig_t *rig = rig_new(&board_f407, &probe_game, 9);

    rig_power_on(rig);
    shell_init(&shell, &rig->machine.console, commands, port_name);
    return rig;
}

/* The answer lasts until the next call. */
static const char *type(rig_t *rig, const char *text)
{
    text_buffer_open(&rig->serial_buffer, rig->serial, sizeof rig->serial);
    for (; *text != '\0'; text++) {
        shell_receive(&shell, *text);
    }
    return rig->serial;
}

TEST(commands_answer_and_end_in_ok)
{
    rig_t *rig = with_shell();
    char hash[32];

    assert_string_equal(type(rig, "VERSIOM\bN\r\n"), "Discade " DISCADE_VERSION " on f407\nok\n");
    assert_string_equal(type(rig, "stats  all\n"), "port all\nok\n");
    assert_string_equal(type(rig, "hash\n"), text_format(hash, sizeof hash, "frame %08x\nok\n",
                                                         (unsigned)rig_hash(rig)));
    assert_non_null(strstr(type(rig, "text\n"), "\nProbe\n"));
    assert_non_null(strstr(type(rig, "find \"settings\"\n"), "control 226 8 84 34\nfocus "));
    assert_true(strstr(type(rig, "help\n"), "stats") && strstr(rig->serial, "echo"));
    assert_non_null(strstr(type(rig, "selftest\n"), "ok\n"));
    assert_true(rig_shows(rig, "Self-test"));
    rig_close(rig);
}

TEST(noise_and_long_lines_change_nothing)
{
    rig_t *rig = with_shell();
    char line[3 * SHELL_LINE_BYTES];

    rig_play(rig, "choose Probe\npress a");
    const uint32_t changes = rig->machine.flash.change_count;
    assert_non_null(
        strstr(type(rig, text_format(line, sizeof line, "record%300s\n", "")), "error"));
    assert_non_null(strstr(type(rig, "record\x01\n"), "error"));
    assert_non_null(strstr(type(rig, "record #\x18\n"), "error"));
    assert_non_null(
        strstr(type(rig, "record now\nsave 0 0 1 0 5\ndata 00\nfind\nwhat\n"), "error"));
    assert_null(strstr(rig->serial, "ok\n"));
    assert_true(rig_shows(rig, "Presses 1."));
    assert_int_equal(rig->machine.flash.change_count, changes);
    rig_close(rig);
}

TEST(a_backup_restores_through_the_shell_and_as_a_script)
{
    static char backup[RIG_TEXT_BYTES];
    uint8_t big[SAVES_RECORD_BYTES_MAX], back[SAVES_RECORD_BYTES_MAX];
    rig_t *rig = with_shell();
    saves_t saves = {.log = &rig->machine.console.log, .owner = 1234};
    saves_record_t record;

    for (int i = 0; i < COUNT_OF(big); i++) {
        big[i] = (uint8_t)(i * 7);
    }
    assert_true(saves_write(&saves, 200, 3, big, sizeof big));
    rig_play(rig, "choose Probe\npress a\npress a");
    type(rig, "backup\n");
    while (strstr(rig->serial, "ok\n") == NULL) {
        assert_in_range(rig->machine.ticks, 0, 200);
        rig_tick(rig, (input_record_t){0});
        shell_rest(&shell);
    }
    text_format(backup, sizeof backup, "%s", rig->serial);
    rig_close(rig);

    for (int by_shell = 0; by_shell <= 1; by_shell++) {
        rig = by_shell ? with_shell() : rig_new(&board_h7b3, &probe_game, 1);
        if (by_shell) {
            assert_null(strstr(type(rig, backup), "error"));
        } else {
            rig_play(rig, "%s", backup);
        }
        saves.log = &rig->machine.console.log;
        assert_true(saves_read(&saves, 200, back, sizeof back, &record) && record.version == 3);
        assert_memory_equal(back, big, sizeof big);
        rig_play(rig, "choose Continue\nexpect \"Presses 2\"");
        rig_close(rig);
    }
}

TEST(a_streamed_recording_replays)
{
    rig_t *rig = with_shell();
    rig_t *desktop = rig_new(&board_desktop, &probe_game, 1);

    rig_play(rig, "choose Probe\npress a");
    type(rig, "record\n");
    rig_play(rig, "choose Continue\nslices 2\npress a\nstick 50 50\nwait 7");
    for (const char *stop = "record stop\n"; *stop != '\0'; stop++) {
        shell_receive(&shell, *stop);
    }
    rig_play(desktop, "%s", rig->serial);
    assert_true(rig_shows(desktop, "Presses 2."));
    assert_int_equal(rig_hash(desktop), rig_hash(rig));
    rig_close(rig);
    rig_close(desktop);
}

TEST(a_game_takes_the_port_and_gives_it_back)
{
    rig_t *rig = with_shell();

    assert_string_equal(type(rig, "echo hi\nversion"), "echo hi\nversion");
    rig_play(rig, "slices 1\npress a");
    assert_false(shell_ready(&shell));
    rig_play(rig, "press menu\nwait 10");
    assert_true(shell_ready(&shell));
    assert_string_equal(type(rig, ".stats\n"), ".port \nok\n");
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_answer_and_end_in_ok),
        cmocka_unit_test(noise_and_long_lines_change_nothing),
        cmocka_unit_test(a_backup_restores_through_the_shell_and_as_a_script),
        cmocka_unit_test(a_streamed_recording_replays),
        cmocka_unit_test(a_game_takes_the_port_and_gives_it_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
