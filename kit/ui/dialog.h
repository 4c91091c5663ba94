/* dialog.h - a question or a message, over whatever was drawn before it. */
#ifndef KIT_UI_DIALOG_H
#define KIT_UI_DIALOG_H

#include "kit/base/linkage.h"
#include "kit/ui/menu.h"

KIT_BEGIN_C

enum { UI_DIALOG_TEXT_BYTES = 240 };

/* Answers, besides UI_NOTHING. B gives UI_NO, or UI_YES when that is the only button. */
enum { UI_YES, UI_NO };

typedef struct {
    bool is_open;
    const char *heading;
    char text[UI_DIALOG_TEXT_BYTES];
    rect_t panel;
    ui_menu_t buttons;
} ui_dialog_t;

/* `text` is copied. `no` may be NULL; otherwise it has the focus, as the safe answer. */
void ui_dialog_open(ui_dialog_t *dialog, game_io_t *io, const char *heading, const char *text,
                    const char *yes, const char *no);
/* An answer closes the dialog. While it is open, update nothing under it. */
int ui_dialog_update(ui_dialog_t *dialog, game_io_t *io);
/* Draws nothing while it is closed. */
void ui_dialog_draw(const ui_dialog_t *dialog, gfx_t *gfx);

KIT_END_C

#endif
