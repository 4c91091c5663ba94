#include "emulator/runner/serial.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "console/words.h"
#include "emulator/runner/terminal.h"
#include "host/text_file.h"
#include "kit/base/log.h"

#define RECORDING_MARK "> "
#define ERROR_MARK "error: "

enum { CHUNK_BYTES = 256, PATIENCE_MS = 20000 };

static bool starts_with(const char *line, const char *mark)
{
    return strncmp(line, mark, strlen(mark)) == 0;
}

/* The board knows a cartridge only by its id. */
static void record(session_t *session, const char *line)
{
    const text_sink_t out = text_file_sink(session->recording.lines);

    if (session->installing != NULL && starts_with(line, "install ")) {
        text_print(&out, "install ");
        words_quote(&out, session->installing);
        line = "";
    }
    recording_add_line(&session->recording, line);
}

static void take_line(session_t *session, const char *line)
{
    const text_sink_t *answer = session->answer;

    if (starts_with(line, RECORDING_MARK) && session->recording.lines != NULL) {
        record(session, line + strlen(RECORDING_MARK));
        return;
    }
    fprintf(session->heard, "%s\n", line);
    if (starts_with(line, LOG_SERIAL_MARK)) {
        fprintf(stderr, "%s\n", line + strlen(LOG_SERIAL_MARK));
    } else if (answer == NULL || strcmp(line, "ok") == 0) {
        session->answer = NULL;
    } else if (starts_with(line, ERROR_MARK)) {
        session->answer = NULL;
        snprintf(session->refusal, sizeof session->refusal, "%s", line);
    } else if (answer->write != NULL) {
        text_print(answer, "%s\n", line);
    }
}

void serial_hear(void *context, const char *bytes, size_t count)
{
    session_t *session = context;

    if (session->pty > 0) {
        /* As on a real port, what nobody reads in time is lost. */
        (void)!write(session->pty, bytes, count);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] == '\r' || bytes[i] == '\0') {
            continue;
        }
        if (!session->is_ours) {
            fputc(bytes[i], session->heard); /* it need not speak in lines */
        } else if (bytes[i] == '\n') {
            session->line[session->line_length] = '\0';
            session->line_length = 0;
            take_line(session, session->line);
        } else if (session->line_length + 1 < sizeof session->line) {
            session->line[session->line_length++] = bytes[i];
        }
    }
}

const char *serial_send(session_t *session, const char *bytes, size_t count)
{
    char hex[2 * CHUNK_BYTES + 1];
    const char *error = NULL;

    for (size_t i = 0; error == NULL && i < count; i++) {
        snprintf(hex + 2 * (i % CHUNK_BYTES), 3, "%02x", (unsigned char)bytes[i]);
        if (i + 1 == count || (i + 1) % CHUNK_BYTES == 0) {
            error = renode_ask(&session->renode, "send %s", hex);
        }
    }
    return error;
}

const char *serial_command(session_t *session, const char *line, const text_sink_t *out)
{
    static const text_sink_t nowhere = {0};
    const char *error;

    if ((error = session_need_ours(session, "this line")) != NULL ||
        (error = session_await_restart(session)) != NULL ||
        (error = serial_send(session, line, strlen(line))) != NULL ||
        (error = serial_send(session, "\n", 1)) != NULL) {
        return error;
    }
    const session_status_t before = session->status;
    session->answer = out != NULL ? out : &nowhere;
    session->refusal[0] = '\0';
    while (error == NULL && session->answer != NULL && session->status.resets == before.resets) {
        error = session->status.time_ms - before.time_ms < PATIENCE_MS
                    ? session_listen(session)
                    : RENODE_FAIL(&session->renode, "the firmware does not answer \"%s\"", line);
    }
    session->answer = NULL;
    error = error != NULL ? error : session_await_restart(session);
    return error == NULL && session->refusal[0] != '\0' ? session->refusal : error;
}

const char *serial_await(session_t *session, const char *words)
{
    const char *error = session_look(session);
    const unsigned since_ms = session->status.time_ms;

    while (error == NULL) {
        fflush(session->heard);
        const char *found = strcasestr(session->heard_text + session->heard_searched, words);
        if (found != NULL) {
            session->heard_searched = (size_t)(found - session->heard_text) + strlen(words);
            return NULL;
        }
        error = session->status.time_ms - since_ms < PATIENCE_MS
                    ? session_listen(session)
                    : RENODE_FAIL(&session->renode, "the serial port did not say \"%s\"", words);
    }
    return error;
}

static long real_time_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static const char *relay(session_t *session)
{
    const char *error = NULL;

    while (error == NULL && !session_interrupted) {
        const long began_ms = real_time_ms();
        const unsigned emulated_ms = session->status.time_ms;
        char bytes[CHUNK_BYTES];
        const ssize_t count = read(session->pty, bytes, sizeof bytes);

        if (count <= 0 || (error = serial_send(session, bytes, (size_t)count)) == NULL) {
            error = session_listen(session);
        }
        /* An idle board would otherwise race ahead of the person or program at the terminal. */
        const long ahead_ms = (session->status.time_ms - emulated_ms) - (real_time_ms() - began_ms);
        poll(&(struct pollfd){session->pty, POLLIN, 0}, 1, ahead_ms > 0 ? (int)ahead_ms : 0);
    }
    return error;
}

const char *serial_serve_terminal(session_t *session, const char *link)
{
    int slave;

    if (!terminal_open(&session->pty, &slave) || fcntl(session->pty, F_SETFL, O_NONBLOCK) != 0 ||
        symlink(ptsname(session->pty), link) != 0) {
        session->pty = 0;
        return RENODE_FAIL(&session->renode, "%s: %s", link, strerror(errno));
    }
    const char *error = relay(session);
    unlink(link);
    close(slave);
    close(session->pty);
    session->pty = 0;
    return error;
}
