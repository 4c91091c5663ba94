#include "kit/ui/theme.h"

#include <stddef.h>

#include "kit/base/maths.h"

enum { SCRIM_ALPHA = 176 };

static const tone_t move_tones[] = {{WAVE_TRIANGLE, 880, 880, 30, 90, 0}};
static const tone_t choose_tones[] = {{WAVE_TRIANGLE, 784, 784, 45, 140, 110},
                                      {WAVE_TRIANGLE, 1175, 1175, 80, 140, 0}};
static const tone_t back_tones[] = {{WAVE_TRIANGLE, 659, 659, 45, 130, 100},
                                    {WAVE_TRIANGLE, 440, 440, 80, 130, 0}};
static const tone_t refuse_tones[] = {{WAVE_SQUARE, 165, 140, 120, 60, 20}};

const sound_t ui_sound_move = SOUND_OF_TONES(move_tones);
const sound_t ui_sound_choose = SOUND_OF_TONES(choose_tones);
const sound_t ui_sound_back = SOUND_OF_TONES(back_tones);
const sound_t ui_sound_refuse = SOUND_OF_TONES(refuse_tones);

void ui_draw_page(gfx_t *gfx, const char *heading)
{
    const rect_t screen = gfx_screen(gfx);

    gfx_gradient(gfx, screen, UI_DUSK, UI_NIGHT);
    if (heading != NULL) {
        const int left = UI_MARGIN + 11;
        gfx_round_rect(gfx, rect_at(UI_MARGIN, 11, 4, 18), 2, UI_ACCENT);
        gfx_label(gfx, &font_heading,
                  rect_at(left, 0, screen.width - left - UI_MARGIN, UI_HEADER_HEIGHT), ALIGN_LEFT,
                  UI_TEXT, heading);
    }
}

rect_t ui_page_body(rect_t screen)
{
    return rect_at(UI_MARGIN, UI_HEADER_HEIGHT, screen.width - 2 * UI_MARGIN,
                   screen.height - UI_HEADER_HEIGHT - UI_GAP);
}

void ui_draw_panel(gfx_t *gfx, rect_t rect)
{
    gfx_round_rect(gfx, rect, UI_RADIUS + 3, UI_PANEL);
    gfx_outline(gfx, rect, UI_RADIUS + 3, 1, UI_EDGE);
}

void ui_draw_scrim(gfx_t *gfx)
{
    gfx_unclip(gfx);
    gfx_rect(gfx, gfx_screen(gfx), color_alpha(UI_NIGHT, SCRIM_ALPHA));
    gfx_cover_controls(gfx);
}

void ui_draw_progress(gfx_t *gfx, rect_t rect, uint32_t done, uint32_t total)
{
    const int filled = done >= total ? rect.width : (int)((int64_t)done * rect.width / total);

    gfx_round_rect(gfx, rect, rect.height / 2, UI_NIGHT);
    if (filled > 0) {
        rect.width = (int16_t)int_clamp(filled, rect.height, rect.width);
        gfx_round_rect(gfx, rect, rect.height / 2, UI_ACCENT);
    }
}
