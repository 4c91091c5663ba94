#include "kit/ui/toast.h"

#include <string.h>

#include "kit/base/maths.h"
#include "kit/base/text.h"
#include "kit/ui/theme.h"

enum { FADE_TICKS = 12, STAY_TICKS = 60, TICKS_PER_LETTER = 3, PADDING = 14, HEIGHT = 30 };

void ui_toast_show(ui_toast_t *toast, const char *text)
{
    text_format(toast->text, sizeof toast->text, "%s", text);
    toast->age_ticks = 0;
    toast->life_ticks =
        (uint16_t)(2 * FADE_TICKS + STAY_TICKS + TICKS_PER_LETTER * strlen(toast->text));
}

void ui_toast_update(ui_toast_t *toast)
{
    if (toast->age_ticks < toast->life_ticks) {
        toast->age_ticks++;
    }
}

void ui_toast_draw(const ui_toast_t *toast, gfx_t *gfx, rect_t area)
{
    if (toast->age_ticks == toast->life_ticks) {
        return;
    }
    const int from_an_end = int_min(toast->age_ticks + 1, toast->life_ticks - toast->age_ticks);
    const int alpha = ease(EASE_OUT, 0, ALPHA_OPAQUE, from_an_end, FADE_TICKS);
    const bool fits = font_text_width(&font_bold, toast->text) + 2 * PADDING <= area.width;
    const font_t *font = fits ? &font_bold : &font_small;
    const int width = int_min(font_text_width(font, toast->text) + 2 * PADDING, area.width);
    const rect_t pill = rect_centred(area, width, HEIGHT);

    gfx_round_rect(gfx, pill, HEIGHT / 2, color_alpha(UI_NIGHT, alpha * 15 / 16));
    gfx_outline(gfx, pill, HEIGHT / 2, 1, color_alpha(UI_ACCENT, alpha));
    gfx_label(gfx, font, rect_inset(pill, UI_GAP), ALIGN_CENTRE, color_alpha(UI_TEXT, alpha),
              toast->text);
}
