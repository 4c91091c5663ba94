/* theme.h - the colours, sizes, surfaces and sounds that the console and its games share. */
#ifndef KIT_UI_THEME_H
#define KIT_UI_THEME_H

#include "kit/audio/audio.h"
#include "kit/base/linkage.h"
#include "kit/gfx/gfx.h"

KIT_BEGIN_C

enum {
    UI_NIGHT = COLOR(0x0B1020), /* the background */
    UI_DUSK = COLOR(0x182244),
    UI_PANEL = COLOR(0x1C2748),
    UI_CONTROL = COLOR(0x2E3D6B),
    UI_EDGE = COLOR(0x44578F),
    UI_TEXT = COLOR(0xF4F6FF),
    UI_TEXT_DIM = COLOR(0x9FADD6),
    UI_ACCENT = COLOR(0xFFB833), /* the main action, and values */
    UI_FOCUS = COLOR(0x5FE0FF),  /* where the stick is */
    UI_GOOD = COLOR(0x4CD98A),
    UI_BAD = COLOR(0xFF5C6C),
};

enum {
    UI_MARGIN = 10,
    UI_GAP = 6,
    UI_RADIUS = 7,
    UI_BUTTON_HEIGHT = 34, /* also the least that a finger can be trusted to hit */
    UI_HEADER_HEIGHT = 40,
};

extern const sound_t ui_sound_move;
extern const sound_t ui_sound_choose;
extern const sound_t ui_sound_back;
extern const sound_t ui_sound_refuse;

/* The background of every menu screen, with a heading unless that is NULL. */
void ui_draw_page(gfx_t *gfx, const char *heading);
/* The part of such a page that is under its heading and inside its margins. */
rect_t ui_page_body(rect_t screen);

void ui_draw_panel(gfx_t *gfx, rect_t rect);
/* Dims all that is drawn so far and covers its controls, for a panel on top. */
void ui_draw_scrim(gfx_t *gfx);
void ui_draw_progress(gfx_t *gfx, rect_t rect, uint32_t done, uint32_t total);

KIT_END_C

#endif
