#include <string.h>

#include "ports/games.h"
#include "tests/soak/monkey.h"
#include "tests/support/test.h"

enum { TICKS = 1500, TICKS_BETWEEN_LOOKS = 10 };

/* Two monkeys of one mind play side by side, and one's tick counter wraps. */
static void play_across_wrap(const game_t *game, const board_t *board, uint32_t ticks_before_wrap)
{
    static machine_t machines[2];
    monkey_t monkeys[2];
    script_setup_t setup = {.board = board, .seed = ticks_before_wrap};

    text_format(setup.game_id, sizeof setup.game_id, "%s", game->id);
    for (int i = 0; i < 2; i++) {
        machine_init(&machines[i], port_games);
        machines[i].config.first_tick = i == 0 ? 0 : 0 - ticks_before_wrap;
        assert_null(monkey_start(&monkeys[i], &machines[i], setup));
        machines[i].verifying = false;
    }
    for (int tick = 0; tick < TICKS; tick++) {
        assert_null(monkey_tick(&monkeys[0]));
        assert_null(monkey_tick(&monkeys[1]));
        if (tick % TICKS_BETWEEN_LOOKS == 0 &&
            memcmp(machines[0].screen.pixels, machines[1].screen.pixels,
                   sizeof machines[0].screen.pixels) != 0) {
            fail_msg("%s on %s differs at tick %d", game->id, board->id, tick);
        }
    }
}

TEST(the_wrap_of_the_tick_counter_changes_no_pixel)
{
    assert_non_null(port_games[0]);
    for (const game_t *const *game = port_games; *game != NULL; game++) {
        play_across_wrap(*game, &board_f407, 701);
        play_across_wrap(*game, &board_h7b3, 333);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wrap_of_the_tick_counter_changes_no_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
