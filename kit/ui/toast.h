/* toast.h - a short message that fades in and out by itself. All zeros shows nothing. */
#ifndef KIT_UI_TOAST_H
#define KIT_UI_TOAST_H

#include "kit/base/linkage.h"
#include "kit/gfx/gfx.h"

KIT_BEGIN_C

enum { UI_TOAST_TEXT_BYTES = 64 };

typedef struct {
    char text[UI_TOAST_TEXT_BYTES];
    uint16_t age_ticks, life_ticks;
} ui_toast_t;

/* `text` is copied; a longer one stays longer. */
void ui_toast_show(ui_toast_t *toast, const char *text);
void ui_toast_update(ui_toast_t *toast);
/* In the middle of `area`. */
void ui_toast_draw(const ui_toast_t *toast, gfx_t *gfx, rect_t area);

KIT_END_C

#endif
