/* screen_reader.h - the screen as words and controls, for scripts, the shell and the web page. */
#ifndef CONSOLE_SCREEN_READER_H
#define CONSOLE_SCREEN_READER_H

#include "kit/base/rect.h"
#include "kit/base/text.h"
#include "kit/gfx/listener.h"

typedef struct console console_t;

enum { SCREEN_LABEL_BYTES = 96 };

/* Rectangles are as the hands see them: the settings that turn or mirror input are undone. */
typedef struct {
    bool found, has_focus;
    bool is_too_soon;        /* to choose the control that was found */
    bool is_on_another_page; /* of the launcher, which "More" turns to */
    rect_t control, focus;
    char focus_label[SCREEN_LABEL_BYTES]; /* for a screen reader to speak */
} screen_search_t;

/* Tells `listener` of all that is on the screen. Its rectangles are as drawn. */
void screen_listen(console_t *console, const gfx_listener_t *listener);
rect_t screen_rect_for_hands(const console_t *console, rect_t drawn);
/* Whether the screen is so new that choosing this control would do nothing (kit/input/guard.h). */
bool screen_is_too_soon_for(const console_t *console, rect_t drawn);

/* Every piece of text, a line each. */
void screen_read_words(console_t *console, const text_sink_t *out);

/* The first uncovered control with this label, and the one that has the focus. */
screen_search_t screen_find(console_t *console, const char *label);

/* The CRC-32 of the panel's pixels (low byte first), repainted from the display list. */
uint32_t screen_hash(const console_t *console);

#endif
