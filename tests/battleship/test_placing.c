#include "tests/battleship/playing.h"

static rig_t *rig_placing(const board_t *board)
{
    progress_t progress = progress_of(GUN_EASY, "", "");

    progress.match.fleets_laid = 0;
    rig_t *rig = rig_resumed(board, progress);

    assert_shows(rig, "Place your fleet");
    rig->most_panel_bytes = 0;
    return rig;
}

static fleet_t laid(const rig_t *rig)
{
    return game_of(rig)->progress.match.fleets[HUMAN_PLAYER];
}

static void assert_laid(const rig_t *rig, const char *berths)
{
    assert_memory_equal(laid(rig).berths, fleet_of(berths).berths, SHIPS);
}

static rect_t place_of(rig_t *rig, const char *label)
{
    const script_target_t target = machine_script_target(&rig->machine);
    screen_search_t search = {0};

    rig_play(rig, "wait 25"); /* a touch so soon after the last might be half a double-click */
    assert_null(target.find(target.context, label, &search));
    assert_true(search.found);
    return search.control;
}

/* Drags from one cell to another, runs `meanwhile` with the finger still down, and lifts it. */
static void drag(rig_t *rig, const char *from, const char *to, const char *meanwhile)
{
    const rect_t start = place_of(rig, from), end = place_of(rig, to);

    rig_play(rig, "touch %d %d\nwait 4\ntouch %d %d\nwait 8\n%s\nlift\nwait 4",
             rect_middle_x(start), rect_middle_y(start), rect_middle_x(end), rect_middle_y(end),
             meanwhile);
}

TEST(a_finger_drags_a_ship_and_a_tap_turns_it)
{
    for (int i = 1; i < BOARDS; i++) {
        rig_t *rig = rig_placing(boards[i]);

        drag(rig, "B5", "G6", "expect \"Moving the cruiser\"");
        assert_laid(rig, "A1- A3- F6- A7- A9-");
        rig_play(rig, "choose \"G6\"");
        assert_laid(rig, "A1- A3- G5| A7- A9-");
        drag(rig, "A1", "J10", "");
        assert_laid(rig, "F10- A3- G5| A7- A9-");
        drag(rig, "J1", "A1", "");
        rig_play(rig, "choose \"Ready\"\nexpect \"Shot 1\"");
        assert_laid(rig, "F10- A3- G5| A7- A9-");
        rig_close(rig);
    }
}

TEST(a_ship_dropped_on_another_is_refused_and_goes_back)
{
    rig_t *rig = rig_placing(&board_f429);

    drag(rig, "A9", "C7", "expect \"Ships cannot overlap\"");
    assert_shows(rig, "Ships cannot overlap");
    assert_laid(rig, ROWS_FLEET);
    drag(rig, "A9", "D7", "");
    assert_laid(rig, "A1- A3- A5- A7- D7-");
    assert_false(rig_shows(rig, "overlap"));
    rig_close(rig);
}

TEST(a_ship_turned_onto_another_must_be_dragged_clear)
{
    rig_t *rig = rig_placing(&board_h7b3);

    rig_play(rig, "choose \"A1\"\nchoose \"Ready\"");
    assert_shows(rig, "Ships cannot overlap");
    assert_laid(rig, ROWS_FLEET);
    drag(rig, "A3", "H3", "");
    assert_laid(rig, "H1| A3- A5- A7- A9-");
    rig_close(rig);
}

TEST(a_tap_that_slips_into_the_next_cell_still_turns)
{
    rig_t *rig = rig_placing(&board_f429);
    const rect_t cell = place_of(rig, "A9");

    rig_play(rig, "touch %d %d\nwait 4\ntouch %d %d\nwait 4\nlift\nwait 4", rect_right(cell) - 2,
             rect_middle_y(cell), rect_right(cell) + 2, rect_middle_y(cell));
    assert_laid(rig, "A1- A3- A5- A7- A9|");
    rig_close(rig);
}

TEST(the_stick_lifts_moves_turns_and_puts_down)
{
    rig_t *rig = rig_placing(&board_f407);

    rig_play(rig, "choose \"A1\"\nexpect \"Moving the carrier\"\npress up\npress left\npress b\n"
                  "press a");
    assert_shows(rig, "Ships cannot overlap");
    assert_laid(rig, ROWS_FLEET);
    rig_play(rig, "hold right\nwait 120\nrelease right\npress down\npress a");
    assert_laid(rig, "J2| A3- A5- A7- A9-");
    rig_play(rig, "choose \"F5\"\nrepeat 5\npress left\nend\nrepeat 4\npress down\nend\npress b");
    assert_laid(rig, "J2| A3- A5- A7- A9|");
    assert_in_range(rig->most_panel_bytes, 1, F407_PANEL_BYTES_MAX);
    rig_close(rig);
}

TEST(random_lays_a_new_legal_fleet_each_time)
{
    for (int i = 0; i < BOARDS; i++) {
        rig_t *rig = rig_placing(boards[i]);

        for (int round = 0; round < 12; round++) {
            const fleet_t before = laid(rig);

            rig_play(rig, "choose \"Random\"\nwait 12");
            const fleet_t after = laid(rig);

            assert_true(battleship_fleet_is_legal(&after));
            assert_memory_not_equal(&after, &before, sizeof after);
            assert_memory_equal(&after, &game_of(rig)->placing.shown, sizeof after);
        }
        assert_true(boards[i] != &board_f407 || rig->most_panel_bytes <= F407_PANEL_BYTES_MAX);
        rig_play(rig, "press b\nchoose \"Back\"\nexpect \"One player\"");
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_drags_a_ship_and_a_tap_turns_it),
        cmocka_unit_test(a_ship_dropped_on_another_is_refused_and_goes_back),
        cmocka_unit_test(a_ship_turned_onto_another_must_be_dragged_clear),
        cmocka_unit_test(a_tap_that_slips_into_the_next_cell_still_turns),
        cmocka_unit_test(the_stick_lifts_moves_turns_and_puts_down),
        cmocka_unit_test(random_lays_a_new_legal_fleet_each_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
