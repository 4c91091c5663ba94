/* The kit's newer names leave those of an older game alone. */
#include "tests/support/rig.h"

extern const game_t names_game;

TEST(a_game_with_common_names_builds_and_calls_its_own)
{
    rig_t *rig = rig_open(&board_f407, &names_game, 1);

    rig_play(rig, "wait 1");
    assert_true(rig_shows(rig, "12345"));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_with_common_names_builds_and_calls_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
