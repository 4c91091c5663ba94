/* While a command waits for the engine, later lines gather in the backlog. Those that a program
 * must never wait for are picked out of it as they end. */
#include "games/chess/uci/state.h"

#include <assert.h>
#include <string.h>

/* A script may end "go perft 5" with `isready` or `quit`, and expect the count first. So these two
 * wait for a job until it is this old. */
enum { PATIENCE_MS = 1500 };

static bool is_busy(const chess_uci_t *uci)
{
    return uci->request_waits || uci->job.kind == JOB_PERFT || uci->job.kind == JOB_BENCH;
}

/* The command of the backlog's unfinished line, as far as that has come. */
static uci_command_t incoming_command(const chess_uci_t *uci)
{
    const char *at = uci->setup.backlog + uci->line_start;
    const char *end = uci->setup.backlog + uci->backlog_length;
    char word[sizeof "isready?"];
    size_t length = 0;

    while (at < end && !uci_is_printable(*at)) {
        at++;
    }
    while (at < end && uci_is_printable(*at) && length < sizeof word - 1) {
        word[length++] = *at++;
    }
    word[length] = '\0';
    return chess_uci_command_named(word);
}

static void catch_up(chess_uci_t *uci)
{
    char *backlog = uci->setup.backlog;
    size_t used = 0;

    if (uci->request_waits && uci->job.kind == JOB_NONE) {
        chess_uci_finish_request(uci);
    }
    while (used < uci->backlog_length && !is_busy(uci)) {
        chess_uci_take_byte(uci, backlog[used++]);
    }
    if (used > 0) {
        uci->backlog_length -= used;
        uci->line_start -= used < uci->line_start ? used : uci->line_start;
        memmove(backlog, backlog + used, uci->backlog_length);
    }
}

void chess_uci_stop(chess_uci_t *uci)
{
    while (uci->job.kind != JOB_NONE) {
        chess_uci_job_stop(uci);
        catch_up(uci);
    }
}

/* Returns false after `quit`. */
static bool end_waiting_line(chess_uci_t *uci)
{
    const uci_command_t command = incoming_command(uci);

    switch (command) {
    case COMMAND_ISREADY:
        uci->backlog_length = uci->line_start;
        text_print(&uci->setup.out, "readyok\n");
        break;
    case COMMAND_STOP:
    case COMMAND_QUIT:
        uci->backlog_length = uci->line_start;
        chess_uci_stop(uci);
        break;
    case COMMAND_UCI:
        uci->backlog_length = uci->line_start = 0;
        uci->request = (uci_request_t){.command = COMMAND_UCI};
        chess_uci_finish_request(uci);
        break;
    case COMMAND_NONE:
        uci->backlog_length = uci->line_start;
        break;
    default:
        uci->setup.backlog[uci->backlog_length++] = '\n';
        uci->line_start = uci->backlog_length;
        break;
    }
    return command != COMMAND_QUIT;
}

bool chess_uci_ready(const chess_uci_t *uci)
{
    if (!is_busy(uci)) {
        return true;
    }
    const uci_command_t command = incoming_command(uci);
    const bool is_patient = (command == COMMAND_ISREADY || command == COMMAND_QUIT) &&
                            uci->job.elapsed_ms < PATIENCE_MS && !chess_uci_job_is_endless(uci);
    return !is_patient && uci->backlog_length < uci->setup.backlog_bytes;
}

bool chess_uci_receive(chess_uci_t *uci, char byte)
{
    assert(chess_uci_ready(uci));
    if (!is_busy(uci)) {
        return chess_uci_take_byte(uci, byte);
    }
    if (byte == '\n' || byte == '\r') {
        return end_waiting_line(uci);
    }
    uci->setup.backlog[uci->backlog_length++] = byte;
    return true;
}

/* A search that only `stop` could end must not hold up more than an option. */
static bool is_in_the_way(const chess_uci_t *uci)
{
    return uci->input_ended || (uci->request_waits &&
                                (uci->request.command != COMMAND_SETOPTION || uci->line_start > 0 ||
                                 uci->backlog_length == uci->setup.backlog_bytes));
}

bool chess_uci_think(chess_uci_t *uci, uint32_t now_ms)
{
    const bool gives_way = chess_uci_job_is_endless(uci) && is_in_the_way(uci);

    if (gives_way) {
        chess_uci_job_stop(uci);
    }
    const bool worked = gives_way || chess_uci_job_work(uci, now_ms);
    catch_up(uci);
    return worked;
}

void chess_uci_end_input(chess_uci_t *uci)
{
    uci->input_ended = true;
}
