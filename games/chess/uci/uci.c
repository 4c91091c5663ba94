#include "games/chess/uci/state.h"

#include <assert.h>
#include <string.h>

_Static_assert(sizeof(chess_uci_t) <= CHESS_UCI_STATE_BYTES, "the engine lies right after");

chess_uci_t *chess_uci_init(const chess_uci_setup_t *setup)
{
    assert(setup->bytes >= CHESS_UCI_STATE_BYTES + CHESS_ENGINE_MIN_BYTES);
    assert(setup->backlog_bytes > sizeof "isready\n");
    chess_uci_t *uci = memset(setup->memory, 0, sizeof(chess_uci_t));
    uci->setup = *setup;
    chess_uci_options_init(uci);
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
        chess_uci_job_drop(uci);
        text_print(out, "id name Discade " DISCADE_VERSION "\nid author the Discade project\n");
        chess_uci_options_list(uci);
        text_print(out, "uciok\n");
        break;
    case COMMAND_ISREADY:
        text_print(out, "readyok\n");
        break;
    case COMMAND_SETOPTION:
        chess_uci_options_set(uci, uci->request.option.name, uci->request.option.value);
        break;
    case COMMAND_UCINEWGAME:
        chess_engine_new_game(uci->engine);
        break;
    case COMMAND_POSITION:
        uci->game = uci->request.position.game;
        uci->game_is_lost = false;
        break;
    case COMMAND_GO:
        chess_uci_begin_go(uci);
        break;
    case COMMAND_STOP:
    case COMMAND_QUIT:
        chess_uci_job_stop(uci);
        break;
    case COMMAND_PONDERHIT:
        chess_uci_ponder_hit(uci);
        break;
    case COMMAND_BENCH:
        chess_uci_begin_bench(uci);
        break;
    case COMMAND_SHOW:
        show_position(uci);
        break;
    default:
        break;
    }
}

void chess_uci_finish_request(chess_uci_t *uci)
{
    if (!uci->request.refused || uci->request.command == COMMAND_GO) {
        carry_out(uci);
    } else if (uci->request.command == COMMAND_POSITION) {
        uci->game_is_lost = true;
    }
    memset(&uci->request, 0, sizeof uci->request);
    uci->request_waits = false;
}

static void end_line(chess_uci_t *uci)
{
    const uci_command_t command = uci->request.command;
    const bool needs_engine = command == COMMAND_SETOPTION || command == COMMAND_UCINEWGAME ||
                              command == COMMAND_GO || command == COMMAND_BENCH;

    chess_uci_read_line_end(uci);
    uci->request_waits = needs_engine && uci->job.kind != JOB_NONE;
    if (!uci->request_waits) {
        chess_uci_finish_request(uci);
    }
}

static void end_word(chess_uci_t *uci)
{
    if (uci->word_length > 0) {
        uci->word[uci->word_length] = '\0';
        uci->word_length = 0;
        chess_uci_read_word(uci, uci->word);
    }
}

bool chess_uci_take_byte(chess_uci_t *uci, char byte)
{
    const bool is_printable = uci_is_printable(byte);

    uci->bytes_since_go++;
    if (byte == '\n' || byte == '\r') {
        end_word(uci);
        const bool quits = uci->request.command == COMMAND_QUIT;
        end_line(uci);
        return !quits;
    }
    /* A byte order mark, or noise on the wire, does not spoil the command that follows it. */
    if (byte == ' ' || byte == '\t' || (!is_printable && uci->request.command == COMMAND_NONE)) {
        end_word(uci);
    } else if (uci->word_length < UCI_WORD_SIZE - 1) {
        /* Words are quoted in messages, so noise must not pass through. No command takes a word so
         * long that it is cut. */
        uci->word[uci->word_length++] = is_printable ? byte : '?';
    } else {
        uci->word[uci->word_length - 1] = '?';
    }
    return true;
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
