#include "games/chess/rules/notation.h"
#include "games/chess/uci/state.h"
#include "kit/base/maths.h"

#include <string.h>

static const char *const command_names[COMMAND_UNKNOWN] = {[COMMAND_NONE] = "",
                                                           [COMMAND_UCI] = "uci",
                                                           [COMMAND_ISREADY] = "isready",
                                                           [COMMAND_SETOPTION] = "setoption",
                                                           [COMMAND_UCINEWGAME] = "ucinewgame",
                                                           [COMMAND_POSITION] = "position",
                                                           [COMMAND_GO] = "go",
                                                           [COMMAND_STOP] = "stop",
                                                           [COMMAND_PONDERHIT] = "ponderhit",
                                                           [COMMAND_QUIT] = "quit",
                                                           [COMMAND_DEBUG] = "debug",
                                                           [COMMAND_BENCH] = "bench",
                                                           [COMMAND_SHOW] = "d"};

static const struct {
    const char *name;
    int64_t max;
} go_numbers[GO_NUMBER_COUNT] = {
    [GO_WTIME] = {"wtime", INT32_MAX},
    [GO_BTIME] = {"btime", INT32_MAX},
    [GO_WINC] = {"winc", INT32_MAX},
    [GO_BINC] = {"binc", INT32_MAX},
    [GO_MOVESTOGO] = {"movestogo", CHESS_MAX_COUNTER},
    [GO_MOVETIME] = {"movetime", INT32_MAX},
    [GO_DEPTH] = {"depth", CHESS_MAX_DEPTH},
    [GO_NODES] = {"nodes", INT64_MAX / 16},
    [GO_MATE] = {"mate", CHESS_MAX_COUNTER},
    [GO_PERFT] = {"perft", UCI_PERFT_MAX_DEPTH + 1},
};

static void complain(const chess_uci_t *uci, const char *cause, const char *subject)
{
    text_print(&uci->setup.out, "info string %s%s\n", cause, subject);
}

void chess_uci_refuse(chess_uci_t *uci, const char *cause, const char *subject)
{
    if (!uci->request.refused) {
        complain(uci, cause, subject);
        uci->request.refused = true;
    }
}

static void append_word(chess_uci_t *uci, char *text, size_t capacity, const char *word)
{
    const size_t length = strlen(text);
    if (length + 1 + strlen(word) >= capacity) {
        chess_uci_refuse(uci, "too much text at: ", word);
    }
    text_format(text + length, capacity - length, length > 0 ? " %s" : "%s", word);
}

uci_command_t chess_uci_command_named(const char *word)
{
    int command = COMMAND_NONE;

    while (command < COMMAND_UNKNOWN && !text_equal(word, command_names[command])) {
        command++;
    }
    return (uci_command_t)command;
}

static void read_command(chess_uci_t *uci, const char *word)
{
    uci->request.command = chess_uci_command_named(word);
    if (uci->request.command == COMMAND_UNKNOWN) {
        chess_uci_refuse(uci, "unknown command: ", word);
    }
}

static void extend_game(uci_game_t *game, chess_move_t move)
{
    if (game->move_count == COUNT_OF(game->moves)) {
        chess_play(&game->first, game->moves[0]);
        game->move_count--;
        memmove(game->moves, game->moves + 1, (size_t)game->move_count * sizeof game->moves[0]);
    }
    game->moves[game->move_count++] = move;
    game->last_move = move;
    chess_play(&game->last, move);
    if (game->last.halfmove_clock == 0) {
        game->first = game->last;
        game->move_count = 0;
    }
}

static void finish_fen(chess_uci_t *uci)
{
    uci_game_t *game = &uci->request.position.game;
    const chess_position_error_t error =
        chess_fen_parse(&game->first, uci->request.position.fen, NULL);
    if (error != CHESS_POSITION_OK) {
        chess_uci_refuse(uci, "illegal position: ", chess_position_error_text(error));
    }
    game->last = game->first;
    uci->request.expect = EXPECT_MOVES;
}

static void read_position(chess_uci_t *uci, const char *word)
{
    uci_request_t *request = &uci->request;

    if (request->expect == EXPECT_MOVES) {
        const chess_move_t move = chess_move_parse(&request->position.game.last, word);
        if (move == CHESS_NO_MOVE) {
            chess_uci_refuse(uci, "illegal move: ", word);
        } else {
            extend_game(&request->position.game, move);
        }
    } else if (request->expect != EXPECT_KEYWORD && text_equal(word, "moves")) {
        finish_fen(uci);
    } else if (request->expect == EXPECT_FEN) {
        append_word(uci, request->position.fen, sizeof request->position.fen, word);
    } else if (request->expect == EXPECT_KEYWORD && text_equal(word, "fen")) {
        request->expect = EXPECT_FEN;
    } else if (request->expect == EXPECT_KEYWORD && text_equal(word, "startpos")) {
        append_word(uci, request->position.fen, sizeof request->position.fen, CHESS_START_FEN);
        request->expect = EXPECT_NOTHING;
    } else {
        chess_uci_refuse(uci, "position does not take: ", word);
    }
}

static void read_search_move(chess_uci_t *uci, const char *word)
{
    uci_request_t *request = &uci->request;
    const chess_move_t move = chess_move_parse(&uci->game.last, word);
    if (move == CHESS_NO_MOVE) {
        complain(uci, "illegal move: ", word);
        return;
    }
    for (int i = 0; i < request->go.move_count; i++) {
        if (request->go.moves[i] == move) {
            return;
        }
    }
    request->go.moves[request->go.move_count++] = move;
}

/* Programs send clocks that have run below zero, and scripts numbers such as 1000.0. Gives the
 * nearest whole number from 0 to `max`. */
static bool read_amount(const char *word, int64_t max, int64_t *amount)
{
    static const char digits[] = "0123456789";
    const char *at = word + (word[0] == '-' || word[0] == '+');
    const char *end = at + strspn(at, digits);

    if (end == at || (*end == '.' ? end[1 + strspn(end + 1, digits)] : *end) != '\0') {
        return false;
    }
    for (*amount = 0; at < end && word[0] != '-'; at++) {
        *amount = *amount * 10 + (*at - '0');
        *amount = *amount < max ? *amount : max;
    }
    return true;
}

/* Returns false, having said why, if `word` is not the number that is due. */
static bool read_go_number(chess_uci_t *uci, const char *word)
{
    const uci_go_number_t which = uci->request.go.next_number;
    int64_t number = 0;
    const bool is_number = read_amount(word, go_numbers[which].max, &number);

    uci->request.expect = EXPECT_KEYWORD;
    if (which == GO_PERFT && (number < 1 || number > UCI_PERFT_MAX_DEPTH)) {
        _Static_assert(UCI_PERFT_MAX_DEPTH == 12, "the words below name the limit");
        chess_uci_refuse(uci, "perft takes a number from 1 to 12", "");
        return true;
    }
    if (!is_number) {
        complain(uci, "no number after ", go_numbers[which].name);
        return false;
    }
    /* A limit of nothing means "at once", where our 0 would mean "no limit". */
    const bool is_limit = which != GO_WINC && which != GO_BINC && which != GO_MOVESTOGO;
    uci->request.go.numbers[which] = is_limit && number < 1 ? 1 : number;
    return true;
}

/* A program waits for its move whatever it sent, so a bad word is named and the rest is obeyed. */
static void read_go(chess_uci_t *uci, const char *word)
{
    uci_request_t *request = &uci->request;
    const bool number_was_due = request->expect == EXPECT_NUMBER;

    if (number_was_due && read_go_number(uci, word)) {
        return;
    }
    for (int which = 0; which < GO_NUMBER_COUNT; which++) {
        if (text_equal(word, go_numbers[which].name)) {
            request->go.next_number = (uci_go_number_t)which;
            request->go.wants_limit = true;
            request->expect = EXPECT_NUMBER;
            return;
        }
    }
    if (text_equal(word, "infinite")) {
        request->go.infinite = true;
    } else if (text_equal(word, "ponder")) {
        request->go.ponder = true;
    } else if (text_equal(word, "searchmoves")) {
        request->expect = EXPECT_MOVES;
    } else if (request->expect == EXPECT_MOVES) {
        request->go.names_moves = true;
        read_search_move(uci, word);
    } else if (!number_was_due) {
        request->go.wants_limit = true;
        complain(uci, "go does not take: ", word);
    }
}

static void read_option(chess_uci_t *uci, const char *word)
{
    uci_request_t *request = &uci->request;

    if (request->expect == EXPECT_VALUE) {
        append_word(uci, request->option.value, sizeof request->option.value, word);
    } else if (request->expect == EXPECT_NAME && text_equal(word, "value")) {
        request->expect = EXPECT_VALUE;
    } else if (request->expect == EXPECT_NAME) {
        append_word(uci, request->option.name, sizeof request->option.name, word);
    } else if (text_equal(word, "name")) {
        request->expect = EXPECT_NAME;
    } else {
        chess_uci_refuse(uci, "setoption does not take: ", word);
    }
}

void chess_uci_read_word(chess_uci_t *uci, const char *word)
{
    if (uci->request.refused) {
        return;
    }
    switch (uci->request.command) {
    case COMMAND_NONE:
        read_command(uci, word);
        break;
    case COMMAND_POSITION:
        read_position(uci, word);
        break;
    case COMMAND_GO:
        read_go(uci, word);
        break;
    case COMMAND_SETOPTION:
        read_option(uci, word);
        break;
    default:
        break; /* the protocol has us ignore words that we do not know */
    }
}

void chess_uci_read_line_end(chess_uci_t *uci)
{
    const uci_request_t *request = &uci->request;

    if (request->command == COMMAND_GO && request->expect == EXPECT_NUMBER) {
        read_go_number(uci, "");
    } else if (request->command == COMMAND_POSITION && request->expect == EXPECT_KEYWORD) {
        chess_uci_refuse(uci, "position needs startpos or fen", "");
    } else if (request->command == COMMAND_POSITION && request->expect != EXPECT_MOVES) {
        finish_fen(uci);
    }
}
