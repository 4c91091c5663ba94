/* GUIs launch programs and know nothing of serial ports, so this stands in for the board. The board
 * starts its chess game on hearing `uci`, and goes back to its shell on `quit`. */
#include "kit/base/text.h"
#include "ports/desktop/chess/commands.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 512,
    LAST_WORDS_MS = 300, /* after `quit` or the end of input, wait this long for more output */
    LAST_MOVE_MS = 60000 /* or this long, while a search has yet to name its move */
};

/* Follows a stream for the first word of each line. */
typedef struct {
    char word[16];
    size_t length;
    bool complete;
} first_word_t;

typedef struct {
    int port;
    first_word_t sent, received;
    int answers_owed;
    bool input_ended;
} relay_t;

/* Returns the word when `byte` completes it, and otherwise "". */
static const char *watch(first_word_t *first, char byte)
{
    const bool ends_line = byte == '\n' || byte == '\r';
    const bool ends_word = ends_line || byte == ' ' || byte == '\t';
    const bool completes = ends_word && first->length > 0 && !first->complete;

    if (!ends_word && !first->complete && first->length < sizeof first->word - 1) {
        first->word[first->length++] = byte;
        first->word[first->length] = '\0';
    }
    first->complete = (first->complete || completes) && !ends_line;
    first->length = ends_line ? 0 : first->length;
    return completes ? first->word : "";
}

static bool write_all(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t written = write(descriptor, bytes, length);
        if (written < 0) {
            return false;
        }
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}

/* 115200 baud, 8 data bits, no parity, as on every board. It opens without waiting for a carrier.
 */
static int open_port(const char *device)
{
    struct termios settings;
    const int port = open(device, O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (port < 0 || tcgetattr(port, &settings) != 0) {
        return -1;
    }
    cfmakeraw(&settings);
    cfsetspeed(&settings, B115200);
    settings.c_cflag = (settings.c_cflag | CLOCAL | CREAD) & ~(tcflag_t)(CSTOPB | CRTSCTS);
    const bool ready = tcsetattr(port, TCSANOW, &settings) == 0 && tcflush(port, TCIFLUSH) == 0 &&
                       fcntl(port, F_SETFL, 0) == 0;
    return ready ? port : -1;
}

static bool pass_to_board(relay_t *relay)
{
    char chunk[CHUNK_BYTES];
    ssize_t length = read(STDIN_FILENO, chunk, sizeof chunk);
    if (length <= 0) {
        relay->input_ended = true;
        chunk[0] = '\n'; /* the last line may lack its own */
        length = relay->sent.length > 0;
    }
    for (ssize_t i = 0; i < length; i++) {
        const char *word = watch(&relay->sent, chunk[i]);
        relay->answers_owed += text_equal(word, "go") || text_equal(word, "bench");
        relay->input_ended |= text_equal(word, "quit");
    }
    return write_all(relay->port, chunk, (size_t)length);
}

static bool pass_from_board(relay_t *relay)
{
    char chunk[CHUNK_BYTES];
    const ssize_t length = read(relay->port, chunk, sizeof chunk);
    if (length == 0) {
        errno = ENODEV;
    }
    for (ssize_t i = 0; i < length; i++) {
        const char *word = watch(&relay->received, chunk[i]);
        const bool is_count = word[0] != '\0' && word[strspn(word, "0123456789")] == '\0';
        if (relay->answers_owed > 0 &&
            (text_equal(word, "bestmove") || text_equal(word, "Nodes") || is_count)) {
            relay->answers_owed--;
        }
        if (chunk[i] != '\r') {
            putchar(chunk[i]);
        }
    }
    return length > 0 && fflush(stdout) == 0;
}

int chess_relay_run(const char *device)
{
    relay_t relay = {.port = open_port(device)};
    bool working = relay.port >= 0;

    while (working) {
        struct pollfd sources[] = {{.fd = relay.port, .events = POLLIN},
                                   {.fd = STDIN_FILENO, .events = POLLIN}};
        if (relay.input_ended) {
            /* If the GUI has gone, waiting on would take the board's answers from the next one. */
            sources[1] = (struct pollfd){.fd = STDOUT_FILENO};
        }
        const int patience_ms = relay.answers_owed > 0 ? LAST_MOVE_MS : LAST_WORDS_MS;
        const int ready = poll(sources, 2, relay.input_ended ? patience_ms : -1);
        if (ready == 0 || (relay.input_ended && sources[1].revents != 0)) {
            return EXIT_SUCCESS;
        }
        working = ready > 0 && (sources[0].revents == 0 || pass_from_board(&relay)) &&
                  (sources[1].revents == 0 || pass_to_board(&relay));
    }
    fprintf(stderr, "discade-chess: %s: %s\n", device,
            errno == ENOTTY ? "not a serial port" : strerror(errno));
    return EXIT_FAILURE;
}
