#include "emulator/runner/commands.h"

#include <string.h>

#include "console/words.h"
#include "emulator/runner/install.h"
#include "emulator/runner/serial.h"
#include "host/text_file.h"

enum { SLEEP_MS_MAX = 60000, SLEEP_MS_AT_ONCE = 5000 };

const char *const commands_names[] = {"serial", "bytes",   "hear",  "led",   "power",   "part",
                                      "sleep",  "measure", "marks", "trace", "install", NULL};

static const char *run_serial(session_t *session, const char *line)
{
    const text_sink_t out = text_file_sink(stdout);
    const char *error = serial_command(session, line, &out);

    /* The shell's own error is an answer like any other. */
    if (error == session->refusal) {
        puts(error);
        return NULL;
    }
    return error;
}

static const char *check_bytes(const char *hex)
{
    const size_t digits = strspn(hex, "0123456789abcdefABCDEF");

    return hex[digits] != '\0' || digits % 2 != 0 ? "bytes takes pairs of hexadecimal digits"
                                                  : NULL;
}

static const char *run_bytes(session_t *session, const char *hex)
{
    return renode_ask(&session->renode, "send %s", hex);
}

static const char *check_nothing(const char *nothing)
{
    return *nothing != '\0' ? "nothing may follow this command" : NULL;
}

static const char *run_led(session_t *session, const char *nothing)
{
    const char *error = session_look(session);

    (void)nothing;
    if (error == NULL) {
        printf("game LED %s, fault LED %s\n", session->status.game_led ? "on" : "off",
               session->status.fault_led ? "on" : "off");
    }
    return error;
}

/* Leaves `steps` alone for a power cycle. */
static bool read_power(const char *rest, int64_t *steps)
{
    char word[WORD_BYTES];

    words_next(&rest, word);
    return (text_equal(word, "cycle") ||
            (text_equal(word, "cut") && words_number(&rest, 1, INT32_MAX, steps))) &&
           *rest == '\0';
}

static const char *check_power(const char *rest)
{
    int64_t steps;

    return read_power(rest, &steps) ? NULL
                                    : "say power cycle, or power cut and a number of flash writes";
}

static const char *run_power(session_t *session, const char *rest)
{
    int64_t steps = 0;

    read_power(rest, &steps);
    return steps == 0 ? session_power_cycle(session)
                      : renode_ask(&session->renode, "power-cut %d", (int)steps);
}

static const char *run_part(session_t *session, const char *action)
{
    return renode_ask(&session->renode, "part %s", action);
}

static const char *check_sleep(const char *number)
{
    int64_t ms;

    return text_to_number(number, 0, SLEEP_MS_MAX, &ms)
               ? NULL
               : "sleep takes milliseconds, from 0 to 60000";
}

static const char *run_sleep(session_t *session, const char *number)
{
    const char *error;
    int64_t ms = 0;

    text_to_number(number, 0, SLEEP_MS_MAX, &ms);
    do {
        const int some = (int)(ms < SLEEP_MS_AT_ONCE ? ms : SLEEP_MS_AT_ONCE);
        error = session_interrupted ? "interrupted" : renode_ask(&session->renode, "pass %d", some);
        ms -= some;
    } while (error == NULL && ms > 0);
    return error;
}

static const char *run_measure(session_t *session, const char *name)
{
    const char *error = session_need_ours(session, "measure");

    error = error != NULL ? error : renode_ask(&session->renode, "measure");
    if (error == NULL && *name != '\0') {
        printf("measured %s: %s\n", name, session->renode.values);
    }
    return error;
}

static const char *run_marks(session_t *session, const char *nothing)
{
    const char *error = renode_ask(&session->renode, "marks");

    (void)nothing;
    if (error == NULL) {
        printf("marks %s\n", session->renode.values);
    }
    return error;
}

static const char *check_trace(const char *number)
{
    int64_t tick;

    return text_to_number(number, 1, INT32_MAX, &tick) ? NULL : "trace takes the number of a tick";
}

static const char *run_trace(session_t *session, const char *number)
{
    const char *error = session_need_ours(session, "trace");

    return error != NULL ? error : renode_ask(&session->renode, "trace %s", number);
}

static const char *check_file(const char *path)
{
    return *path == '\0' ? "install takes a file" : NULL;
}

typedef struct {
    const char *(*run)(session_t *session, const char *text);
    const char *(*check)(const char *text); /* NULL if any text will do */
} command_t;

static const command_t *command_named(const char *name)
{
    /* In the order of commands_names. */
    static const command_t commands[] = {
        {run_serial, NULL},       {run_bytes, check_bytes},  {serial_await, NULL},
        {run_led, check_nothing}, {run_power, check_power},  {run_part, NULL},
        {run_sleep, check_sleep}, {run_measure, NULL},       {run_marks, check_nothing},
        {run_trace, check_trace}, {install_run, check_file},
    };
    size_t index = 0;

    while (strcmp(commands_names[index], name) != 0) {
        index++;
    }
    return &commands[index];
}

static const char *read_argument(const command_t *command, const char *argument,
                                 char text[SCRIPT_LINE_BYTES])
{
    const char *error = *argument == '\0' ? NULL : words_text(argument, text, SCRIPT_LINE_BYTES);

    return error != NULL || command->check == NULL ? error : command->check(text);
}

const char *commands_check(void *context, const char *name, const char *argument)
{
    char text[SCRIPT_LINE_BYTES] = "";

    (void)context;
    return strcmp(name, "game") == 0
               ? "firmware starts in the launcher: use choose in place of game"
               : read_argument(command_named(name), argument, text);
}

const char *commands_run(void *context, const char *name, const char *argument)
{
    const command_t *command = command_named(name);
    char text[SCRIPT_LINE_BYTES] = "";
    const char *error = read_argument(command, argument, text);

    return error != NULL ? error : command->run(context, text);
}
