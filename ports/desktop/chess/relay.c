/* GUIs launch programs and know nothing of serial ports, so this stands in for the board. The board
 * starts its chess game on hearing `uci`, and goes back to its shell on `quit`. The relay says the
 * first `uci` itself, and again until the board answers, since noise can spoil any line. */
#include "host/serial_device.h"
#include "kit/base/text.h"
#include "ports/desktop/chess/commands.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 512,
    WORD_BYTES = 16,
    LAST_WORDS_MS = 300,     /* after `quit` or the end of input, wait this long for more output */
    LAST_MOVE_MS = 60000,    /* or this long, while a search has yet to name its move */
    QUITTING_MS = 5000,      /* which, after `quit`, it does soon or never */
    FIRST_GREETING_MS = 500, /* the wait for `uciok`, which doubles at each new try */
    LAST_GREETING_MS = 16000
};

/* The line of a stream that is coming in, cut to fit. */
typedef struct {
    char text[CHUNK_BYTES];
    size_t length;
} line_t;

typedef struct {
    int port;
    line_t sent, received;
    char input[CHUNK_BYTES]; /* read, and held until the board is listening */
    size_t input_length;
    enum { RELAY_IDLE, RELAY_GREETING, RELAY_PASSING } stage;
    int greeting_ms;
    uint32_t greeted_at_ms;
    bool owes_greeting; /* the program has said `uci` */
    int answers_owed;
    bool input_ended, has_quit;
    const char *failure;
} relay_t;

/* Returns the line's first word when `byte` ends it, and otherwise NULL. */
static const char *watch(line_t *line, char byte, char word[WORD_BYTES])
{
    if (byte != '\n' && byte != '\r') {
        if (line->length < sizeof line->text - 1 && (line->length > 0 || isgraph((uint8_t)byte))) {
            line->text[line->length++] = byte;
        }
        return NULL;
    }
    line->text[line->length] = '\0';
    line->length = 0;
    return text_format(word, WORD_BYTES, "%.*s", (int)strcspn(line->text, " \t"), line->text);
}

/* The empty line ends whatever the board had heard before. */
static bool greet(relay_t *relay)
{
    static const char greeting[] = "\nuci\n";

    relay->stage = RELAY_GREETING;
    relay->greeting_ms = relay->greeting_ms > 0 ? 2 * relay->greeting_ms : FIRST_GREETING_MS;
    relay->greeted_at_ms = chess_now_ms();
    if (relay->greeting_ms > LAST_GREETING_MS) {
        relay->failure = "no board answers; is Discade running on it?";
        return false;
    }
    return serial_device_write(relay->port, greeting, strlen(greeting));
}

static bool pass_to_board(relay_t *relay)
{
    const size_t length = relay->input_length;
    char word[WORD_BYTES];

    for (size_t i = 0; i < length; i++) {
        if (watch(&relay->sent, relay->input[i], word) != NULL) {
            relay->answers_owed += text_equal(word, "go") || text_equal(word, "bench");
            relay->owes_greeting |= text_equal(word, "uci");
            relay->has_quit |= text_equal(word, "quit");
        }
    }
    relay->input_ended |= relay->has_quit;
    relay->input_length = 0;
    return serial_device_write(relay->port, relay->input, length);
}

static bool read_input(relay_t *relay)
{
    const ssize_t length = read(STDIN_FILENO, relay->input, sizeof relay->input);

    relay->input_length = (size_t)length;
    if (length <= 0) {
        relay->input_ended = true;
        relay->input[0] = '\n'; /* the last line may lack its own */
        relay->input_length = relay->sent.length > 0;
    }
    return relay->stage == RELAY_PASSING ? pass_to_board(relay) : length <= 0 || greet(relay);
}

static bool take_line(relay_t *relay, const char *word)
{
    const bool ends_greeting = text_equal(word, "uciok");
    const bool is_greeting = ends_greeting || text_equal(word, "id") || text_equal(word, "option");
    const bool is_count = word[0] != '\0' && word[strspn(word, "0123456789")] == '\0';

    if (relay->stage != RELAY_PASSING) {
        relay->stage =
            relay->stage == RELAY_GREETING && ends_greeting ? RELAY_PASSING : relay->stage;
        return relay->stage != RELAY_PASSING || pass_to_board(relay);
    }
    if (text_equal(word, "error:") && !relay->has_quit) { /* the shell's answer */
        relay->failure = "the board has left chess";
        return false;
    }
    relay->answers_owed -= relay->answers_owed > 0 &&
                           (text_equal(word, "bestmove") || text_equal(word, "Nodes") || is_count);
    if (!is_greeting || relay->owes_greeting) {
        puts(relay->received.text);
    }
    relay->owes_greeting &= !ends_greeting;
    return true;
}

static bool pass_from_board(relay_t *relay)
{
    char chunk[CHUNK_BYTES], word[WORD_BYTES];
    const ssize_t length = read(relay->port, chunk, sizeof chunk);

    if (length == 0) {
        errno = ENODEV;
    }
    for (ssize_t i = 0; i < length; i++) {
        if (chunk[i] != '\r' && watch(&relay->received, chunk[i], word) != NULL &&
            !take_line(relay, word)) {
            return false;
        }
    }
    return length > 0 && fflush(stdout) == 0;
}

/* How long to wait for something to happen; -1 is for ever. */
static int patience_ms(const relay_t *relay)
{
    if (relay->stage == RELAY_GREETING) {
        const uint32_t waited_ms = chess_now_ms() - relay->greeted_at_ms;
        return waited_ms < (uint32_t)relay->greeting_ms ? relay->greeting_ms - (int)waited_ms : 0;
    }
    if (!relay->input_ended) {
        return -1;
    }
    if (relay->answers_owed == 0 && !relay->owes_greeting) {
        return LAST_WORDS_MS;
    }
    return relay->has_quit ? QUITTING_MS : LAST_MOVE_MS;
}

int chess_relay_run(const char *device)
{
    relay_t relay = {.port = serial_device_open(device, false)};
    bool working = relay.port >= 0;

    while (working) {
        const bool is_greeting = relay.stage == RELAY_GREETING;
        const bool takes_input = !relay.input_ended && !is_greeting;
        /* If the GUI has gone, waiting on would take the board's answers from the next one. */
        struct pollfd sources[] = {
            {.fd = relay.port, .events = POLLIN},
            {.fd = takes_input ? STDIN_FILENO : STDOUT_FILENO, .events = takes_input ? POLLIN : 0}};
        const int wait_ms = patience_ms(&relay);
        const int ready = poll(sources, 2, wait_ms);

        if ((ready == 0 && !is_greeting) || (!takes_input && sources[1].revents != 0)) {
            return EXIT_SUCCESS;
        }
        working = ready >= 0 && (wait_ms != 0 || greet(&relay)) &&
                  (sources[0].revents == 0 || pass_from_board(&relay)) &&
                  (sources[1].revents == 0 || read_input(&relay));
    }
    if (relay.failure == NULL) {
        relay.failure = serial_device_explain(errno);
    }
    fprintf(stderr, "discade-chess: %s: %s\n", device, relay.failure);
    while (relay.answers_owed-- > 0) {
        puts("bestmove 0000");
    }
    return EXIT_FAILURE;
}
