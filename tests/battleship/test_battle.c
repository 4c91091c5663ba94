#include <string.h>

#include "games/battleship/screens/battle.h"
#include "tests/battleship/playing.h"

static int shots_fired(const rig_t *rig)
{
    return game_of(rig)->progress.match.shot_count;
}

TEST(a_shot_is_aimed_then_confirmed_and_never_repeated)
{
    for (int i = 0; i < BOARDS; i++) {
        rig_t *rig = rig_resumed(boards[i], progress_of(GUN_NORMAL, "", ""));

        rig_play(rig, "choose \"F6\"\nwait 30");
        assert_shows(rig, "Shot 1: F6");
        assert_int_equal(shots_fired(rig), 0);
        rig_play(rig, "choose \"Fire\"\nexpect \"F6: miss\"\nexpect \"Shot 2\"\nchoose \"F6\"");
        assert_shows(rig, "pick a new cell");
        const rect_t fire = battleship_battle_layout(boards[i]->screen)->fire;

        rig_play(rig, "press a\ntap %d %d\nwait 30", rect_middle_x(fire), rect_middle_y(fire));
        assert_int_equal(shots_fired(rig), 2);
        rig_close(rig);
    }
}

TEST(b_takes_the_aim_back)
{
    rig_t *rig = rig_resumed(&board_f407, progress_of(GUN_EASY, "", ""));

    rig_play(rig, "press a\npress b\npress left\npress a\nwait 30");
    assert_int_equal(shots_fired(rig), 0);
    rig_play(rig, "press a\nexpect \"D5: miss\"");
    rig_close(rig);
}

TEST(the_next_shot_can_be_lined_up_but_not_fired_out_of_turn)
{
    rig_t *rig = rig_resumed(&board_f407, progress_of(GUN_EASY, "", ""));

    rig_play(rig, "press a\npress a\npress right\npress a\npress a");
    assert_int_equal(shots_fired(rig), 1);
    rig_play(rig, "expect \"Shot 2: F5\"\npress a\nexpect \"F5: miss\"");
    rig_close(rig);
}

TEST(hits_and_sinkings_are_told_and_heard)
{
    rig_t *rig = rig_resumed(&board_f429, progress_of(GUN_HARD, "J1 J2 J3", "A9 A8 A10"));
    int16_t samples[256];
    int loudest = 0;

    fire_at(rig, "A9");
    rig_play(rig, "expect \"A9: hit\"");
    mixer_render(&rig->machine.console.mixer, samples, COUNT_OF(samples));
    for (int i = 0; i < COUNT_OF(samples); i++) {
        loudest = int_max(loudest, samples[i]);
    }
    assert_true(loudest > 1000);
    rig_play(rig, "expect \"Your destroyer is sunk!\"");
    fire_at(rig, "B9");
    rig_play(rig, "expect \"You sank the destroyer!\"");
    rig_close(rig);
}

TEST(the_game_goes_on_while_the_gun_is_slow_and_is_still_when_idle)
{
    rig_t *rig = rig_resumed(&board_f407, progress_of(GUN_HARD, "A1", ""));

    rig_play(rig, "expect \"Shot 2\"\nslices 0\npress right\npress a\npress a\nexpect \"Shot 3\"\n"
                  "press right\npress a\npress a\nwait 120\npress down");
    assert_int_equal(shots_fired(rig), 5);
    rig_play(rig, "slices 1\nexpect \"Shot 4: C2\"\nwait 80");
    rig->most_panel_bytes = 0;
    rig_play(rig, "wait 30");
    assert_int_equal(rig->most_panel_bytes, 0);
    assert_false(console_think(&rig->machine.console));
    rig_close(rig);
}

TEST(a_win_is_shown_and_counted)
{
    for (int i = 0; i < BOARDS; i++) {
        rig_t *rig =
            rig_resumed(boards[i], progress_of(GUN_NORMAL, "J1 " ROWS_CELLS_BUT_B9, OPEN_WATER));

        fire_at(rig, "B9");
        rig_play(rig, "expect \"You win in 18 shots\"\nchoose \"Results\"");
        assert_shows(rig, "Victory! Shots: a new best! 18 Accuracy 94% Ships lost 0");
        rig_play(rig, "choose \"Main menu\"");
        assert_false(rig_shows(rig, "Continue"));
        rig_play(rig, "choose \"Statistics\"");
        assert_shows(rig, "Easy 0 0 Normal 1 0 Hard 0 0 Total 1 0 Accuracy 94% Best game 18 shots");
        rig_close(rig);
    }
}

TEST(firing_on_as_the_last_ship_sinks_does_not_skip_the_result)
{
    for (int gap = 0; gap < 20; gap++) {
        rig_t *rig =
            rig_resumed(&board_f407, progress_of(GUN_NORMAL, "J1 " ROWS_CELLS_BUT_B9, OPEN_WATER));

        rig->machine.verifying = false;
        fire_at(rig, "B9");
        rig_play(rig, "repeat 30\npress a\nwait %d\nend", gap);
        assert_shows(rig, "You win in 18 shots");
        rig_close(rig);
    }
}

/* The enemy's ships are unhit, so only the reveal can tell one fleet from another. */
static uint32_t picture_after_losing_to(const char *berths)
{
    progress_t progress = progress_of(GUN_HARD, OPEN_WATER, ROWS_CELLS);

    progress.match.fleets[COMPUTER_PLAYER] = fleet_of(berths);
    rig_t *rig = rig_resumed(&board_f407, progress);

    rig->most_panel_bytes = 0;
    rig_play(rig, "expect \"The enemy wins in 17 shots\"\nwait 80");
    assert_in_range(rig->most_panel_bytes, 1, F407_PANEL_BYTES_MAX);
    const uint32_t hash = rig_hash(rig);

    rig_play(rig, "choose \"Results\"");
    assert_shows(rig, "Defeat Shots 17 Accuracy 0% Ships sunk 0");
    rig_close(rig);
    return hash;
}

TEST(the_enemys_fleet_is_revealed_at_the_end)
{
    assert_int_not_equal(picture_after_losing_to(ROWS_FLEET),
                         picture_after_losing_to("A1- A3- A5- A7- C9-"));
}

TEST(two_players_take_turns_to_the_end_and_are_not_counted)
{
    for (int i = 0; i < BOARDS; i++) {
        rig_t *rig = rig_resumed(
            boards[i], progress_of(OPPONENT_PERSON, ROWS_CELLS_BUT_B9, ROWS_CELLS_BUT_B9));

        rig_play(rig, "expect \"Pass the console to Player 1\"\nchoose \"Show my sea\"");
        fire_at(rig, "B10");
        rig_play(rig, "expect \"Player 1 fired at B10: miss\"\npress a");
        assert_shows(rig, "Pass the console to Player 2");
        rig_play(rig, "choose \"Show my sea\"");
        fire_at(rig, "B9");
        rig_play(rig, "choose \"Results\"\nexpect \"Player 2 wins!\"\nchoose \"Play again\"\n"
                      "choose \"Show my sea\"\nexpect \"Player 1, place your fleet\"");
        rig_play(rig, "choose \"Back\"\nchoose \"Two players\"\nexpect \"Player 2, look away\"");
        assert_int_equal(battleship_career_games(&game_of(rig)->career), 0);
        rig_close(rig);
    }
}

TEST(the_fullest_seas_fit_under_a_menu_and_a_dialog)
{
    progress_t progress = progress_of(GUN_EASY, "", "");

    /* Each has A1 left, which wins, and J10. */
    for (int cell = SEA_CELLS - 2; cell > 0; cell--) {
        battleship_match_fire(&progress.match, cell);
        battleship_match_fire(&progress.match, cell);
    }
    for (int i = 0; i < BOARDS; i++) {
        rig_t *rig = rig_resumed(boards[i], progress);

        console_set_notice(&rig->machine.console, "A notice");
        fire_at(rig, "J10");
        rig_play(rig, "wait 25\npress menu\nchoose Restart\nchoose Cancel\n"
                      "wait 60\npress menu\nchoose Resume\nwait 200");
        if (!rig_shows(rig, "The enemy wins in 99 shots")) {
            fire_at(rig, "A1");
            rig_play(rig, "wait 25\npress menu\nchoose Resume\nexpect \"You win in 100 shots\"");
        }
        rig_close(rig);
    }
}

TEST(a_battle_can_be_followed_by_ear)
{
    rig_t *rig = rig_resumed(&board_h7b3, progress_of(OPPONENT_PERSON, "A9 B9 J1", "A9 B9 A1"));

    rig_play(rig, "choose \"Show my sea\"");
    assert_non_null(strstr(rig->announced, "Player 2 fires at A1: hit on your carrier\n"));
    assert_string_equal(rig_description(rig, "Your sea"),
                        "carrier 4 of 5 left, battleship 4 of 4 left, cruiser 3 of 3 left, "
                        "submarine 3 of 3 left, destroyer sunk");
    assert_string_equal(rig_description(rig, "A9"), "sunk destroyer");
    assert_string_equal(rig_description(rig, "J1"), "miss");
    assert_string_equal(rig_description(rig, "B7"), "not tried");
    assert_string_equal(rig_description(rig, "J7"), "not tried");
    fire_at(rig, "B7");
    rig_play(rig, "expect \"B7: hit\"");
    assert_non_null(strstr(rig->announced, "You fire at B7: hit\n"));
    assert_string_equal(rig_description(rig, "B7"), "hit");
    rig_close(rig);
}

TEST(a_fleet_can_be_laid_by_ear)
{
    progress_t progress = progress_of(OPPONENT_PERSON, "", "");

    progress.match.fleets_laid = 1;
    rig_t *rig = rig_resumed(&board_f407, progress);

    rig_play(rig, "choose \"Show my sea\"\nchoose A9\npress down");
    assert_string_equal(rig_description(rig, "A1"), "carrier from A1 to E1");
    assert_string_equal(rig_description(rig, "A9"), "water");
    assert_string_equal(rig_description(rig, "B10"), "destroyer in hand, from A10 to B10");
    rig_play(rig, "press a");
    assert_non_null(strstr(rig->announced, "Your destroyer lies from A10 to B10\n"));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_is_aimed_then_confirmed_and_never_repeated),
        cmocka_unit_test(b_takes_the_aim_back),
        cmocka_unit_test(the_next_shot_can_be_lined_up_but_not_fired_out_of_turn),
        cmocka_unit_test(hits_and_sinkings_are_told_and_heard),
        cmocka_unit_test(the_game_goes_on_while_the_gun_is_slow_and_is_still_when_idle),
        cmocka_unit_test(a_win_is_shown_and_counted),
        cmocka_unit_test(firing_on_as_the_last_ship_sinks_does_not_skip_the_result),
        cmocka_unit_test(the_enemys_fleet_is_revealed_at_the_end),
        cmocka_unit_test(two_players_take_turns_to_the_end_and_are_not_counted),
        cmocka_unit_test(the_fullest_seas_fit_under_a_menu_and_a_dialog),
        cmocka_unit_test(a_battle_can_be_followed_by_ear),
        cmocka_unit_test(a_fleet_can_be_laid_by_ear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
