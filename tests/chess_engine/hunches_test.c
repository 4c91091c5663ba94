#include "games/chess/engine/hunches.h"
#include "tests/chess_engine/positions.h"

static const history_t no_history;
static const hunches_wish_t all = {.least = HUNCHES_ALL};

static int times_listed(const ranked_move_t *moves, const ranked_move_t *end, chess_move_t move)
{
    int times = 0;
    for (; moves < end; moves++) {
        times += (chess_move_t)*moves == move;
    }
    return times;
}

static void assert_quiet_moves_are_listed(const chess_position_t *position)
{
    ranked_move_t ranked[CHESS_MAX_MOVES];
    chess_move_t legal[CHESS_MAX_MOVES];
    const ranked_move_t *end =
        chess_hunches_all(position, chess_checkers(position), &no_history, all, ranked);

    for (int i = chess_legal_moves(position, legal) - 1; i >= 0; i--) {
        assert_int_equal(times_listed(ranked, end, legal[i]), !chess_is_noisy(position, legal[i]));
    }
    for (const ranked_move_t *move = ranked; move < end; move++) {
        assert_true(chess_is_candidate(position, (chess_move_t)*move));
    }
}

/* Returns how many there are. */
static int assert_checks_are_listed(const chess_position_t *position)
{
    ranked_move_t ranked[CHESS_MAX_MOVES];
    chess_move_t legal[CHESS_MAX_MOVES];
    const ranked_move_t *end = chess_hunches_checks(position, &no_history, all, ranked);

    for (int i = chess_legal_moves(position, legal) - 1; i >= 0; i--) {
        const chess_type_t type = chess_piece_type(position->board[chess_move_from(legal[i])]);
        chess_position_t after = *position;
        chess_play(&after, legal[i]);
        assert_true(chess_checkers_after(&after, legal[i]) == chess_checkers(&after));
        assert_int_equal(times_listed(ranked, end, legal[i]),
                         chess_in_check(&after) && !chess_is_noisy(position, legal[i]) &&
                             type != CHESS_PAWN && type != CHESS_KING);
    }
    return (int)(end - ranked);
}

TEST(every_quiet_move_is_listed_once_and_every_check_by_a_piece)
{
    random_t random = random_seeded(5);
    int checks = 0;
    for (int game = 0; game < 100; game++) {
        chess_position_t position = position_of(BUSY_FEN);
        for (chess_move_t move;
             position.move_number < 80 && (move = any_move(&position, &random));) {
            assert_quiet_moves_are_listed(&position);
            checks += chess_in_check(&position) ? 0 : assert_checks_are_listed(&position);
            chess_play(&position, move);
        }
    }
    assert_true(checks > 1000);
}

static int promise_of(const char *fen, const char *text)
{
    const chess_position_t position = position_of(fen);
    ranked_move_t ranked[CHESS_MAX_MOVES];
    const ranked_move_t *end = chess_hunches_all(&position, 0, &no_history, all, ranked);
    const ranked_move_t *move = ranked;

    assert_int_equal(times_listed(ranked, end, move_of(&position, text)), 1);
    while ((chess_move_t)*move != move_of(&position, text)) {
        move++;
    }
    return ranked_promise(*move);
}

TEST(checks_escapes_and_threats_promise_most_and_hanging_a_piece_least)
{
    const char *fen = "6k1/8/1b6/4p3/8/8/8/R2N3K w";
    const int idle = promise_of(fen, "a1a2");
    assert_true(promise_of(fen, "a1a8") > promise_of(fen, "a1b1"));
    assert_true(promise_of(fen, "a1b1") > idle);
    assert_true(promise_of(fen, "a1a7") < idle);
    assert_true(promise_of("6k1/8/8/8/3b4/8/8/R6K w", "a1a2") > idle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_quiet_move_is_listed_once_and_every_check_by_a_piece),
        cmocka_unit_test(checks_escapes_and_threats_promise_most_and_hanging_a_piece_least),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
