/* Any bytes may arrive on the serial port, between any two slices of thought. The search is not
 * what is tried here and is slow under the sanitizers, so an input gets only a few slices. */
#include "games/chess/uci/uci.h"
#include "tests/fuzz/fuzz.h"

#include <assert.h>
#include <string.h>

enum { MOST_SLICES = 3, SLICE_MS = 2000 };

typedef struct {
    char word[16];
    size_t length;
    bool is_whole;
} first_word_t;

static first_word_t sent, heard;
static int answers_owed;
static bool may_go_unanswered; /* `uci` drops the searches of an earlier program */

/* True when `byte` ends a line, whose first word is then in `first`. */
static bool follow(first_word_t *first, char byte)
{
    if (byte <= ' ' || byte > '~') {
        first->is_whole = first->length > 0;
    } else if (!first->is_whole && first->length < sizeof first->word - 1) {
        first->word[first->length++] = byte;
    }
    return byte == '\n' || byte == '\r';
}

static void check_output(void *context, const char *text, size_t length)
{
    (void)context;
    for (size_t i = 0; i < length; i++) {
        assert(text[i] == '\n' || (text[i] >= ' ' && text[i] <= '~'));
        if (follow(&heard, text[i])) {
            answers_owed -= strcmp(heard.word, "bestmove") == 0 || strcmp(heard.word, "Nodes") == 0;
            assert(answers_owed >= 0);
            heard = (first_word_t){0};
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static _Alignas(8) char memory[72 * 1024];
    static char backlog[64];
    chess_uci_t *uci = chess_uci_init(&(chess_uci_setup_t){.out = {NULL, check_output},
                                                           .memory = memory,
                                                           .bytes = sizeof memory,
                                                           .backlog = backlog,
                                                           .backlog_bytes = sizeof backlog,
                                                           .link_bytes_per_second = 11520});
    uint32_t slices = 0;
    bool is_open = true;

    sent = (first_word_t){0};
    answers_owed = 0;
    may_go_unanswered = false;
    for (size_t i = 0; i < size && is_open; i++) {
        /* A tab stands for time that passes. */
        for (bool waits = data[i] == '\t'; (waits || !chess_uci_ready(uci)) && slices < MOST_SLICES;
             waits = false) {
            chess_uci_think(uci, SLICE_MS * slices++);
        }
        if (!chess_uci_ready(uci)) {
            break;
        }
        if (follow(&sent, (char)data[i])) {
            answers_owed += text_equal(sent.word, "go");
            may_go_unanswered |= answers_owed > 0 && text_equal(sent.word, "uci");
            sent = (first_word_t){0};
        }
        is_open = chess_uci_receive(uci, (char)data[i]);
    }
    chess_uci_stop(uci);
    assert(answers_owed == 0 || may_go_unanswered);
    return 0;
}
