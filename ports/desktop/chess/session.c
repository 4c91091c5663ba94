/* One thread does it all, as on a board: it looks for input between slices of thought. */
#include "games/chess/uci/uci.h"
#include "kit/board.h"
#include "ports/desktop/chess/commands.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { SLICES_PER_LOOK = 16 }; /* well under a millisecond here */

typedef struct {
    chess_uci_t *uci;
    void *hash_memory;
    char input[4096];
    char backlog[256 * 1024];
    size_t input_length, input_used;
    bool input_ended;
    _Alignas(8) char memory[BOARD_ARENA_BYTES_MIN];
} session_t;

uint32_t chess_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint32_t)(now.tv_sec * 1000 + now.tv_nsec / 1000000);
}

static void write_out(void *context, const char *text, size_t length)
{
    fwrite(text, 1, length, context);
}

static void *lend_more(void *context, size_t bytes)
{
    session_t *session = context;
    void *memory = malloc(bytes);
    if (memory != NULL) {
        free(session->hash_memory);
        session->hash_memory = memory;
    }
    return memory;
}

static void read_input(session_t *session, bool may_wait)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, may_wait ? -1 : 0) <= 0) {
        return;
    }
    ssize_t length = read(STDIN_FILENO, session->input, sizeof session->input);
    if (length <= 0) {
        session->input_ended = true;
        session->input[0] = '\n'; /* the last line may lack its own */
        length = 1;
    }
    session->input_length = (size_t)length;
    session->input_used = 0;
}

/* Returns false after `quit`. */
static bool offer_input(session_t *session)
{
    while (session->input_used < session->input_length && chess_uci_ready(session->uci)) {
        if (!chess_uci_receive(session->uci, session->input[session->input_used++])) {
            return false;
        }
    }
    return true;
}

static bool think(session_t *session)
{
    const uint32_t now = chess_now_ms();
    bool busy = true;
    for (int i = 0; i < SLICES_PER_LOOK && busy; i++) {
        busy = chess_uci_think(session->uci, now);
    }
    return busy;
}

static int run(session_t *session)
{
    session->uci = chess_uci_init(
        &(chess_uci_setup_t){.out = {stdout, write_out},
                             .memory = session->memory,
                             .bytes = sizeof session->memory,
                             .seed = (uint32_t)time(NULL) * 65599u + (uint32_t)getpid(),
                             .backlog = session->backlog,
                             .backlog_bytes = sizeof session->backlog,
                             .lend_more = lend_more,
                             .context = session});
    while (offer_input(session)) {
        const bool all_offered = session->input_used == session->input_length;
        if (all_offered && session->input_ended) {
            chess_uci_end_input(session->uci);
        }
        const bool busy = think(session);
        if (fflush(stdout) != 0) {
            break;
        }
        if (all_offered && !session->input_ended) {
            read_input(session, !busy);
        } else if (all_offered && !busy) {
            break;
        }
    }
    free(session->hash_memory);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("discade-chess: standard output");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

int chess_session_run(void)
{
    session_t session = {0};
    return run(&session);
}

int chess_session_run_line(const char *line)
{
    session_t session = {.input_ended = true};
    session.input_length = (size_t)snprintf(session.input, sizeof session.input, "%s\n", line);
    return run(&session);
}
