/* A stored game that is accepted must be one that can be stored again, written and played on. */
#include <assert.h>

#include "games/chess/match/pgn.h"
#include "games/chess/match/stored.h"
#include "games/chess/match/words.h"
#include "games/chess/rules/moves.h"
#include "tests/fuzz/fuzz.h"

static chess_match_t match;

static void check_it_can_be_stored(void)
{
    static uint8_t bytes[STORED_BYTES_MAX];
    static chess_match_t copy;
    uint8_t flags;
    const bool opens =
        chess_stored_unpack(bytes, chess_stored_pack(&match, 0, bytes), &copy, &flags);

    assert(opens && copy.now.position.key == match.now.position.key && copy.ending == match.ending);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    char words[CHESS_WORDS_BYTES];
    text_buffer_t buffer;
    uint8_t flags;

    if (!chess_stored_unpack(data, size, &match, &flags)) {
        return 0;
    }
    const text_sink_t sink = text_buffer_open(&buffer, words, sizeof words);
    chess_match_writer_t writer = {0};
    while (chess_match_write_pgn(&writer, &match, &sink)) {
    }
    chess_words_reason(&match, words);
    chess_words_clock(&match, CHESS_WHITE, words);
    check_it_can_be_stored();

    chess_match_tick(&match);
    if (!chess_match_is_over(&match)) {
        const int count = chess_legal_moves(&match.now.position, moves);
        assert(count > 0);
        chess_match_play(&match, moves[size % (size_t)count]);
    }
    check_it_can_be_stored();
    if (match.ending != MATCH_TIME) {
        chess_match_take_back(&match, match.ply_count / 2);
        check_it_can_be_stored();
    }
    return 0;
}
