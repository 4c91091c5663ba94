/* The example game, and the saved numbers that it keeps its score in. */
#include "console/play.h"
#include "tests/support/rig.h"

extern const game_t moon_hop_game;

static const board_t *const boards[] = {&board_f407, &board_f429, &board_h7b3};

TEST(its_script_passes_whatever_the_seed)
{
    for (int run = 0; run < 12; run++) {
        rig_t *rig = rig_new(boards[run % COUNT_OF(boards)], &moon_hop_game, (uint32_t)run);

        rig_power_on(rig);
        rig_play_file(rig, "examples/moon_hop/test.script");
        rig_close(rig);
    }
}

/* The middle of the one cloud that is pure white and wider than the rabbit, or -1. */
static int bright_cloud(const rig_t *rig)
{
    const rect_t screen = rig->setup.board->screen;

    for (int y = screen.height - 1; y > UI_HEADER_HEIGHT; y--) {
        for (int x = 0, run = 0; x < screen.width; x++) {
            const bool is_cloud = rig->machine.screen.pixels[y * screen.width + x] == UI_TEXT;
            if (!is_cloud && run >= 16) {
                return x - run / 2;
            }
            run = is_cloud ? run + 1 : 0;
        }
    }
    return -1;
}

TEST(a_player_who_follows_the_bright_cloud_climbs_high_and_keeps_the_score)
{
    rig_t *rig = rig_open(&board_f429, &moon_hop_game, 1);

    rig_play(rig, "choose \"Play\"");
    for (int x = 0, looks = 0; !rig_shows(rig, "Clouds 40"); looks++) {
        const int seen = bright_cloud(rig);

        x = seen >= 0 ? seen : x;
        rig_play(rig, "touch %d 200\nwait 3", x);
        assert_false(rig_shows(rig, "Best"));
        assert_true(looks < 2000);
    }
    rig_play(rig, "press menu");
    rig_power_on(rig);
    assert_true(rig_shows(rig, "Best 40"));
    rig_close(rig);
}

TEST(a_saved_number_comes_back_and_other_records_are_not_taken_for_one)
{
    const int32_t numbers[] = {0, -1, INT32_MIN, INT32_MAX};
    rig_t *rig = rig_open(&board_f407, &moon_hop_game, 1);
    const saves_t saves = play_saves(&rig->machine.console, &moon_hop_game);

    assert_int_equal(saves_read_number(&saves, 9, 77), 77);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        assert_true(saves_write_number(&saves, 9, numbers[i]));
        assert_int_equal(saves_read_number(&saves, 9, 77), numbers[i]);
    }
    assert_true(saves_write(&saves, 10, 1, "abc", 3));
    assert_true(saves_write(&saves, 11, 1, "abcde", 5));
    assert_true(saves_write(&saves, 12, 2, "abcd", 4));
    for (uint8_t key = 10; key <= 12; key++) {
        assert_int_equal(saves_read_number(&saves, key, 77), 77);
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_script_passes_whatever_the_seed),
        cmocka_unit_test(a_player_who_follows_the_bright_cloud_climbs_high_and_keeps_the_score),
        cmocka_unit_test(a_saved_number_comes_back_and_other_records_are_not_taken_for_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
