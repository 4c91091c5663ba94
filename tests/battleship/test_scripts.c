/* Whole games: the scripts that the firmware plays too, and the F407's panel budget. */
#include <stdio.h>

#include "tests/battleship/playing.h"

TEST(a_whole_game_plays_on_every_board)
{
    for (int i = 0; i < BOARDS; i++) {
        rig_t *rig = rig_open(boards[i], &battleship_game, 10 + i);

        rig_play_file(rig, "tests/battleship/scripts/whole-game.script");
        assert_int_equal(game_of(rig)->career.losses[GUN_HARD], 1);
        rig_close(rig);
    }
}

TEST(the_shortest_game_is_won_whatever_the_seed)
{
    for (int i = 0; i < BOARDS; i++) {
        rig_t *rig = rig_new(boards[i], &battleship_game, 20 + i);

        rig_play_file(rig, "tests/battleship/scripts/shortest-game.script");
        assert_int_equal(game_of(rig)->career.best_shots, FLEET_CELLS);
        rig_close(rig);
    }
}

TEST(the_busiest_play_keeps_to_the_panel_budget)
{
    uint32_t most = 0;

    for (uint32_t seed = 1; seed <= 6; seed++) {
        rig_t *rig = rig_open(&board_f407, &battleship_game, seed);

        rig_play(rig, "choose \"One player\"\nchoose \"Hard\"\nchoose \"Ready\"");
        rig->most_panel_bytes = 0;
        rig->machine.verifying = seed == 1;
        rig_play_file(rig, "tests/battleship/scripts/busiest.script");
        most = rig->most_panel_bytes > most ? rig->most_panel_bytes : most;
        rig_close(rig);
    }
    printf("most panel bytes in a frame: %u\n", (unsigned)most);
    assert_in_range(most, 1, F407_PANEL_BYTES_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_game_plays_on_every_board),
        cmocka_unit_test(the_shortest_game_is_won_whatever_the_seed),
        cmocka_unit_test(the_busiest_play_keeps_to_the_panel_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
