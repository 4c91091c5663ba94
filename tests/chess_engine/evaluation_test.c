#include "games/chess/engine/endings.h"
#include "games/chess/engine/engine.h"
#include "games/chess/engine/exchange.h"
#include "games/chess/engine/net.h"
#include "tests/chess_engine/positions.h"

static int evaluate(const char *fen)
{
    const chess_position_t position = position_of(fen);
    return chess_engine_evaluate(&position);
}

TEST(following_moves_gives_the_same_sums_as_adding_up)
{
    random_t random = random_seeded(3);
    int kinds_seen = 0;
    for (int game = 0; game < 200; game++) {
        chess_position_t position = position_of(BUSY_FEN);
        for (chess_move_t move;
             position.move_number < 40 && (move = any_move(&position, &random));) {
            net_sums_t before, followed, added;
            chess_undo_t undo;
            chess_net_sum(&before, &position);
            chess_make(&position, move, &undo);
            chess_net_follow(&followed, &before, &position, move, undo.captured);
            chess_net_sum(&added, &position);
            assert_memory_equal(&followed, &added, sizeof added);
            kinds_seen |= 1 << chess_move_kind(move);
        }
    }
    assert_int_equal(bitboard_count((bitboard_t)kinds_seen), 7); /* 3, and 4 promotions */
}

TEST(both_colours_are_judged_alike)
{
    assert_int_equal(evaluate(BUSY_FEN),
                     evaluate("r3k2r/pppbbppp/2n2q1P/1P2p3/3pn3/BN2PNP1/P1PPQPB1/R3K2R b KQkq"));
}

TEST(pieces_have_their_usual_order_of_worth)
{
    const int no_pawn = evaluate("rnbqkbnr/ppp1pppp/8/8/8/8/PPPPPPPP/RNBQKBNR w");
    const int no_bishop = evaluate("rn1qkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w");
    const int no_queen = evaluate("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w");
    assert_true(int_abs(evaluate(CHESS_START_FEN)) < no_pawn);
    assert_true(no_pawn < no_bishop && no_bishop < no_queen);
    assert_true(chess_exchange_value[CHESS_BISHOP] < chess_exchange_value[CHESS_ROOK]);
}

TEST(exchanges_count_attackers_behind_attackers)
{
    const struct {
        const char *fen;
        const char *move;
        int gain_cp;
    } cases[] = {{"4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100},
                 {"4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", 100 - 520},
                 {"3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100},
                 {"3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100 - 520},
                 {"4k3/3p4/8/8/8/8/3R4/3RK3 w", "d2d7", 100}, /* the king may not take back */
                 {"4k3/8/4p3/8/8/2N5/8/4K3 w", "c3d5", -330}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const chess_position_t position = position_of(cases[i].fen);
        const chess_move_t move = move_of(&position, cases[i].move);
        assert_true(chess_exchange_gains(&position, move, cases[i].gain_cp));
        assert_false(chess_exchange_gains(&position, move, cases[i].gain_cp + 1));
    }
}

TEST(simple_endings_are_known)
{
    assert_true(evaluate("8/8/8/4k3/8/8/8/R3K3 w") >= ENDINGS_WON_CP);
    assert_true(evaluate("8/8/8/4k3/8/8/8/1NB1K3 b") <= -ENDINGS_WON_CP);
    assert_true(evaluate("7k/8/8/8/8/8/8/1NB1K3 w") > evaluate("k7/8/8/8/8/8/8/1NB1K3 w"));
    assert_int_equal(evaluate("8/8/8/4k3/8/8/8/1N2K1N1 w"), 0);
    assert_true(evaluate("4k3/8/4K3/8/4P3/8/8/8 w") >= ENDINGS_WON_CP);
    assert_in_range(evaluate("k7/8/K7/P7/8/8/8/8 w"), 0, 50);
    assert_in_range(evaluate("4k3/8/8/8/1b6/8/8/3K3R w") + 100, 0, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_moves_gives_the_same_sums_as_adding_up),
        cmocka_unit_test(both_colours_are_judged_alike),
        cmocka_unit_test(pieces_have_their_usual_order_of_worth),
        cmocka_unit_test(exchanges_count_attackers_behind_attackers),
        cmocka_unit_test(simple_endings_are_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
