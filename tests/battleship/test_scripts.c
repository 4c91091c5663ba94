/* Whole games: the scripts that the firmware plays too, and the F407's panel budget. */
#include <stdio.h>

#include "tests/battleship/playing.h"

#define SCRIPTS "tests/battleship/scripts/"

TEST(a_whole_game_plays_on_every_board)
{
    for (int i = 0; i < BOARDS; i++) {
        rig_t *rig = rig_new(boards[i], &battleship_game, 10 + i);

        rig_play_file(rig, SCRIPTS "whole-game.script");
        assert_int_equal(game_of(rig)->career.losses[GUN_HARD], 1);
        rig_close(rig);
    }
}

TEST(the_shortest_game_is_won_whatever_the_seed)
{
    for (int i = 0; i < BOARDS; i++) {
        rig_t *rig = rig_new(boards[i], &battleship_game, 20 + i);

        rig_play_file(rig, SCRIPTS "shortest-game.script");
        assert_int_equal(game_of(rig)->career.best_shots, FLEET_CELLS);
        rig_close(rig);
    }
}

/* The frame that opens the battle is a change of screen, and has no limit. */
static const char *count_battle_frame(void *context)
{
    rig_t *rig = context;
    const battleship_t *game = game_of(rig);
    const bool opening = is_on(game, &battleship_aiming_screen) && game->screens.ticks == 0 &&
                         rig->most_panel_bytes == 0;

    if (game->screens.current != NULL && game->screens.current->draw_over != NULL && !opening) {
        rig->most_panel_bytes = int_max(rig->most_panel_bytes, rig->machine.frame.panel_bytes);
    }
    return NULL;
}

static uint32_t most_panel_bytes(const board_t *board, uint32_t seed, const char *path)
{
    rig_t *rig = rig_new(board, &battleship_game, seed);

    rig->machine.hooks.after_tick = count_battle_frame;
    rig_play_file(rig, path);
    const uint32_t most = rig->most_panel_bytes;

    rig_close(rig);
    return most;
}

TEST(the_busiest_play_keeps_to_the_panel_budget)
{
    uint32_t most = 0;

    for (uint32_t seed = 1; seed <= 6; seed++) {
        most = int_max(most, most_panel_bytes(&board_f407, seed, SCRIPTS "busiest.script"));
        most = int_max(most, most_panel_bytes(&board_f407, seed, SCRIPTS "whole-game.script"));
    }
    printf("most panel bytes in a frame: %u\n", (unsigned)most);
    assert_in_range(most, 1, F407_PANEL_BYTES_MAX);
    assert_true(most_panel_bytes(&board_f429, 1, SCRIPTS "busiest.script") > 0);
    assert_true(most_panel_bytes(&board_h7b3, 1, SCRIPTS "busiest.script") > 0);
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
