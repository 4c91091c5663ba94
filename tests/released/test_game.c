/* The example game as version 1.0 shipped it, built against today's kit. */
#include "tests/support/rig.h"

extern const game_t moon_hop_game;

TEST(its_script_passes_on_every_board)
{
    for (int i = 0; board_by_index(i) != NULL; i++) {
        rig_t *rig = rig_new(board_by_index(i), &moon_hop_game, 1);

        rig_power_on(rig);
        rig_play_file(rig, "tests/released/moon_hop/test.script");
        rig_close(rig);
    }
}

TEST(steady_tapping_does_not_skip_its_result)
{
    rig_t *rig = rig_open(&board_f407, &moon_hop_game, 1);

    rig_play(rig, "press a\nstick -100 0\nrepeat until \"New record\"\npress a\nend\n"
                  "repeat 20\npress a\nend");
    assert_true(rig_shows(rig, "New record"));
    rig_play(rig, "choose Play");
    assert_false(rig_shows(rig, "Best"));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_script_passes_on_every_board),
        cmocka_unit_test(steady_tapping_does_not_skip_its_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
