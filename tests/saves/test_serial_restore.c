/* Backups that arrive on the serial port: each is restored whole, or refused with an error. */
#include <string.h>

#include "console/shell.h"
#include "tests/console/probe_game.h"
#include "tests/support/rig.h"

enum { LONG_TICKS = 3 * TICKS_PER_SECOND, TEXT_BYTES = 4096, OTHER_OWNER = 7 };

static shell_t shell;
static rig_t *rig;
static char marked[TEXT_BYTES], bare[TEXT_BYTES], before[TEXT_BYTES];

static const char *answers_from_now(void)
{
    text_buffer_open(&rig->serial_buffer, rig->serial, sizeof rig->serial);
    return rig->serial;
}

static void send_part(const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        shell_receive(&shell, text[i]);
    }
}

static void send(const char *text)
{
    send_part(text, strlen(text));
}

static void keep_quiet(int ticks)
{
    for (; ticks > 0; ticks--) {
        console_update(&rig->machine.console, &(input_record_t){0});
        shell_rest(&shell);
    }
}

static int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

/* What a restart would find. */
static const char *stored(void)
{
    static char text[TEXT_BYTES];
    static save_log_t log;
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, text, sizeof text);

    save_log_open(&log, rig->machine.config.flash);
    backup_write(&log, &sink);
    return text;
}

static void put(uint32_t owner, uint8_t key, uint8_t version, int filler, size_t size)
{
    uint8_t value[SAVES_RECORD_BYTES_MAX];

    memset(value, filler, size);
    assert_true(
        saves_write(&(saves_t){&rig->machine.console.log, owner}, key, version, value, size));
}

/* A console whose saves have moved on since the backup was made. */
static int set_up(void **state)
{
    (void)state;
    rig = rig_new(&board_f407, &probe_game, 1);
    rig_power_on(rig);
    shell_init(&shell, &rig->machine.console, NULL, NULL);
    put(OTHER_OWNER, 1, 1, 0xAB, 60);
    put(OTHER_OWNER, 2, 1, 0, 0);
    put(save_log_owner("probe"), 0, 1, 2, 1);
    text_format(marked, sizeof marked, "%s", stored());
    const char *first = strstr(marked, "save ");
    text_format(bare, sizeof bare, "%.*s", (int)(strstr(marked, BACKUP_END) - first), first);

    put(OTHER_OWNER, 1, 1, 0xCD, 5);
    put(save_log_owner("probe"), 0, 1, 9, 1);
    text_format(before, sizeof before, "%s", stored());
    answers_from_now();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    rig_close(rig);
    return 0;
}

static void assert_refused(void)
{
    keep_quiet(LONG_TICKS);
    assert_non_null(strstr(rig->serial, "error: "));
    assert_string_equal(stored(), before);
    answers_from_now();
}

static void assert_restored(void)
{
    keep_quiet(LONG_TICKS);
    assert_null(strstr(rig->serial, "error"));
    assert_string_equal(stored(), marked);
}

TEST(a_backup_that_is_cut_anywhere_is_refused)
{
    for (size_t size = strlen(BACKUP_BEGIN "\n"); size < strlen(marked) - 1; size++) {
        send_part(marked, size);
        assert_refused();
    }
    for (const char *rest = marked + 1; rest <= strstr(marked, BACKUP_END); rest++) {
        send(rest);
        assert_refused();
    }
    send(marked);
    assert_non_null(strstr(rig->serial, "restored 3 records\nok\n"));
    assert_restored();
}

TEST(a_gap_anywhere_refuses_all_of_a_backup_with_or_without_marks)
{
    enum { GAP_BYTES = 40 };

    for (const char *text = marked; text != NULL; text = text == marked ? bare : NULL) {
        for (size_t at = 0; at < strlen(text); at++) {
            send_part(text, at);
            send("\x18");
            send(at + GAP_BYTES < strlen(text) ? text + at + GAP_BYTES : "");
            assert_refused();
        }
    }
}

TEST(a_record_without_marks_is_answered_only_when_it_is_stored)
{
    send(bare);
    assert_string_equal(rig->serial, "ok\nok\n");
    assert_string_equal(stored(), before);
    assert_restored();
    assert_int_equal(count_of(rig->serial, "ok\n"), count_of(bare, "\n"));
}

TEST(a_sender_may_wait_for_each_answer)
{
    for (const char *text = marked; text != NULL; text = text == marked ? bare : NULL) {
        put(OTHER_OWNER, 1, 1, 0xEE, 5);
        for (const char *line = text; *line != '\0'; line = strchr(line, '\n') + 1) {
            answers_from_now();
            send_part(line, strcspn(line, "\n") + 1);
            keep_quiet(TICKS_PER_SECOND / 2);
            assert_int_equal(count_of(rig->serial, "ok\n"), 1);
        }
        assert_restored();
    }
}

TEST(a_backup_may_come_as_people_keep_it)
{
    for (const char *text = marked; text != NULL; text = text == marked ? bare : NULL) {
        put(OTHER_OWNER, 1, 1, 0xEE, 5);
        send("\xEF\xBB\xBF");
        send_part(text, strlen(text) - 1);
        assert_restored();

        put(OTHER_OWNER, 1, 1, 0xEE, 5);
        send("backup\r\n");
        for (const char *next = text; *next != '\0'; next++) {
            send_part(*next == '\n' ? "\r\n" : next, *next == '\n' ? 2 : 1);
        }
        send("ok");
        assert_restored();
        assert_null(strstr(rig->serial, "save "));
    }
}

TEST(another_command_ends_a_backup_without_marks_and_is_answered_after_it)
{
    send(bare);
    send("version\n");
    assert_string_equal(stored(), marked);
    assert_int_equal(count_of(strstr(rig->serial, "Discade"), "ok\n"), 1);
}

TEST(a_running_game_gives_way_and_a_game_started_meanwhile_refuses_the_backup)
{
    const char *last_line = strstr(marked, BACKUP_END);

    send_part(marked, (size_t)(last_line - marked));
    rig_play(rig, "choose Continue\npress menu\nchoose Quit");
    send(last_line);
    assert_refused();

    rig_play(rig, "choose Continue\npress a\nexpect \"Presses 10\"");
    send(marked);
    assert_restored();
    rig_play(rig, "choose Continue\nexpect \"Presses 2.\"");
}

TEST(only_marks_remove_records_and_only_those_of_their_games)
{
    const save_log_t *log = &rig->machine.console.log;

    put(OTHER_OWNER, 3, 1, 1, 1);
    put(OTHER_OWNER + 1, 0, 1, 1, 1);
    send(bare);
    keep_quiet(LONG_TICKS);
    assert_non_null(save_log_find(log, OTHER_OWNER, 3));
    send(marked);
    assert_null(save_log_find(log, OTHER_OWNER, 3));
    assert_non_null(save_log_find(log, OTHER_OWNER + 1, 0));
}

TEST(a_newer_record_refuses_all_of_the_backup)
{
    put(save_log_owner("probe"), 0, 2, 9, 1);
    text_format(before, sizeof before, "%s", stored());
    send(marked);
    assert_refused();
    send(bare);
    assert_refused();
}

#define ON_A_CONSOLE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_CONSOLE(a_backup_that_is_cut_anywhere_is_refused),
        ON_A_CONSOLE(a_gap_anywhere_refuses_all_of_a_backup_with_or_without_marks),
        ON_A_CONSOLE(a_record_without_marks_is_answered_only_when_it_is_stored),
        ON_A_CONSOLE(a_sender_may_wait_for_each_answer),
        ON_A_CONSOLE(a_backup_may_come_as_people_keep_it),
        ON_A_CONSOLE(another_command_ends_a_backup_without_marks_and_is_answered_after_it),
        ON_A_CONSOLE(a_running_game_gives_way_and_a_game_started_meanwhile_refuses_the_backup),
        ON_A_CONSOLE(only_marks_remove_records_and_only_those_of_their_games),
        ON_A_CONSOLE(a_newer_record_refuses_all_of_the_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
