/* Puzzles from flash, as a player meets them, and the rating. */
#include <math.h>
#include <string.h>

#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "tests/chess/staging.h"

enum { PANEL_BYTES_MAX = 43000 };

static const board_t *const boards[] = {&board_f407, &board_f429, &board_h7b3};
static const char start[] = "choose \"Puzzles\"\nchoose \"Start\"";

static chess_trainer_t *trainer_of(rig_t *rig)
{
    return &stage_game(rig)->trainer;
}

static void await_turn(rig_t *rig)
{
    for (int tick = 0; trainer_of(rig)->attempt.step != TRAINER_PLAYER; tick++) {
        assert_true(tick < 2 * TICKS_PER_SECOND);
        rig_play(rig, "wait 1");
    }
}

static void make(rig_t *rig, chess_move_t move)
{
    static const char *const names[CHESS_TYPE_COUNT] = {[CHESS_KNIGHT] = "Knight",
                                                        [CHESS_BISHOP] = "Bishop",
                                                        [CHESS_ROOK] = "Rook",
                                                        [CHESS_QUEEN] = "Queen"};
    char text[CHESS_MOVE_TEXT_SIZE];

    chess_move_write(move, text);
    rig_play(rig, "choose \"%.2s\"\nchoose \"%.2s\"", text, text + 2);
    if (chess_move_promotion(move) != CHESS_NO_TYPE) {
        rig_play(rig, "choose \"%s\"", names[chess_move_promotion(move)]);
    }
}

static void solve(rig_t *rig)
{
    const chess_trainer_t *trainer = trainer_of(rig);

    while (trainer->attempt.step != TRAINER_DONE) {
        await_turn(rig);
        make(rig, trainer->puzzle.line[trainer->attempt.ply]);
    }
}

static void blunder(rig_t *rig)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    chess_puzzle_t puzzle = trainer_of(rig)->puzzle;

    await_turn(rig);
    int i = chess_legal_moves(&stage_game(rig)->scene.shown.position, moves) - 1;
    while (chess_puzzle_answer(&puzzle, trainer_of(rig)->attempt.ply, moves[i])) {
        i--;
    }
    make(rig, moves[i]);
}

static rig_t *at_a_puzzle(const board_t *board)
{
    rig_t *rig = rig_open(board, &chess_game, 1);

    rig_play(rig, "%s", start);
    return rig;
}

static void cut_power(rig_t *rig)
{
    rig_power_on(rig);
    rig_play(rig, "%s", start);
}

TEST(solving_raises_the_rating_and_brings_harder_puzzles_on_every_board)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = at_a_puzzle(boards[i]);
        const chess_trainer_t *trainer = trainer_of(rig);

        for (int round = 0; round < 6; round++) {
            const int before = trainer->standing.rating;

            assert_in_range(trainer->puzzle.rating, before - 150, before + 150);
            solve(rig);
            assert_true(rig_shows(rig, "Solved!") && trainer->standing.rating > before);
            rig_play(rig, "choose \"Next\"");
        }
        const int rating = trainer->standing.rating;
        cut_power(rig);
        assert_int_equal(trainer->standing.rating, rating);
        assert_int_equal(trainer->standing.solved, 6);
        rig_close(rig);
    }
}

TEST(leaving_costs_nothing_and_gets_rid_of_nothing)
{
    rig_t *rig = at_a_puzzle(&board_h7b3);
    const chess_trainer_t *trainer = trainer_of(rig);
    const int number = trainer->number;

    cut_power(rig);
    assert_int_equal(trainer->number, number);
    rig_play(rig, "choose \"Skip\"\nchoose \"Cancel\"\nchoose \"Back\"\nchoose \"Theme\"\n"
                  "choose \"Start\"\nexpect \"Practice\"");
    assert_true(trainer->puzzle.themes >> THEME_BACK_RANK & 1);
    blunder(rig);
    solve(rig);
    cut_power(rig);
    assert_int_equal(trainer->number, number);
    assert_int_equal(trainer->standing.rating, STANDING_FIRST_RATING);
    assert_int_equal(trainer->standing.tried, 0);
    rig_close(rig);
}

TEST(a_wrong_move_a_hint_and_a_skip_each_cost_once_and_at_once)
{
    for (int way = 0; way < 6; way++) {
        rig_t *rig = at_a_puzzle(&board_f407);
        const chess_trainer_t *trainer = trainer_of(rig);
        const int number = trainer->number;

        await_turn(rig);
        if (way % 3 == 0) {
            blunder(rig);
        } else {
            rig_play(rig, way % 3 == 1 ? "choose \"Hint\"" : "choose \"Skip\"\nchoose \"Skip\"");
        }
        const int rating = trainer->standing.rating;
        assert_true(rating < STANDING_FIRST_RATING);
        if (way == 3 || way == 4) {
            blunder(rig);
            solve(rig);
            assert_false(rig_shows(rig, "Solved!"));
        }
        cut_power(rig);
        assert_int_equal(trainer->standing.rating, rating);
        assert_int_equal(trainer->standing.tried, 1);
        assert_int_not_equal(trainer->number, number);
        rig_close(rig);
    }
}

TEST(hints_lead_all_the_way_and_can_be_heard)
{
    rig_t *rig = at_a_puzzle(&board_f407);
    const chess_trainer_t *trainer = trainer_of(rig);

    while (trainer->attempt.step != TRAINER_DONE) {
        await_turn(rig);
        rig_play(rig, "choose \"Hint\"\nchoose \"Hint\"");
        assert_int_equal(stage_game(rig)->scene.arrow, trainer->puzzle.line[trainer->attempt.ply]);
        rig_play(rig, "choose \"Hint\"");
    }
    static const char *const said[] = {"Puzzle ", "'s turn. ", "Your rating is now ",
                                       "Hint: move the piece on ", "That's it\n"};
    for (int i = 0; i < COUNT_OF(said); i++) {
        assert_non_null(strstr(rig->announced, said[i]));
    }
    /* One press too many must not sweep the answer away. */
    rig_play(rig, "press a");
    assert_int_equal(trainer->attempt.step, TRAINER_DONE);
    rig_close(rig);
}

TEST(a_promotion_and_an_analysis_both_lead_back_to_the_puzzle)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = stage(boards[i], staged(TWO_PLAYERS, CHESS_START_FEN, "d4"));
        const chess_t *game = stage_game(rig);

        rig_play(rig,
                 "choose \"Options\"\nchoose \"New game\"\nchoose \"Puzzles\"\nrepeat %d\n"
                 "choose \"Theme\"\nend\nchoose \"Start\"",
                 1 + THEME_PROMOTION);
        assert_true(game->trainer.puzzle.themes >> THEME_PROMOTION & 1);
        solve(rig);
        const uint64_t key = game->scene.shown.position.key;
        rig_play(rig, "choose \"Analyse\"\nwait 30");
        assert_ptr_not_equal(game->screens.current, &chess_puzzle_screen);
        rig_play(rig, "choose \"Back\"\nexpect \"Solved!\"");
        assert_true(game->scene.shown.position.key == key);
        rig_play(rig, "choose \"Back\"\nchoose \"Back\"\nchoose \"Continue\"");
        stage_move(rig, "d7d5");
        assert_int_equal(game->match.ply_count, 2);
        rig_close(rig);
    }
}

TEST(solving_stays_within_the_panels_budget)
{
    rig_t *rig = at_a_puzzle(&board_f407);

    rig->machine.verifying = false;
    await_turn(rig);
    rig->most_panel_bytes = 0;
    for (int round = 0; round < 20; round++) {
        if (round % 4 == 3) {
            blunder(rig);
        }
        solve(rig);
        rig_play(rig, "choose \"Next\"");
    }
    assert_in_range(rig->most_panel_bytes, 1, PANEL_BYTES_MAX);
    rig_close(rig);
}

TEST(the_tour_plays_on_every_board)
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = rig_new(boards[i], &chess_game, 1);

        rig_power_on(rig);
        rig_play_file(rig, "tests/chess_puzzles/scripts/tour.txt");
        rig_close(rig);
    }
}

TEST(random_input_breaks_neither_the_puzzles_nor_the_editor)
{
    random_t random = random_seeded(5);

    for (int round = 0; round < 24; round++) {
        rig_t *rig = rig_open(&board_desktop, &chess_game, (uint32_t)round);
        const saves_t saves = stage_saves(rig);
        chess_standing_t stored;

        rig->machine.verifying = round < 2;
        rig_play(rig, "%s", round % 2 == 0 ? start : "choose \"Set up\"");
        for (int i = 0; i < 250; i++) {
            const uint32_t kind = random_below(&random, 12);
            const input_record_t input = {
                .a = kind<2, .b = kind == 2,
                          .stick_x =
                              (int8_t)(kind == 3 ? random_between(&random, -1, 1) * STICK_MAX : 0),
                          .stick_y =
                              (int8_t)(kind == 4 ? random_between(&random, -1, 1) * STICK_MAX : 0),
                          .touch = kind> 7
                         ? RECORD_TOUCH_PIXELS
                         : RECORD_TOUCH_NONE,
                .touch_x = (int16_t)random_below(&random, 360),
                .touch_y = (int16_t)random_below(&random, 235),
            };

            for (int tick = 0; tick < 3; tick++) {
                rig_tick(rig, input);
            }
        }
        chess_standing_load(&stored, &saves);
        assert_true(round % 2 != 0 || stored.rating == trainer_of(rig)->standing.rating);
        rig_close(rig);
    }
}

static game_io_t io_of(rig_t *rig)
{
    return (game_io_t){.random = random_seeded(7), .saves = stage_saves(rig)};
}

TEST(none_comes_twice_until_all_have_come)
{
    static bool has_come[SET_PUZZLES_MAX];
    rig_t *rig = rig_open(&board_f407, &chess_game, 1);
    game_io_t io = io_of(rig);
    const int count = chess_set_count(chess_set());
    chess_standing_t standing;

    for (int i = 0; i < count; i++) {
        chess_standing_load(&standing, &io.saves);
        assert_int_equal(chess_standing_fresh(&standing, 0), count - i);
        const int index = chess_standing_deal(&standing, &io, 0);
        assert_false(has_come[index]);
        has_come[index] = true;
        chess_standing_settle(&standing, &io.saves, i % 2 == 0);
    }
    chess_standing_deal(&standing, &io, 0);
    assert_int_equal(chess_standing_fresh(&standing, 0), count - 1);
    rig_close(rig);
}

TEST(the_rating_finds_the_players_strength)
{
    for (int strength = 500; strength <= 1700; strength += 600) {
        rig_t *rig = rig_open(&board_f407, &chess_game, 1);
        game_io_t io = io_of(rig);
        chess_standing_t standing;

        chess_standing_load(&standing, &io.saves);
        for (int i = 0; i < 100; i++) {
            const int index = chess_standing_deal(&standing, &io, 0);
            const int lead = strength - chess_set_head(chess_set(), index).rating;
            chess_standing_settle(&standing, &io.saves,
                                  random_below(&io.random, 1000) <
                                      1000 / (1 + pow(10, -lead / 400.0)));
        }
        assert_in_range(standing.rating, strength - 150, strength + 150);
        rig_close(rig);
    }
}

TEST(another_sets_record_keeps_the_rating_and_a_damaged_one_starts_afresh)
{
    static const uint8_t record[] = {0xD2, 0x04, 30, 0, 20, 0, 1, 2, 3, 4, 9, 0, 0xFF, 0xFF};
    rig_t *rig = rig_open(&board_f407, &chess_game, 1);
    const saves_t saves = stage_saves(rig);
    chess_standing_t standing;

    saves_write(&saves, STANDING_KEY, 1, record, sizeof record);
    chess_standing_load(&standing, &saves);
    assert_true(standing.rating == 1234 && standing.tried == 30 && standing.solved == 20);
    assert_true(standing.waiting == 0 && standing.seen[0] == 0);
    saves_write(&saves, STANDING_KEY, 1, record, 5);
    chess_standing_load(&standing, &saves);
    assert_int_equal(standing.rating, STANDING_FIRST_RATING);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving_raises_the_rating_and_brings_harder_puzzles_on_every_board),
        cmocka_unit_test(leaving_costs_nothing_and_gets_rid_of_nothing),
        cmocka_unit_test(a_wrong_move_a_hint_and_a_skip_each_cost_once_and_at_once),
        cmocka_unit_test(hints_lead_all_the_way_and_can_be_heard),
        cmocka_unit_test(a_promotion_and_an_analysis_both_lead_back_to_the_puzzle),
        cmocka_unit_test(solving_stays_within_the_panels_budget),
        cmocka_unit_test(the_tour_plays_on_every_board),
        cmocka_unit_test(random_input_breaks_neither_the_puzzles_nor_the_editor),
        cmocka_unit_test(none_comes_twice_until_all_have_come),
        cmocka_unit_test(the_rating_finds_the_players_strength),
        cmocka_unit_test(another_sets_record_keeps_the_rating_and_a_damaged_one_starts_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
