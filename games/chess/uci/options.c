#include "games/chess/uci/state.h"

enum { DEFAULT_HASH_MB = 16, MAX_HASH_MB = 1024, BYTES_PER_MB = 1024 * 1024 };

static const char no_board[] = "none";

/* Makes a fresh engine of the size that the options ask for. On failure the old one stays. */
static bool resize_engine(chess_uci_t *uci, const board_t *board, int hash_mb)
{
    const chess_uci_setup_t *setup = &uci->setup;
    const size_t own_bytes = setup->bytes - CHESS_UCI_STATE_BYTES;
    void *memory = (char *)setup->memory + CHESS_UCI_STATE_BYTES;
    const size_t bytes = board != NULL ? board->arena_bytes - CHESS_ARENA_RESERVED_BYTES
                         : hash_mb > 0 ? CHESS_ENGINE_STATE_BYTES + (size_t)hash_mb * BYTES_PER_MB
                                       : own_bytes;
    if (bytes > own_bytes) {
        memory = setup->lend_more != NULL ? setup->lend_more(setup->context, bytes) : NULL;
    }
    if (memory == NULL) {
        return false;
    }
    uci->engine = chess_engine_init(memory, bytes);
    uci->engine_bytes = bytes;
    uci->board = board;
    uci->hash_mb = hash_mb;
    return true;
}

void chess_uci_options_init(chess_uci_t *uci)
{
    uci->level = CHESS_MAX_LEVEL;
    uci->ranks = 1;
    uci->seed = uci->setup.seed;
    if (!resize_engine(uci, NULL, DEFAULT_HASH_MB)) {
        resize_engine(uci, NULL, 0);
    }
}

void chess_uci_options_list(const chess_uci_t *uci)
{
    const text_sink_t *out = &uci->setup.out;
    const bool can_grow = uci->setup.lend_more != NULL;

    text_print(out, "option name Hash type spin default %d min 1 max %d\n",
               can_grow ? DEFAULT_HASH_MB : 1, can_grow ? MAX_HASH_MB : 1);
    text_print(out, "option name Ponder type check default false\n");
    text_print(out, "option name MultiPV type spin default 1 min 1 max %d\n", CHESS_MAX_RANKS);
    text_print(out, "option name OwnBook type check default false\n");
    text_print(out, "option name Level type spin default %d min %d max %d\n", CHESS_MAX_LEVEL,
               CHESS_MIN_LEVEL, CHESS_MAX_LEVEL);
    text_print(out, "option name Board type combo default %s var %s", no_board, no_board);
    for (int i = 0; board_by_index(i) != NULL; i++) {
        text_print(out, " var %s", board_by_index(i)->id);
    }
    text_print(out, "\n");
    text_print(out, "option name Seed type spin default 0 min 0 max %d\n", (int)INT32_MAX);
}

static void set_hash(chess_uci_t *uci, int hash_mb)
{
    /* A board's table is what it is, and offers itself as 1 MB. */
    const bool is_fixed = uci->setup.lend_more == NULL && hash_mb == 1;
    if (!is_fixed && !resize_engine(uci, uci->board, hash_mb)) {
        chess_uci_refuse(uci, "not enough memory for that ", "Hash");
    }
}

static void set_board(chess_uci_t *uci, const char *id)
{
    const board_t *board = board_find(id);
    if (board == NULL && !text_equal(id, no_board)) {
        chess_uci_refuse(uci, "unknown board: ", id);
    } else if (!resize_engine(uci, board, uci->hash_mb)) {
        chess_uci_refuse(uci, "not enough memory for that ", "Board");
    }
}

static bool read_number(chess_uci_t *uci, const char *value, int min, int max, int64_t *number)
{
    if (text_to_number(value, min, max, number)) {
        return true;
    }
    char range[UCI_WORD_SIZE];
    chess_uci_refuse(uci, uci->request.option.name,
                     text_format(range, sizeof range, " takes a number from %d to %d", min, max));
    return false;
}

static void set_switch(chess_uci_t *uci, const char *value, bool *on)
{
    if (text_equal(value, "true") || text_equal(value, "false")) {
        *on = text_equal(value, "true");
    } else {
        chess_uci_refuse(uci, uci->request.option.name, " takes true or false");
    }
}

void chess_uci_options_set(chess_uci_t *uci, const char *name, const char *value)
{
    int64_t number = 0;

    if (text_equal(name, "Hash")) {
        if (read_number(uci, value, 1, MAX_HASH_MB, &number)) {
            set_hash(uci, (int)number);
        }
    } else if (text_equal(name, "Level")) {
        if (read_number(uci, value, CHESS_MIN_LEVEL, CHESS_MAX_LEVEL, &number)) {
            uci->level = (int)number;
        }
    } else if (text_equal(name, "Seed")) {
        if (read_number(uci, value, 0, INT32_MAX, &number)) {
            uci->seed = number != 0 ? (uint32_t)number : uci->setup.seed;
        }
    } else if (text_equal(name, "Board")) {
        set_board(uci, value);
    } else if (text_equal(name, "MultiPV")) {
        if (read_number(uci, value, 1, CHESS_MAX_RANKS, &number)) {
            uci->ranks = (int)number;
        }
    } else if (text_equal(name, "OwnBook")) {
        set_switch(uci, value, &uci->own_book);
    } else if (text_equal(name, "Ponder")) {
        set_switch(uci, value, &uci->may_ponder);
    } else {
        chess_uci_refuse(uci, "unknown option: ", name);
    }
}
