/* The example of canvases plays its own script, with each frame checked against a full repaint. */
#include "tests/support/rig.h"

extern const game_t embers_game;

TEST(the_script_plays_with_a_stick_and_with_a_finger)
{
    const board_t *const boards[] = {&board_f407, &board_h7b3};

    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = rig_new(boards[i], &embers_game, 1);

        rig_power_on(rig);
        rig_play_file(rig, "examples/embers/test.script");
        rig->most_panel_bytes = 0;
        rig_play(rig, "stick 0 -100\ntouch 160 120\nwait 90");
        assert_in_range(rig->most_panel_bytes, 30000, 43000);
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_script_plays_with_a_stick_and_with_a_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
