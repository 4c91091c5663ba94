#include "kit/ui/list.h"

#include "kit/base/maths.h"
#include "kit/ui/theme.h"

/* The rows in view are the menu's first controls, with ids from 0. */
enum { BACK = UI_LIST_ROWS_MAX, PREVIOUS, NEXT };
enum { ROW_GAP = 4, ROW_PITCH = UI_BUTTON_HEIGHT + ROW_GAP, BAR_WIDTH = 4, PADDING = 10 };

static void scroll_to(ui_list_t *list, int first)
{
    list->first = int_clamp(first, 0, int_max(list->count - list->rows, 0));
    for (int row = 0; row < list->rows; row++) {
        list->menu.controls[row].disabled = list->first + row >= list->count;
    }
    if (list->has_page_buttons) {
        ui_menu_control(&list->menu, PREVIOUS)->disabled = list->first == 0;
        ui_menu_control(&list->menu, NEXT)->disabled = list->first + list->rows >= list->count;
    }
}

void ui_list_open(ui_list_t *list, game_io_t *io, rect_t area, int count)
{
    const rect_t buttons =
        rect_at(area.x, rect_bottom(area) - UI_BUTTON_HEIGHT, area.width, UI_BUTTON_HEIGHT);

    *list = (ui_list_t){.count = count, .area = area, .has_page_buttons = io->board->has_touch};
    list->rows = int_clamp((area.height - UI_BUTTON_HEIGHT) / ROW_PITCH, 1, UI_LIST_ROWS_MAX);
    ui_menu_open(&list->menu, io);
    for (int row = 0; row < list->rows; row++) {
        const rect_t rect = rect_at(area.x, area.y + row * ROW_PITCH,
                                    area.width - BAR_WIDTH - ROW_GAP, UI_BUTTON_HEIGHT);
        ui_add_button(&list->menu, row, NULL, rect)->plain = true;
    }
    ui_add_button(&list->menu, BACK, "Back", rect_cell(buttons, 3, 1, UI_GAP, 0));
    if (list->has_page_buttons) {
        ui_add_button(&list->menu, PREVIOUS, "Previous", rect_cell(buttons, 3, 1, UI_GAP, 1));
        ui_add_button(&list->menu, NEXT, "Next", rect_cell(buttons, 3, 1, UI_GAP, 2));
    }
    scroll_to(list, 0);
}

/* Up and down scroll at the edge of the view; left and right turn pages. */
static int rows_scrolled_by_stick(const ui_list_t *list, const input_t *input)
{
    const int row = list->menu.focus;

    if (row >= list->rows) {
        return 0;
    }
    if (input->repeated & (BUTTON_LEFT | BUTTON_RIGHT)) {
        return input->repeated & BUTTON_LEFT ? -list->rows : list->rows;
    }
    return (row == list->rows - 1 && (input->repeated & BUTTON_DOWN)) -
           (row == 0 && (input->repeated & BUTTON_UP));
}

/* True while a finger scrolls, and as it lifts: a drag chooses nothing. */
static bool follow_drag(ui_list_t *list, const touch_t *touch)
{
    const rect_t rows =
        rect_at(list->area.x, list->area.y, list->area.width, list->rows * ROW_PITCH);
    const int pulled = touch->start_y - touch->y;

    if (touch->began) {
        list->drag_first = list->first;
        list->dragged = false;
    }
    if (!(touch->down || touch->ended) || !rect_contains(rows, touch->start_x, touch->start_y)) {
        return false;
    }
    list->dragged = list->dragged || int_abs(pulled) > ROW_PITCH / 2;
    if (list->dragged) {
        list->menu.touched = -1;
        scroll_to(list, list->drag_first +
                            (pulled + (pulled < 0 ? -ROW_PITCH : ROW_PITCH) / 2) / ROW_PITCH);
    }
    return list->dragged;
}

int ui_list_update(ui_list_t *list, game_io_t *io)
{
    const int first = list->first;

    scroll_to(list, first + rows_scrolled_by_stick(list, &io->input));
    if (list->first != first) {
        audio_play(io->audio, &ui_sound_move);
        return UI_NOTHING;
    }
    if (follow_drag(list, &io->input.touch)) {
        return UI_NOTHING;
    }
    const int id = ui_menu_update(&list->menu, io);
    if (id == PREVIOUS || id == NEXT) {
        scroll_to(list, first + (id == NEXT ? list->rows : -list->rows));
        return UI_NOTHING;
    }
    if (id == BACK) {
        return UI_BACK;
    }
    return id >= 0 ? first + id : id;
}

static void draw_row(const ui_list_t *list, gfx_t *gfx, int row, const ui_list_row_t *text)
{
    const rect_t rect = list->menu.controls[row].rect;
    const int detail_width = font_text_width(&font_small, text->detail);
    rect_t box = rect_at(rect.x + PADDING, rect.y, rect.width - 2 * PADDING, rect.height);

    gfx_round_rect(gfx, rect, UI_RADIUS, row == list->menu.touched ? UI_EDGE : UI_PANEL);
    box.width = (int16_t)(box.width - detail_width - UI_GAP);
    gfx_label(gfx, &font_body, box, ALIGN_LEFT, UI_TEXT, text->label);
    if (detail_width > 0) {
        gfx_label(gfx, &font_small,
                  rect_at(rect_right(box) + UI_GAP, box.y, detail_width, box.height), ALIGN_RIGHT,
                  UI_TEXT_DIM, text->detail);
    }
    gfx_control(gfx, text->label, rect, row == list->menu.focus);
    gfx_describe(gfx, text->detail);
}

static void draw_scroll_bar(const ui_list_t *list, gfx_t *gfx)
{
    const int length = list->rows * ROW_PITCH - ROW_GAP;
    const int thumb = int_max(length * list->rows / list->count, 3 * BAR_WIDTH);
    const int top = (int)((int64_t)(length - thumb) * list->first / (list->count - list->rows));
    const int x = rect_right(list->area) - BAR_WIDTH;

    gfx_round_rect(gfx, rect_at(x, list->area.y, BAR_WIDTH, length), BAR_WIDTH / 2, UI_PANEL);
    gfx_round_rect(gfx, rect_at(x, list->area.y + top, BAR_WIDTH, thumb), BAR_WIDTH / 2, UI_ACCENT);
}

void ui_list_draw(const ui_list_t *list, gfx_t *gfx,
                  void (*describe)(const void *context, int index, ui_list_row_t *row),
                  const void *context)
{
    for (int row = 0; row < list->rows && list->first + row < list->count; row++) {
        ui_list_row_t text = {"", ""};
        describe(context, list->first + row, &text);
        draw_row(list, gfx, row, &text);
    }
    if (list->count > list->rows) {
        draw_scroll_bar(list, gfx);
    }
    ui_menu_draw(&list->menu, gfx);
}
