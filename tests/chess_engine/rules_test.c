#include "tests/chess_engine/positions.h"

#include <string.h>

static void assert_same_position(const chess_position_t *a, const chess_position_t *b)
{
    char fen_a[CHESS_FEN_SIZE];
    char fen_b[CHESS_FEN_SIZE];
    assert_string_equal(chess_fen_write(a, fen_a), chess_fen_write(b, fen_b));
    assert_memory_equal(a->by_type, b->by_type, sizeof a->by_type);
    assert_memory_equal(a->by_colour, b->by_colour, sizeof a->by_colour);
    assert_memory_equal(a->king, b->king, sizeof a->king);
    assert_int_equal(a->piece_count, b->piece_count);
    assert_int_equal(a->key, b->key);
}

static uint64_t perft(chess_position_t *position, int depth)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    const int count = chess_legal_moves(position, moves);
    if (depth == 1) {
        return (uint64_t)count;
    }
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        chess_undo_t undo;
        chess_make(position, moves[i], &undo);
        total += perft(position, depth - 1);
        chess_unmake(position, moves[i], &undo);
    }
    return total;
}

TEST(move_counts_match_the_published_ones)
{
    chess_position_t start = position_of(CHESS_START_FEN);
    chess_position_t busy = position_of(BUSY_FEN);
    chess_position_t ending = position_of("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -");
    chess_position_t richest = position_of("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w");
    assert_int_equal(perft(&start, 4), 197281);
    assert_int_equal(perft(&busy, 4), 4085603);
    assert_int_equal(perft(&ending, 5), 674624);
    assert_int_equal(perft(&richest, 1), 218);
}

TEST(making_agrees_with_reading_and_unmaking_restores)
{
    random_t random = random_seeded(1);
    for (int game = 0; game < 50; game++) {
        chess_position_t position = position_of(BUSY_FEN);
        for (chess_move_t move;
             position.move_number < 60 && (move = any_move(&position, &random));) {
            const chess_position_t before = position;
            char fen[CHESS_FEN_SIZE];
            chess_undo_t undo;
            chess_make(&position, move, &undo);
            assert_int_equal(chess_checkers_after(&position, move), chess_checkers(&position));
            const chess_position_t reread = position_of(chess_fen_write(&position, fen));
            assert_same_position(&position, &reread);
            chess_unmake(&position, move, &undo);
            assert_same_position(&position, &before);
            position = reread;
        }
    }
}

TEST(only_generated_moves_pass_as_legal)
{
    random_t random = random_seeded(2);
    chess_position_t position = position_of(BUSY_FEN);
    for (chess_move_t move; position.move_number < 40 && (move = any_move(&position, &random));) {
        chess_move_t moves[CHESS_MAX_MOVES];
        const int count = chess_legal_moves(&position, moves);
        int accepted = 0;
        for (int bits = 0; bits <= UINT16_MAX; bits++) {
            accepted += chess_is_legal(&position, (chess_move_t)bits);
        }
        assert_int_equal(accepted, count);
        for (int i = 0; i < count; i++) {
            char text[CHESS_MOVE_TEXT_SIZE];
            assert_int_equal(chess_move_parse(&position, chess_move_write(moves[i], text)),
                             moves[i]);
        }
        chess_play(&position, move);
    }
}

TEST(castling_is_refused_out_of_through_and_into_check)
{
    const char *const fens[] = {"4r1k1/8/8/8/8/8/8/4K2R w K", "5rk1/8/8/8/8/8/8/4K2R w K",
                                "k5r1/8/8/8/8/8/8/4K2R w K"};
    for (int i = 0; i < COUNT_OF(fens); i++) {
        const chess_position_t position = position_of(fens[i]);
        assert_int_equal(chess_move_parse(&position, "e1g1"), CHESS_NO_MOVE);
    }
    const chess_position_t only_rook_crosses = position_of("1r4k1/8/8/8/8/8/8/R3K3 w Q");
    assert_int_equal(chess_move_kind(move_of(&only_rook_crosses, "e1c1")), CHESS_MOVE_CASTLE);
}

TEST(an_unusable_en_passant_square_does_not_change_the_key)
{
    chess_position_t pinned = position_of("8/8/8/8/k2p3R/8/4P3/4K3 w");
    chess_play(&pinned, move_of(&pinned, "e2e4"));
    assert_int_equal(pinned.key, position_of("8/8/8/8/k2pP2R/8/8/4K3 b").key);
    assert_int_equal(pinned.key, position_of("8/8/8/8/k2pP2R/8/8/4K3 b - e3").key);
    assert_int_not_equal(position_of("8/8/8/8/k2pP3/8/8/4K3 b - e3").key,
                         position_of("8/8/8/8/k2pP3/8/8/4K3 b - -").key);
}

TEST(dead_material_is_only_what_can_never_mate)
{
    const struct {
        const char *fen;
        bool dead;
    } cases[] = {{"4k3/8/8/8/8/8/8/4K3 w", true},    {"4k3/8/8/8/8/8/8/4KN2 w", true},
                 {"2b1k3/8/8/8/8/8/8/4KB2 w", true}, {"4kb2/8/8/8/8/8/8/4KB2 w", false},
                 {"4kn2/8/8/8/8/8/8/4KN2 w", false}, {"4k3/8/8/8/8/8/P7/4K3 w", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const chess_position_t position = position_of(cases[i].fen);
        assert_int_equal(chess_is_dead_material(&position), cases[i].dead);
    }
}

TEST(fen_may_be_spaced_freely_and_lack_its_counters)
{
    char fen[CHESS_FEN_SIZE];
    chess_position_t position =
        position_of(" rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR\tw  KQkq -\r\n");
    assert_string_equal(chess_fen_write(&position, fen), CHESS_START_FEN);

    const char *rest = NULL;
    assert_int_equal(chess_fen_parse(&position, "4k3/8/8/8/8/8/8/4K3 b - - bm Kd7;", &rest),
                     CHESS_POSITION_OK);
    assert_string_equal(rest, "bm Kd7;");
}

TEST(a_bad_fen_names_its_cause_and_changes_nothing)
{
    const struct {
        const char *fen;
        const char *cause;
    } cases[] = {
        {"", "8 ranks"},
        {"4k3/8/8/8/8/8/4K3 w", "8 ranks"},
        {"4k4/8/8/8/8/8/8/4K3 w", "8 ranks"},
        {"4k3/8/8/8/8/8/8/4K2X w", "unknown piece"},
        {"4k3/8/8/8/8/8/8/4K3", "side to move"},
        {"4k3/8/8/8/8/8/8/4K3 w HAha", "castling rights"},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", "en-passant field"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "counter"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "counter"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 more", "other text"},
        {"8/8/8/8/8/8/8/4K3 w", "one king"},
        {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", "too many"},
        {"P3k3/8/8/8/8/8/8/4K3 w", "last rank"},
        {"4k3/4R3/8/8/8/8/8/4K3 w", "not to move is in check"},
        {"4k3/4r3/8/8/1b6/5n2/8/4K3 w", "more than two"},
        {"4k3/8/8/8/8/8/8/4K3 w - e6", "just passed"},
    };
    const chess_position_t before = position_of(BUSY_FEN);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        chess_position_t position = before;
        const chess_position_error_t error = chess_fen_parse(&position, cases[i].fen, NULL);
        assert_non_null(strstr(chess_position_error_text(error), cases[i].cause));
        assert_same_position(&position, &before);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_counts_match_the_published_ones),
        cmocka_unit_test(making_agrees_with_reading_and_unmaking_restores),
        cmocka_unit_test(only_generated_moves_pass_as_legal),
        cmocka_unit_test(castling_is_refused_out_of_through_and_into_check),
        cmocka_unit_test(an_unusable_en_passant_square_does_not_change_the_key),
        cmocka_unit_test(dead_material_is_only_what_can_never_mate),
        cmocka_unit_test(fen_may_be_spaced_freely_and_lack_its_counters),
        cmocka_unit_test(a_bad_fen_names_its_cause_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
