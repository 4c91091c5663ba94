/* Turns the calls that draw text into items, one for each line. */
#include <limits.h>
#include <string.h>

#include "kit/gfx/display_list.h"
#include "kit/gfx/font_format.h"
#include "kit/gfx/gfx.h"

/* One line: the first `length` bytes of `text`, then `ending`. */
typedef struct {
    const char *text;
    int length;
    const char *ending;
} words_t;

static uint32_t text_style(align_t align, color_t color)
{
    return style_of(ITEM_TEXT, color) | (uint32_t)align << STYLE_ALIGN_SHIFT;
}

/* How far along something `width` wide its left end, centre or right end is. */
static int aligned(align_t align, int width)
{
    return align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? width / 2 : width;
}

static bool band_shows(const gfx_t *gfx, int y, int height)
{
    return y <= xy_y(gfx->clip.last) && y + height > xy_y(gfx->clip.first);
}

/* True if there is a listener, and so nothing to draw. */
static bool tell_listener(const gfx_t *gfx, int y, int height, const char *text)
{
    if (gfx->listener == NULL) {
        return false;
    }
    if (gfx->listener->words != NULL && *text != '\0' && band_shows(gfx, y, height)) {
        gfx->listener->words(gfx->listener->context, text);
    }
    return true;
}

static void add_line(gfx_t *gfx, const font_t *font, xy_t origin, align_t align, color_t color,
                     const words_t *words)
{
    /* Accents and tails may reach a little outside the line. */
    if (!band_shows(gfx, xy_y(origin) - font->line_height, 3 * font->line_height)) {
        return;
    }
    const int ending_bytes = (int)strlen(words->ending) + 1;
    char *copy = display_list_reserve_text(gfx, words->length + ending_bytes);
    if (copy == NULL) {
        return;
    }
    memcpy(copy, words->text, (size_t)words->length);
    memcpy(copy + words->length, words->ending, (size_t)ending_bytes);

    pen_t pen = pen_at(font, copy, 0);
    int left = INT16_MAX, top = INT16_MAX, right = 0, bottom = 0;
    while (*pen.text != '\0') {
        pen_step(&pen);
        if (pen.glyph->width > 0) {
            left = int_min(left, pen.x + pen.glyph->left);
            right = int_max(right, pen.x + pen.glyph->left + pen.glyph->width);
            top = int_min(top, pen.glyph->top);
            bottom = int_max(bottom, pen.glyph->top + pen.glyph->height);
        }
    }
    const int x = int_max(xy_x(origin) - aligned(align, pen_end(&pen)), INT16_MIN);
    item_t item = {.style = text_style(align, color),
                   .origin = origin,
                   .extent = xy_of(x, gfx->text_used),
                   .detail.font = font};
    display_list_add(gfx, &item, x + left, xy_y(origin) + top, right - left, bottom - top);
}

/* Draws `text` up to its end, or to `length` bytes if that comes first. */
static inline void draw_line(gfx_t *gfx, const font_t *font, xy_t origin, align_t align,
                             color_t color, const char *text, int length)
{
    if (display_list_expects(gfx, text_style(align, color), origin) &&
        gfx->expected->detail.font == font) {
        const char *old = item_text(gfx->expected, gfx->text);
        int same = 0;

        while (old[same] != '\0' && old[same] == text[same]) {
            same++;
        }
        if (old[same] == '\0' && (same == length || (same < length && text[same] == '\0'))) {
            display_list_repeat(gfx, same + 1);
            return;
        }
    }
    const words_t words = {text, length == INT_MAX ? (int)strlen(text) : length, ""};
    add_line(gfx, font, origin, align, color, &words);
}

void gfx_text(gfx_t *gfx, const font_t *font, int x, int y, align_t align, color_t color,
              const char *text)
{
    if (!tell_listener(gfx, y, font->line_height, text)) {
        draw_line(gfx, font, xy_of(x, y), align, color, text, INT_MAX);
    }
}

void gfx_label(gfx_t *gfx, const font_t *font, rect_t box, align_t align, color_t color,
               const char *text)
{
    const int x = box.x + aligned(align, box.width);
    const int y = box.y + (box.height - font->line_height) / 2;

    if (gfx->listener != NULL || text[font_fitting_bytes(font, box.width, text)] == '\0') {
        gfx_text(gfx, font, x, y, align, color, text);
        return;
    }
    const char *ending = font_find_glyph(font, FONT_ELLIPSIS) >= 0 ? "\xE2\x80\xA6" : "...";
    const int room = box.width - font_text_width(font, ending);
    words_t words = {text, font_fitting_bytes(font, room, text), ending};

    while (words.length > 0 && text[words.length - 1] == ' ') {
        words.length--;
    }
    add_line(gfx, font, xy_of(x, y), align, color, &words);
}

void gfx_paragraph(gfx_t *gfx, const font_t *font, rect_t box, align_t align, color_t color,
                   const char *text)
{
    const int x = box.x + aligned(align, box.width);

    if (gfx->listener != NULL) {
        tell_listener(gfx, box.y, font_paragraph_height(font, box.width, text), text);
        return;
    }
    for (int y = box.y; *text != '\0' && y <= xy_y(gfx->clip.last); y += font->line_height) {
        const char *line = text;
        const int length = font_take_line(font, box.width, &text);

        draw_line(gfx, font, xy_of(x, y), align, color, line, length);
    }
}
