#include "emulator/runner/install.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "console/cart/sender.h"
#include "emulator/runner/serial.h"
#include "host/text_file.h"

static const char restarted[] = "the board restarted while it was being installed";

typedef struct {
    session_t *session;
    size_t read; /* of what has been heard */
    unsigned resets;
} link_t;

static const char *send_text(void *context, const char *text, size_t length)
{
    return serial_send(((link_t *)context)->session, text, length);
}

static const char *receive_line(void *context, char line[SENDER_LINE_BYTES])
{
    link_t *link = context;
    session_t *session = link->session;

    fflush(session->heard);
    const char *next = session->heard_text + link->read;
    const size_t length = strcspn(next, "\n");

    snprintf(line, SENDER_LINE_BYTES, "%.*s", (int)length, next);
    if (next[length] == '\n') {
        link->read += length + 1;
        return NULL;
    }
    if (session_interrupted) {
        return "interrupted";
    }
    return session->status.resets != link->resets ? restarted : session_listen(session);
}

static uint32_t now_ms(void *context)
{
    return ((link_t *)context)->session->status.time_ms;
}

static const char *send_file(session_t *session, const uint8_t *file, size_t size)
{
    const char *error;

    if ((error = cart_sender_check(file, size)) != NULL ||
        (error = session_need_ours(session, "install")) != NULL ||
        (error = session_await_restart(session)) != NULL) {
        return error;
    }
    fflush(session->heard);
    link_t link = {session, session->heard_size, session->status.resets};
    cart_sender_t sender = {&link, send_text, receive_line, now_ms, NULL, ""};

    if ((error = cart_sender_greet(&sender)) == NULL) {
        error = cart_sender_install(&sender, file, size);
    }
    if (error != NULL) {
        /* The sender's line goes with it. */
        return error == restarted
                   ? error
                   : text_format(session->refusal, sizeof session->refusal, "%s", error);
    }
    /* The last "ok" must not be taken for the answer to the script's next line. */
    while (error == NULL && strcmp(sender.line, "ok") != 0) {
        error = receive_line(&link, sender.line);
    }
    return error;
}

const char *install_run(session_t *session, const char *path)
{
    size_t size;
    uint8_t *file = (uint8_t *)text_file_read(path, &size);

    session->installing = path;
    const char *error = file == NULL ? strerror(errno) : send_file(session, file, size);
    session->installing = NULL;
    free(file);
    if (error == restarted) {
        printf("%s: %s\n", path, error);
        return session_await_restart(session);
    }
    return error == NULL ? NULL : RENODE_FAIL(&session->renode, "%s: %s", path, error);
}
