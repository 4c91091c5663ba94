/* The screen machine and its guard against early input, in a small game. Every screen has a
 * button at the same spot, so that a stray click always lands on one. */
#include "kit/input/guard.h"
#include "tests/support/rig.h"

enum { ERASE, STEP };
enum { FIGHT_TICKS = 100, LOCK_TICKS = 90 };

#define SPOT "230 150"

typedef struct {
    ui_screens_t screens;
    int erased, steps, shots;
} sample_t;

static const ui_screen_t title, options, fight, over, cover;

static ui_menu_t *menu_of(void *state)
{
    return &((sample_t *)state)->screens.menu;
}

static rect_t row(int index)
{
    return rect_at(170, 130 + 40 * index, 140, 36);
}

static void enter_title(void *state, game_io_t *io)
{
    (void)io;
    ui_add_link(menu_of(state), "Options", row(0), &options);
    ui_add_link(menu_of(state), "Fight", row(-1), &fight);
    ui_add_link(menu_of(state), "Cover", row(-2), &cover);
}

static void enter_options(void *state, game_io_t *io)
{
    (void)io;
    ui_add_button(menu_of(state), ERASE, "Erase", row(0))->description = "for good";
    ui_add_button(menu_of(state), STEP, "Step", row(-1))->repeats = true;
    ui_add_back(menu_of(state), row(1));
}

static const ui_screen_t *erase(void *state, game_io_t *io)
{
    ((sample_t *)state)->erased++;
    text_print(&io->announcer, "Erased\n");
    return NULL;
}

static const ui_screen_t *update_options(void *state, game_io_t *io, int chosen)
{
    sample_t *game = state;

    game->steps += chosen == STEP;
    return chosen == ERASE
               ? ui_ask(&game->screens, io, "Sure?", "All goes.", "Yes", erase, "No", NULL)
               : NULL;
}

static const ui_screen_t *update_fight(void *state, game_io_t *io, int chosen)
{
    sample_t *game = state;

    (void)chosen;
    game->shots += (io->input.pressed & BUTTON_A) || io->input.touch.began;
    return game->screens.ticks == FIGHT_TICKS ? &over : NULL;
}

static void enter_way_home(void *state, game_io_t *io)
{
    (void)io;
    ui_add_link(menu_of(state), "Home", row(0), &title);
}

static const ui_screen_t title = {.heading = "Title", .enter = enter_title};
static const ui_screen_t options = {
    .enter = enter_options, .update = update_options, .back = &title};
static const ui_screen_t fight = {.update = update_fight};
static const ui_screen_t over = {.heading = "Over", .enter = enter_way_home, .back = &title};
static const ui_screen_t cover = {.enter = enter_way_home, .lock_ticks = LOCK_TICKS};

static void start(void *state, game_io_t *io, game_start_t how)
{
    (void)how;
    ui_screens_show(&((sample_t *)state)->screens, state, io, &title);
}

static void update(void *state, game_io_t *io)
{
    ui_screens_update(&((sample_t *)state)->screens, state, io);
}

static void draw(const void *state, gfx_t *gfx)
{
    ui_screens_draw(&((const sample_t *)state)->screens, state, gfx);
}

static const game_t sample_game = {
    .id = "sample", .title = "Sample", .start = start, .update = update, .draw = draw};

static const sample_t *game_of(const rig_t *rig)
{
    return (const void *)rig->machine.arena;
}

static rig_t *after(const board_t *board, const char *script)
{
    rig_t *rig = rig_open(board, &sample_game, 1);

    rig_play(rig, "%s", script);
    return rig;
}

static void close_on(rig_t *rig, const ui_screen_t *screen, bool has_dialog)
{
    assert_ptr_equal(game_of(rig)->screens.current, screen);
    assert_int_equal(game_of(rig)->screens.dialog.is_open, has_dialog);
    rig_close(rig);
}

TEST(a_double_click_answers_no_dialog_and_no_screen)
{
    for (int gap = 0; gap <= 20; gap += 2) {
        rig_t *rig = after(&board_f429, "tap " SPOT);

        rig_play(rig, "wait %d\ntap 233 147", gap);
        assert_false(rig_shows(rig, "Sure?"));
        rig_play(rig, "wait 31\ntap " SPOT "\nwait %d\ntap " SPOT "\nexpect Sure?", gap);
        assert_int_equal(game_of(rig)->erased, 0);
        /* Nor does one on a dialog reach the button under it. */
        rig_play(rig, "wait 31\ntap " SPOT "\nwait %d\ntap " SPOT, gap);
        assert_int_equal(game_of(rig)->erased, 1);
        close_on(rig, &options, false);
    }
}

TEST(a_touch_that_began_early_stays_early_however_long_it_lasts)
{
    close_on(
        after(&board_f429, "choose Options\nchoose Erase\ntouch " SPOT "\nwait 90\nlift\nwait 2"),
        &options, true);
}

TEST(mashing_a_does_not_answer_the_dialog_that_it_opened)
{
    close_on(after(&board_f407, "choose Options\nrepeat 30\npress a\nend"), &options, true);
}

TEST(steady_tapping_never_answers_a_screen_that_came_unasked)
{
    static const char *const taps[] = {"press a", "press b", "tap " SPOT, "tap 5 5\ntap " SPOT,
                                       "touch2 5 5\nwait 4\nlift2\nwait 4"};

    for (int i = 0; i < COUNT_OF(taps); i++) {
        for (int gap = 0; gap <= GUARD_TAPPING_TICKS - 2 * SCRIPT_PRESS_TICKS; gap++) {
            rig_t *rig = after(&board_desktop, "choose Fight");

            rig->machine.verifying = false;
            rig_play(rig, "repeat 25\n%s\nwait %d\nend\ntap " SPOT, taps[i], gap);
            assert_ptr_equal(game_of(rig)->screens.current, &over);
            rig_play(rig, "wait %d\npress a", GUARD_TAPPING_TICKS);
            close_on(rig, &title, false);
        }
    }
}

TEST(a_brisk_player_is_not_held_up)
{
    rig_t *rig = after(&board_f407, "press a\npress a\npress right\npress a");

    assert_int_equal(game_of(rig)->erased, 1);
    rig_play(rig, "press a\npress b\npress b\npress up\npress a\npress a");
    assert_int_equal(game_of(rig)->shots, 1);
    close_on(rig, &fight, false);
    close_on(after(&board_f429, "tap " SPOT "\ntap 230 190"), &title, false);
}

TEST(choose_waits_for_a_screen_and_find_still_sees_it)
{
    for (int i = 0; board_by_index(i) != NULL; i++) {
        rig_t *rig = after(board_by_index(i), "choose Fight\nexpect Over");
        const screen_search_t search = screen_find(&rig->machine.console, "Home");

        assert_true(search.found && search.is_too_soon);
        rig_play(rig, "choose Home\nchoose Options\nchoose Erase\nchoose Yes");
        assert_string_equal(rig->announced, "Erased\n");
        assert_string_equal(rig_description(rig, "Erase"), "for good");
        close_on(rig, &options, false);
    }
}

TEST(a_longer_lock_starts_again_after_a_pause)
{
    rig_t *rig = after(&board_f407, "choose Cover\nwait 70\npress a\nwait 200\n"
                                    "press menu\nchoose Resume\nwait 70\npress a");

    assert_ptr_equal(game_of(rig)->screens.current, &cover);
    rig_play(rig, "wait %d\npress a", GUARD_TAPPING_TICKS);
    close_on(rig, &title, false);
}

TEST(going_back_puts_the_focus_where_it_was)
{
    rig_t *rig = after(&board_f407, "choose Fight\nexpect Over\nwait 31\npress b");

    assert_string_equal(screen_find(&rig->machine.console, "").focus_label, "Fight");
    rig_play(rig, "choose Options\nchoose Back\nchoose Options");
    assert_string_equal(screen_find(&rig->machine.console, "").focus_label, "Erase");
    rig_close(rig);
}

TEST(a_repeating_button_acts_at_once_and_then_faster)
{
    const char *const holds[] = {"hold a", "touch 230 100"};

    for (int i = 0; i < COUNT_OF(holds); i++) {
        rig_t *rig = after(&board_desktop, "choose Options\nchoose Step");

        assert_int_equal(game_of(rig)->steps, 1);
        rig_play(rig, "%s\nwait 130", holds[i]);
        assert_int_equal(game_of(rig)->steps, 1 + 1 + 12 + 5);
        rig_close(rig);
    }
}

TEST(a_script_of_version_1_0_is_not_guarded)
{
    rig_t *rig = rig_new(&board_f429, &sample_game, 1);

    rig_play(rig, "version 1.0\ngame sample\ntap " SPOT "\ntap " SPOT "\ntap " SPOT);
    assert_int_equal(game_of(rig)->erased, 1);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_click_answers_no_dialog_and_no_screen),
        cmocka_unit_test(a_touch_that_began_early_stays_early_however_long_it_lasts),
        cmocka_unit_test(mashing_a_does_not_answer_the_dialog_that_it_opened),
        cmocka_unit_test(steady_tapping_never_answers_a_screen_that_came_unasked),
        cmocka_unit_test(a_brisk_player_is_not_held_up),
        cmocka_unit_test(choose_waits_for_a_screen_and_find_still_sees_it),
        cmocka_unit_test(a_longer_lock_starts_again_after_a_pause),
        cmocka_unit_test(going_back_puts_the_focus_where_it_was),
        cmocka_unit_test(a_repeating_button_acts_at_once_and_then_faster),
        cmocka_unit_test(a_script_of_version_1_0_is_not_guarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
