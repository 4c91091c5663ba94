/* Any bytes may arrive on the serial port, between any two slices of thought. */
#include "games/chess/uci/uci.h"
#include "tests/fuzz/fuzz.h"

#include <assert.h>

enum { SLICES_PER_LINE = 4, MOST_SLICES = 64 };

static void check_output(void *context, const char *text, size_t length)
{
    (void)context;
    for (size_t i = 0; i < length; i++) {
        assert(text[i] == '\n' || (text[i] >= ' ' && text[i] <= '~'));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static _Alignas(8) char memory[72 * 1024];
    chess_uci_t *uci = chess_uci_init(&(chess_uci_setup_t){.out = {NULL, check_output},
                                                           .memory = memory,
                                                           .bytes = sizeof memory,
                                                           .link_bytes_per_second = 11520});
    uint32_t slices = 0;

    for (size_t i = 0; i < size && slices < MOST_SLICES;) {
        const bool ready = chess_uci_ready(uci);
        if (ready && !chess_uci_receive(uci, (char)data[i++])) {
            break;
        }
        if (!ready || data[i - 1] == '\n') {
            for (int k = 0; k < SLICES_PER_LINE; k++) {
                chess_uci_think(uci, slices++);
            }
        }
    }
    return 0;
}
