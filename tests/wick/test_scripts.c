/* A script finishes every level on each board, and no frame of it is too much for the F407's panel.
 */
#include "games/wick/medals.h"
#include "games/wick/state.h"
#include "tests/support/rig.h"

enum { PANEL_BYTES_A_TICK = 43000, VERIFIED_EVERY_TICKS = 16 };

extern const game_t wick_game;

static uint32_t most_bytes[LEVEL_COUNT];

static const char *after_tick(void *context)
{
    rig_t *rig = context;
    const wick_t *game = (const wick_t *)rig->machine.arena;

    if (game->screens.current == &wick_play_screen && game->screens.ticks > 0) {
        most_bytes[game->run.level] =
            int_max(most_bytes[game->run.level], rig->machine.frame.panel_bytes);
    }
    rig->machine.verifying = game->world.ticks % VERIFIED_EVERY_TICKS == 0;
    return NULL;
}

static void finish(const board_t *board, const char *script)
{
    rig_t *rig = rig_new(board, &wick_game, 1);
    const wick_t *game = (const wick_t *)rig->machine.arena;
    const saves_t *saves = &rig->machine.console.io.saves;

    rig->machine.hooks.after_tick = after_tick;
    rig_play_file(rig, script);
    assert_int_equal(wick_next_level(game), LEVEL_COUNT);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        assert_int_equal(wick_medal_for(level, game->best_ticks[level]), MEDAL_GOLD);
    }
    assert_false(saves_exists(saves, GAME_KEY_PROGRESS));
    rig_close(rig);
}

static void with_a_stick(void **state)
{
    (void)state;
    finish(&board_f407, "tests/wick/scripts/stick.txt");
    for (int level = 0; level < LEVEL_COUNT; level++) {
        print_message("%s: %u bytes\n", wick_level_name(level), (unsigned)most_bytes[level]);
    }
    for (int level = 0; level < LEVEL_COUNT; level++) {
        assert_in_range(most_bytes[level], 1, PANEL_BYTES_A_TICK);
    }
}

static void with_one_finger(void **state)
{
    (void)state;
    finish(&board_f429, "tests/wick/scripts/one_finger.txt");
}

static void with_two_fingers(void **state)
{
    (void)state;
    finish(&board_h7b3, "tests/wick/scripts/two_fingers.txt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_a_stick),
        cmocka_unit_test(with_one_finger),
        cmocka_unit_test(with_two_fingers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
