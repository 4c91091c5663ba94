#include "kit/ui/dialog.h"

#include "kit/base/maths.h"
#include "kit/input/guard.h"
#include "kit/ui/theme.h"

enum { PANEL_WIDTH = 292, PADDING = 12, HEADING_HEIGHT = 30 };

static int text_height(const ui_dialog_t *dialog)
{
    return dialog->panel.height - 3 * PADDING - HEADING_HEIGHT - UI_BUTTON_HEIGHT;
}

void ui_dialog_open(ui_dialog_t *dialog, game_io_t *io, const char *heading, const char *text,
                    const char *yes, const char *no)
{
    const rect_t screen = io->board->screen;

    dialog->is_open = true;
    dialog->heading = heading;
    text_format(dialog->text, sizeof dialog->text, "%s", text);
    const int height = 3 * PADDING + HEADING_HEIGHT + UI_BUTTON_HEIGHT +
                       font_paragraph_height(&font_body, PANEL_WIDTH - 2 * PADDING, dialog->text);
    dialog->panel = rect_centred(screen, PANEL_WIDTH, int_min(height, screen.height));

    const rect_t inside = rect_inset(dialog->panel, PADDING);
    const rect_t row =
        rect_at(inside.x, rect_bottom(inside) - UI_BUTTON_HEIGHT, inside.width, UI_BUTTON_HEIGHT);
    const int count = no != NULL ? 2 : 1;
    ui_menu_open(&dialog->buttons, io);
    guard_new_screen(&io->input, GUARD_DIALOG);
    if (no != NULL) {
        ui_add_button(&dialog->buttons, UI_NO, no, rect_cell(row, count, 1, UI_MARGIN, 0));
    }
    ui_add_button(&dialog->buttons, UI_YES, yes, rect_cell(row, count, 1, UI_MARGIN, count - 1))
        ->primary = true;
}

int ui_dialog_update(ui_dialog_t *dialog, game_io_t *io)
{
    if (!dialog->is_open) {
        return UI_NOTHING;
    }
    /* MENU reaches only the console's own dialogs, which must close even when touch is broken. */
    int answer = io->input.pressed & BUTTON_MENU ? UI_BACK : ui_menu_update(&dialog->buttons, io);

    if (answer == UI_BACK) {
        audio_play(io->audio, &ui_sound_back);
        answer = dialog->buttons.controls[0].id;
    }
    dialog->is_open = answer == UI_NOTHING;
    if (!dialog->is_open) {
        /* What lay under it is a new screen to the hand that answered. */
        guard_expect_screen(&io->input);
        guard_new_screen(&io->input, GUARD_SCREEN);
    }
    return answer;
}

void ui_dialog_draw(const ui_dialog_t *dialog, gfx_t *gfx)
{
    if (!dialog->is_open) {
        return;
    }
    const rect_t inside = rect_inset(dialog->panel, PADDING);
    const rect_t text =
        rect_at(inside.x, inside.y + HEADING_HEIGHT, inside.width, text_height(dialog));
    /* Many capitals or wide letters can make even a short message too tall. */
    const bool fits = font_paragraph_height(&font_body, text.width, dialog->text) <= text.height;

    ui_draw_scrim(gfx);
    ui_draw_panel(gfx, dialog->panel);
    gfx_label(gfx, &font_heading,
              rect_at(inside.x, inside.y, inside.width, font_heading.line_height), ALIGN_CENTRE,
              UI_TEXT, dialog->heading);
    gfx_paragraph(gfx, fits ? &font_body : &font_small, text, ALIGN_CENTRE, UI_TEXT_DIM,
                  dialog->text);
    ui_menu_draw(&dialog->buttons, gfx);
}
