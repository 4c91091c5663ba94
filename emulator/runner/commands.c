#include "emulator/runner/commands.h"

#include <string.h>

#include "console/words.h"
#include "emulator/runner/serial.h"
#include "ports/desktop/io/text_file.h"

enum { SLEEP_MS_MAX = 60000 };

const char *const commands_names[] = {"serial", "bytes", "hear",    "led", "power",
                                      "part",   "sleep", "measure", NULL};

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

static const char *run_bytes(session_t *session, const char *hex)
{
    const size_t digits = strspn(hex, "0123456789abcdefABCDEF");

    return hex[digits] != '\0' || digits % 2 != 0 ? "bytes takes pairs of hexadecimal digits"
                                                  : renode_ask(&session->renode, "send %s", hex);
}

static const char *run_led(session_t *session, const char *nothing)
{
    const char *error = *nothing != '\0' ? "nothing may follow led" : session_look(session);

    if (error == NULL) {
        printf("game LED %s, fault LED %s\n", session->status.game_led ? "on" : "off",
               session->status.fault_led ? "on" : "off");
    }
    return error;
}

static const char *run_power(session_t *session, const char *rest)
{
    char word[WORD_BYTES];
    int64_t steps;

    words_next(&rest, word);
    if (text_equal(word, "cycle") && *rest == '\0') {
        return session_power_cycle(session);
    }
    return text_equal(word, "cut") && words_number(&rest, 1, INT32_MAX, &steps) && *rest == '\0'
               ? renode_ask(&session->renode, "power-cut %d", (int)steps)
               : "say power cycle, or power cut and a number of flash writes";
}

static const char *run_part(session_t *session, const char *action)
{
    return renode_ask(&session->renode, "part %s", action);
}

static const char *run_sleep(session_t *session, const char *number)
{
    int64_t ms;

    return text_to_number(number, 0, SLEEP_MS_MAX, &ms)
               ? renode_ask(&session->renode, "pass %d", (int)ms)
               : "sleep takes milliseconds, from 0 to 60000";
}

static const char *run_measure(session_t *session, const char *name)
{
    const char *error = renode_ask(&session->renode, "measure");

    if (error == NULL && *name != '\0') {
        printf("measured %s: %s\n", name, session->renode.values);
    }
    return error;
}

const char *commands_run(void *context, const char *name, const char *argument)
{
    /* In the order of commands_names. */
    static const char *(*const runners[])(session_t *, const char *) = {
        run_serial, run_bytes, serial_await, run_led, run_power, run_part, run_sleep, run_measure};
    char text[SCRIPT_LINE_BYTES] = "";
    const char *error = *argument == '\0' ? NULL : words_text(argument, text, sizeof text);
    size_t index = 0;

    while (strcmp(commands_names[index], name) != 0) {
        index++;
    }
    return error != NULL ? error : runners[index](context, text);
}
