/* Controls with no room, and with nothing to choose from. */
#include "tests/support/rig.h"

enum { SLIDER, ONE_VALUE, NO_VALUES, NO_OPTIONS, NO_COLUMNS, NO_ROWS, GRID, TOGGLE, KINDS };

typedef struct {
    ui_menu_t menu;
    ui_list_t list;
    ui_toast_t toast;
    rect_t rect;
    int chosen_rows;
} limits_t;

static void start(void *state, game_io_t *io, game_start_t how)
{
    (void)state, (void)io, (void)how;
}

static void update(void *state, game_io_t *io)
{
    limits_t *limits = state;

    if (limits->list.rows > 0) {
        limits->chosen_rows += ui_list_update(&limits->list, io) >= 0;
    } else {
        ui_menu_update(&limits->menu, io);
    }
}

static void describe(const void *context, int index, ui_list_row_t *row)
{
    assert_true(index >= 0 && index < ((const limits_t *)context)->list.count);
    text_format(row->label, sizeof row->label, "Row %d", index);
    text_format(row->detail, sizeof row->detail, "1 KB");
}

static void draw(const void *state, gfx_t *gfx)
{
    const limits_t *limits = state;

    ui_menu_draw(&limits->menu, gfx);
    ui_list_draw(&limits->list, gfx, describe, limits);
    ui_toast_draw(&limits->toast, gfx, limits->rect);
    ui_draw_panel(gfx, limits->rect);
    ui_draw_progress(gfx, limits->rect, 1, 3);
    ui_draw_progress(gfx, rect_cell(limits->rect, 0, 0, UI_GAP, 0), 0, 0);
}

static const game_t limits_game = {
    .id = "limits", .title = "Limits", .start = start, .update = update, .draw = draw};

static ui_control_t *add(ui_menu_t *menu, int kind, rect_t rect)
{
    switch (kind) {
    case SLIDER:
        return ui_add_slider(menu, kind, "Volume", rect, 0, 10, 99);
    case ONE_VALUE:
        return ui_add_slider(menu, kind, "", rect, 4, 4, 4);
    case NO_VALUES:
        return ui_add_slider(menu, kind, "Level", rect, 1, 0, 0);
    case NO_OPTIONS:
        return ui_add_choice(menu, kind, "File", rect, NULL, 0, 0);
    case TOGGLE:
        return ui_add_toggle(menu, kind, "Sound", rect, true);
    default:
        return ui_add_grid(menu, kind, rect, kind == NO_COLUMNS ? 0 : 8, kind == NO_ROWS ? 0 : 8);
    }
}

static void use_every_way(rig_t *rig, rect_t rect)
{
    const int16_t right = (int16_t)rect_right(rect);
    const input_record_t moves[] = {
        {.touch = RECORD_TOUCH_PIXELS, .touch_x = (int16_t)(right - 1), .touch_y = rect.y},
        {.touch = RECORD_TOUCH_PIXELS, .touch_x = rect.x, .touch_y = 200},
        {0},
        {.stick_x = STICK_MAX},
        {.stick_y = STICK_MAX},
        {.stick_x = -STICK_MAX},
        {.stick_y = -STICK_MAX},
        {.a = true},
    };

    for (int i = 0; i < COUNT_OF(moves); i++) {
        rig_tick(rig, moves[i]);
    }
}

static rig_t *open_unguarded(void)
{
    rig_t *rig = rig_open(&board_desktop, &limits_game, 1);

    rig->machine.console.io.input.guard.is_off = true;
    rig->machine.verifying = false;
    return rig;
}

TEST(a_control_of_any_size_keeps_its_value_in_range)
{
    rig_t *rig = open_unguarded();
    limits_t *limits = (void *)rig->machine.arena;

    ui_toast_show(&limits->toast, "Hello");
    for (int kind = 0; kind < KINDS; kind++) {
        for (int width = -2; width <= 130; width++) {
            limits->rect =
                rect_at(20, 20, width, width % 3 == 0 ? UI_BUTTON_HEIGHT : width % 3 - 1);
            ui_menu_open(&limits->menu, &rig->machine.console.io);
            const ui_control_t *control = add(&limits->menu, kind, limits->rect);
            rig_tick(rig, (input_record_t){0});
            use_every_way(rig, limits->rect);
            assert_true(control->min <= control->value && control->value <= control->max);
            assert_int_equal(control->disabled, kind >= NO_VALUES && kind <= NO_ROWS);
        }
    }
    rig_close(rig);
}

TEST(a_list_of_any_size_offers_only_the_rows_that_it_has)
{
    rig_t *rig = open_unguarded();
    limits_t *limits = (void *)rig->machine.arena;

    for (int count = -1; count <= 8; count++) {
        for (int size = -2; size <= 200; size += size < 12 ? 1 : 47) {
            const rect_t area = rect_at(20, 20, size, size);
            ui_list_open(&limits->list, &rig->machine.console.io, area, count);
            rig_play(rig, "wait 4");
            use_every_way(rig, area);
        }
        assert_int_equal(limits->chosen_rows > 0, count > 0);
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_control_of_any_size_keeps_its_value_in_range),
        cmocka_unit_test(a_list_of_any_size_offers_only_the_rows_that_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
