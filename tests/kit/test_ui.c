/* The controls, in a small game that shows one of each. */
#include "tests/support/rig.h"

enum { GRID, SPEED, COLOUR, SOUND, ASK, LIST, LOCKED, ROWS = 50 };

typedef struct {
    ui_menu_t menu;
    ui_dialog_t dialog;
    ui_list_t list;
    ui_toast_t toast;
    bool listing;
} gallery_t;

static void start(void *state, game_io_t *io, game_start_t how)
{
    static const char *const colours[] = {"Red", "Green", "Blue"};
    static const rect_t side = {110, 10, 200, 200};
    ui_menu_t *menu = &((gallery_t *)state)->menu;

    (void)how;
    ui_menu_open(menu, io);
    ui_add_grid(menu, GRID, rect_at(10, 10, 90, 180), 3, 6);
    ui_add_slider(menu, SPEED, "Speed", rect_cell(side, 1, 5, UI_GAP, 0), 1, 9, 5);
    ui_add_choice(menu, COLOUR, "Colour", rect_cell(side, 1, 5, UI_GAP, 1), colours, 3, 0);
    ui_add_toggle(menu, SOUND, "Sound", rect_cell(side, 1, 5, UI_GAP, 2), false);
    ui_add_button(menu, ASK, "Ask", rect_cell(side, 2, 5, UI_GAP, 6));
    ui_add_button(menu, LIST, "List", rect_cell(side, 2, 5, UI_GAP, 7));
    ui_add_button(menu, LOCKED, "Locked", rect_cell(side, 1, 5, UI_GAP, 4))->disabled = true;
}

static void tell(gallery_t *gallery, const char *what, int number)
{
    char text[32];
    ui_toast_show(&gallery->toast, text_format(text, sizeof text, "%s %d.", what, number));
}

static void update(void *state, game_io_t *io)
{
    gallery_t *gallery = state;
    int id;

    ui_toast_update(&gallery->toast);
    if (gallery->dialog.is_open) {
        if ((id = ui_dialog_update(&gallery->dialog, io)) != UI_NOTHING) {
            tell(gallery, id == UI_YES ? "Agreed" : "Refused", id);
        }
    } else if (gallery->listing) {
        if ((id = ui_list_update(&gallery->list, io)) != UI_NOTHING) {
            tell(gallery, "Picked", id);
            gallery->listing = false;
        }
    } else if ((id = ui_menu_update(&gallery->menu, io)) == ASK) {
        ui_dialog_open(&gallery->dialog, io, "Sure?", "Think about it.", "Yes", "No");
    } else if (id == LIST) {
        ui_list_open(&gallery->list, io, ui_page_body(io->board->screen), ROWS);
        gallery->listing = true;
    }
}

static void describe(const void *context, int index, ui_list_row_t *row)
{
    (void)context;
    text_format(row->label, sizeof row->label, "Row %d.", index);
    text_format(row->detail, sizeof row->detail, "%d KB", index);
}

static void draw(const void *state, gfx_t *gfx)
{
    const gallery_t *gallery = state;
    const ui_control_t *grid = &gallery->menu.controls[GRID];

    ui_draw_page(gfx, NULL);
    if (gallery->listing) {
        ui_list_draw(&gallery->list, gfx, describe, NULL);
        return;
    }
    gfx_control_grid(gfx, grid->rect, "abc", 6, 1, 1,
                     ui_menu_has_focus(&gallery->menu, GRID) ? grid->value : -1);
    ui_draw_progress(gfx, rect_at(10, 220, 300, 8), (uint32_t)grid->value, 17);
    ui_menu_draw(&gallery->menu, gfx);
    ui_dialog_draw(&gallery->dialog, gfx);
    ui_toast_draw(&gallery->toast, gfx, gfx_screen(gfx));
}

static const game_t gallery_game = {
    .id = "gallery", .title = "Gallery", .start = start, .update = update, .draw = draw};

static int value_of(const rig_t *rig, int id)
{
    return ui_menu_value(&((const gallery_t *)(const void *)rig->machine.arena)->menu, id);
}

TEST(every_control_can_be_chosen_on_every_board)
{
    const board_t *const boards[] = {&board_f407, &board_f429};

    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = rig_open(boards[i], &gallery_game, 1);
        rig_play(rig, "choose c5\nchoose Colour\nchoose Sound\nchoose b3");
        assert_int_equal(value_of(rig, GRID), 7);
        rig_play(rig, "choose Ask\nchoose Yes\nexpect Agreed\n"
                      "choose List\nchoose Back\nchoose List");
        rig_play(rig, "%s\nchoose \"Row 5.\"\nexpect \"Picked 5.\"",
                 boards[i]->has_touch ? "choose Next" : "press right");
        assert_int_equal(value_of(rig, SOUND), 1);
        assert_int_equal(value_of(rig, COLOUR), 1);
        assert_int_equal(value_of(rig, SPEED), 5);
        assert_false(rig_try(rig, "choose Locked"));
        assert_false(rig_shows(rig, "Picked"));
        rig_close(rig);
    }
}

TEST(the_stick_steps_sliders_and_choices)
{
    rig_t *rig = rig_open(&board_f407, &gallery_game, 1);

    rig_play(rig, "choose Speed\nhold right\nwait 90\nrelease right\nwait 5\npress left\n"
                  "press down\npress left");
    assert_int_equal(value_of(rig, SPEED), 8);
    assert_int_equal(value_of(rig, COLOUR), 2);
    rig_close(rig);
}

TEST(a_finger_drags_a_slider_but_its_label_changes_nothing)
{
    rig_t *rig = rig_open(&board_f429, &gallery_game, 1);

    rig_play(rig, "tap 130 25");
    assert_int_equal(value_of(rig, SPEED), 5);
    rig_play(rig, "touch 230 25\nwait 2\ntouch 5 200\nwait 2\nlift\nwait 2");
    assert_int_equal(value_of(rig, SPEED), 1);
    rig_close(rig);
}

TEST(sliding_off_a_button_cancels_it)
{
    rig_t *rig = rig_open(&board_f429, &gallery_game, 1);

    rig_play(rig, "touch 150 150\nwait 2\ntouch 260 150\nwait 2\nlift\nwait 2");
    assert_false(rig_shows(rig, "Sure?") || rig_shows(rig, "Row"));
    rig_close(rig);
}

TEST(a_dialog_covers_the_controls_and_b_is_the_safe_answer)
{
    rig_t *rig = rig_open(&board_f407, &gallery_game, 1);

    rig_play(rig, "choose Ask");
    assert_false(screen_find(&rig->machine.console, "Sound").found);
    rig_play(rig, "press b\nexpect Refused");
    rig_close(rig);
}

TEST(a_list_scrolls_by_stick_and_by_drag)
{
    rig_t *rig = rig_open(&board_desktop, &gallery_game, 1);

    rig_play(rig, "choose List\ntouch 100 200\nwait 2\ntouch 100 86\nwait 2\nlift\nwait 2");
    assert_true(rig_shows(rig, "Row 3.") && !rig_shows(rig, "Row 2."));
    rig_play(rig, "repeat 12\npress right\nend\nexpect \"Row 49.\"\n"
                  "repeat 60\npress up\nend\npress down\npress a\nexpect \"Picked 1.\"");
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_can_be_chosen_on_every_board),
        cmocka_unit_test(the_stick_steps_sliders_and_choices),
        cmocka_unit_test(a_finger_drags_a_slider_but_its_label_changes_nothing),
        cmocka_unit_test(sliding_off_a_button_cancels_it),
        cmocka_unit_test(a_dialog_covers_the_controls_and_b_is_the_safe_answer),
        cmocka_unit_test(a_list_scrolls_by_stick_and_by_drag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
