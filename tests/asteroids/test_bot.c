/* Whole games through ordinary input, each frame within what the handheld's panel can take. */
#include "tests/asteroids/overload.h"
#include "tests/asteroids/playing.h"

enum { TICKS_A_MINUTE = 60 * TICKS_PER_SECOND };

static void clear_classic(const board_t *board, uint32_t seed)
{
    rig_t *rig = play_open(board, MODE_CLASSIC, seed);
    const bot_t bot = {.by_touch = !board->has_stick};

    assert_in_range(play_with_bot(rig, bot, 3 * TICKS_A_MINUTE), 1, PANEL_BYTES_A_TICK);
    assert_true(rig_shows(rig, "Victory"));
    assert_int_equal(game_of(rig)->world.hits, 45);
    assert_false(console_led(&rig->machine.console));
    rig_close(rig);
}

TEST(the_bot_clears_classic_by_stick)
{
    clear_classic(&board_f407, 1);
}

TEST(the_bot_clears_classic_by_touch_alone)
{
    clear_classic(&board_f429, 2);
    clear_classic(&board_h7b3, 3);
}

TEST(the_bot_reaches_later_waves_of_endless)
{
    rig_t *rig = play_open(&board_f407, MODE_ENDLESS, 4);
    const bot_t bot = {.restless = true};

    assert_in_range(play_with_bot(rig, bot, TICKS_A_MINUTE), 1, PANEL_BYTES_A_TICK);
    assert_true(game_of(rig)->world.wave >= 3);
    rig_close(rig);
}

TEST(no_load_breaks_the_panel_budget)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        rig_t *rig = play_open(&board_f407, (game_mode_t)mode, 5);

        rig->most_panel_bytes = 0;
        for (int tick = 0; tick < 1500; tick++) {
            const vector_t stick = asteroids_vector_towards(tick * 5, STICK_MAX);

            overload(&game_of(rig)->world, tick);
            rig_tick(rig, (input_record_t){.a = tick % 6 == 0,
                                           .b = true,
                                           .stick_x = (int8_t)stick.x,
                                           .stick_y = (int8_t)stick.y});
        }
        print_message("%s: at most %u bytes a frame\n", asteroids_world_rules[mode].name,
                      rig->most_panel_bytes);
        assert_in_range(rig->most_panel_bytes, PANEL_BYTES_A_TICK / 2, PANEL_BYTES_A_TICK);
        rig_close(rig);
    }
}

static void play_script(const board_t *board, const char *path, uint32_t seed, int least_shots)
{
    rig_t *rig = rig_new(board, &asteroids_game, seed);

    rig_play_file(rig, path);
    assert_true(game_of(rig)->world.shots >= least_shots);
    assert_true(game_of(rig)->world.score > 0);
    rig_close(rig);
}

TEST(the_scripts_for_the_boards_play)
{
    play_script(&board_f407, "tests/asteroids/scripts/stick.txt", 6, 10);
    play_script(&board_f429, "tests/asteroids/scripts/touch.txt", 7, 5);
    play_script(&board_f407, "tests/asteroids/scripts/busiest_stick.txt", 8, 20);
    play_script(&board_h7b3, "tests/asteroids/scripts/busiest_touch.txt", 9, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_clears_classic_by_stick),
        cmocka_unit_test(the_bot_clears_classic_by_touch_alone),
        cmocka_unit_test(the_bot_reaches_later_waves_of_endless),
        cmocka_unit_test(no_load_breaks_the_panel_budget),
        cmocka_unit_test(the_scripts_for_the_boards_play),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
