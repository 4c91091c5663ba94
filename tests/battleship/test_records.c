#include <string.h>

#include "kit/base/maths.h"
#include "tests/battleship/staging.h"
#include "tests/support/test.h"

/* The example in docs/internals/battleship.md. Every later version must open it. */
static const uint8_t saved_game[] = {0x07, 0x02, 0x02, 0x00, 0x14, 0x28, 0x3C, 0x50, 0x6D,
                                     0x6C, 0x6B, 0x6A, 0x69, 0x03, 0x3D, 0x00, 0x09};

typedef struct {
    int offset;
    uint8_t value;
} change_t;

static career_t career_after_a_win_and_a_loss(void)
{
    const progress_t won = progress_of(GUN_EASY, "J1 " ROWS_CELLS, OPEN_WATER);
    const progress_t lost = progress_of(GUN_HARD, OPEN_WATER, ROWS_CELLS);
    career_t career = {.habits = {.fleets = {fleet_of(ROWS_FLEET)}, .count = 1}};

    battleship_career_add_game(&career, &won);
    battleship_career_add_game(&career, &lost);
    return career;
}

TEST(a_saved_game_has_the_documented_bytes)
{
    uint8_t bytes[PROGRESS_BYTES_MAX];
    progress_t progress;

    assert_true(battleship_progress_unpack(&progress, saved_game, sizeof saved_game));
    assert_int_equal(progress.opponent, GUN_HARD);
    assert_int_equal(progress.match.fleets[COMPUTER_PLAYER].berths[SHIP_CARRIER], berth_of("J1|"));
    assert_int_equal(progress.match.sightings[HUMAN_PLAYER].last_cell, cell_of("J1"));
    assert_true(cells_has(progress.match.sightings[COMPUTER_PLAYER].hits, cell_of("A1")));
    assert_int_equal(battleship_progress_pack(&progress, bytes), sizeof saved_game);
    assert_memory_equal(bytes, saved_game, sizeof saved_game);
}

TEST(an_impossible_game_is_refused)
{
    static const change_t changes[] = {
        {1, 4},     /* no such opponent */
        {2, 3},     /* three fleets */
        {2, 0},     /* shots before the fleets are laid */
        {3, 6},     /* a carrier off the edge */
        {3, 200},   /* no such berth */
        {4, 1},     /* ships that overlap */
        {9, 0x6D},  /* and in the other fleet */
        {13, 2},    /* a byte too many */
        {13, 4},    /* a byte too few */
        {14, 100},  /* no such cell */
        {16, 0x3D}, /* a cell shot twice */
    };
    uint8_t bytes[PROGRESS_BYTES_MAX];
    progress_t progress;

    for (int i = 0; i < COUNT_OF(changes); i++) {
        memcpy(bytes, saved_game, sizeof saved_game);
        bytes[changes[i].offset] = changes[i].value;
        assert_false(battleship_progress_unpack(&progress, bytes, sizeof saved_game));
    }
    for (size_t size = 0; size < sizeof saved_game; size++) {
        assert_false(battleship_progress_unpack(&progress, saved_game, size));
    }
    progress = progress_of(GUN_EASY, ROWS_CELLS, ROWS_CELLS_BUT_B9);
    progress.match.shots[progress.match.shot_count++] = cell_of("J1"); /* after the end */
    assert_false(
        battleship_progress_unpack(&progress, bytes, battleship_progress_pack(&progress, bytes)));

    progress = progress_of(GUN_EASY, "", "");
    progress.match.fleets_laid = 1;
    assert_false(
        battleship_progress_unpack(&progress, bytes, battleship_progress_pack(&progress, bytes)));
}

TEST(a_career_has_the_documented_bytes)
{
    static const uint8_t head[] = {1, 1,  0, 0, 0, 0,  0, 0, 0, 0,  0, 1,
                                   0, 35, 0, 0, 0, 17, 0, 0, 0, 18, 1, 0};
    static const uint8_t tail[] = {1, 0, 20, 40, 60, 80};
    const career_t career = career_after_a_win_and_a_loss();
    uint8_t bytes[CAREER_BYTES_MAX];
    career_t loaded = {0};

    assert_int_equal(battleship_career_pack(&career, bytes), 222 + sizeof tail);
    assert_memory_equal(bytes, head, sizeof head);
    assert_int_equal(bytes[22 + 2 * cell_of("J1")], 2);
    assert_memory_equal(bytes + 222, tail, sizeof tail);
    assert_true(battleship_career_unpack(&loaded, bytes, 222 + sizeof tail));
    assert_int_equal(battleship_career_games(&loaded), 2);
    assert_int_equal(loaded.best_shots, 18);
    assert_memory_equal(loaded.strikes, career.strikes, sizeof career.strikes);
}

TEST(an_impossible_career_is_refused)
{
    static const change_t changes[] = {
        {1, 0},    /* a best game without a win */
        {3, 9},    /* too few shots for so many games */
        {13, 36},  /* a shot that is not on the heat map */
        {17, 16},  /* a win in 16 hits */
        {17, 34},  /* a loss with 17 */
        {21, 0},   /* a win without a best game */
        {21, 16},  /* too good */
        {21, 101}, /* too bad */
        {22, 3},   /* a cell shot twice in a game */
        {222, 33}, /* too many fleets remembered */
        {223, 6},  /* a carrier off the edge */
    };
    const career_t career = career_after_a_win_and_a_loss();
    uint8_t bytes[CAREER_BYTES_MAX];

    for (int i = 0; i < COUNT_OF(changes); i++) {
        const size_t size = battleship_career_pack(&career, bytes);
        career_t loaded;

        bytes[changes[i].offset] = changes[i].value;
        assert_false(battleship_career_unpack(&loaded, bytes, size));
        assert_int_equal(battleship_career_games(&loaded), 0);
    }
}

TEST(counters_stop_at_their_limit_and_the_career_still_opens)
{
    const progress_t won = progress_of(GUN_EASY, ROWS_CELLS, ROWS_CELLS_BUT_B9);
    career_t career = career_after_a_win_and_a_loss();
    uint8_t bytes[CAREER_BYTES_MAX];

    for (int game = 0; game < UINT16_MAX + 5; game++) {
        battleship_career_add_game(&career, &won);
    }
    assert_true(battleship_career_unpack(&career, bytes, battleship_career_pack(&career, bytes)));
    assert_int_equal(career.wins[GUN_EASY], UINT16_MAX);
    assert_int_equal(career.best_shots, FLEET_CELLS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_game_has_the_documented_bytes),
        cmocka_unit_test(an_impossible_game_is_refused),
        cmocka_unit_test(a_career_has_the_documented_bytes),
        cmocka_unit_test(an_impossible_career_is_refused),
        cmocka_unit_test(counters_stop_at_their_limit_and_the_career_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
