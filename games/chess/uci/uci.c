#include "games/chess/uci/state.h"

#include <assert.h>
#include <string.h>

_Static_assert(sizeof(chess_uci_t) <= CHESS_UCI_STATE_BYTES, "the engine lies right after");

chess_uci_t *chess_uci_init(const chess_uci_setup_t *setup)
{
    assert(setup->bytes >= CHESS_UCI_STATE_BYTES + CHESS_ENGINE_MIN_BYTES);
    chess_uci_t *uci = memset(setup->memory, 0, sizeof(chess_uci_t));
    uci->setup = *setup;
    uci_options_init(uci);
    chess_position_start(&uci->game.first);
    uci->game.last = uci->game.first;
    return uci;
}

static void show_position(const chess_uci_t *uci)
{
    char fen[CHESS_FEN_SIZE];
    text_print(&uci->setup.out, "Fen: %s\n", chess_fen_write(&uci->game.last, fen));
}

static void carry_out(chess_uci_t *uci)
{
    const text_sink_t *out = &uci->setup.out;

    switch (uci->request.command) {
    case COMMAND_UCI:
        /* A board outlives the programs that use it, and the last may have left it searching. */
        chess_engine_stop(uci->engine);
        uci->job.kind = JOB_NONE;
        text_print(out, "id name Discade " DISCADE_VERSION "\nid author the Discade project\n");
        uci_options_list(uci);
        text_print(out, "uciok\n");
        break;
    case COMMAND_ISREADY:
        text_print(out, "readyok\n");
        break;
    case COMMAND_SETOPTION:
        uci_options_set(uci, uci->request.option.name, uci->request.option.value);
        break;
    case COMMAND_UCINEWGAME:
        chess_engine_new_game(uci->engine);
        break;
    case COMMAND_POSITION:
        uci->game = uci->request.position.game;
        break;
    case COMMAND_GO:
        uci_begin_go(uci);
        break;
    case COMMAND_STOP:
    case COMMAND_QUIT:
        uci_end_search(uci);
        break;
    case COMMAND_PONDERHIT:
        uci_ponder_hit(uci);
        break;
    case COMMAND_BENCH:
        uci_begin_bench(uci);
        break;
    case COMMAND_SHOW:
        show_position(uci);
        break;
    default:
        break;
    }
}

static void finish_request(chess_uci_t *uci)
{
    if (!uci->request.refused) {
        carry_out(uci);
    }
    memset(&uci->request, 0, sizeof uci->request);
    uci->request_waits = false;
}

static bool is_searching_endlessly(const chess_uci_t *uci)
{
    const uci_job_t *job = &uci->job;
    return job->kind == JOB_SEARCH &&
           (job->search.unlimited || job->search.infinite || job->search.pondering);
}

static void end_line(chess_uci_t *uci)
{
    const uci_command_t command = uci->request.command;
    const bool needs_engine = command == COMMAND_SETOPTION || command == COMMAND_UCINEWGAME ||
                              command == COMMAND_GO || command == COMMAND_BENCH;

    uci_read_line_end(uci);
    if (needs_engine && is_searching_endlessly(uci)) {
        uci_refuse(uci, "still searching: send stop first", "");
    }
    uci->request_waits = needs_engine && uci->job.kind != JOB_NONE && !uci->request.refused;
    if (!uci->request_waits) {
        finish_request(uci);
    }
}

static void end_word(chess_uci_t *uci)
{
    if (uci->word_length > 0) {
        uci->word[uci->word_length] = '\0';
        uci->word_length = 0;
        uci_read_word(uci, uci->word);
    }
}

bool chess_uci_ready(const chess_uci_t *uci)
{
    return !uci->request_waits && (uci->job.kind == JOB_NONE || uci->job.kind == JOB_SEARCH);
}

bool chess_uci_receive(chess_uci_t *uci, char byte)
{
    assert(chess_uci_ready(uci));
    uci->bytes_since_go++;

    if (byte == '\n' || byte == '\r') {
        end_word(uci);
        const bool quits = uci->request.command == COMMAND_QUIT && !uci->request.refused;
        end_line(uci);
        return !quits;
    }
    if (byte == ' ' || byte == '\t') {
        end_word(uci);
    } else if (uci->word_length < UCI_WORD_SIZE - 1) {
        /* Words are quoted in messages, so noise must not pass through. */
        uci->word[uci->word_length++] = byte > ' ' && byte <= '~' ? byte : '?';
    } else {
        uci_refuse(uci, "a word is too long", "");
    }
    return true;
}

bool chess_uci_think(chess_uci_t *uci, uint32_t now_ms)
{
    const bool worked = uci_job_work(uci, now_ms);
    if (uci->request_waits && uci->job.kind == JOB_NONE) {
        finish_request(uci);
    }
    return worked;
}

void chess_uci_end_input(chess_uci_t *uci)
{
    if (is_searching_endlessly(uci)) {
        uci_end_search(uci);
    }
}

const chess_position_t *chess_uci_position(const chess_uci_t *uci)
{
    return &uci->game.last;
}

chess_move_t chess_uci_last_move(const chess_uci_t *uci)
{
    return uci->game.last_move;
}

const chess_report_t *chess_uci_report(const chess_uci_t *uci)
{
    return chess_engine_report(uci->engine);
}
