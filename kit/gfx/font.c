#include "kit/gfx/font.h"

#include "kit/gfx/font_format.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

static int is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

uint32_t font_read_utf8(const char **text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint32_t first = (uint8_t) * (*text)++;

    if (first < 0x80) {
        return first;
    }
    if (first < 0xC0 || first >= 0xF8) {
        return REPLACEMENT_CHARACTER;
    }
    const int following = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
    uint32_t code = first & (0x3Fu >> following);

    for (int i = 0; i < following; i++) {
        if (!is_continuation(**text)) {
            return REPLACEMENT_CHARACTER;
        }
        code = code << 6 | ((uint8_t) * (*text)++ & 0x3F);
    }
    return code < smallest[following] ? REPLACEMENT_CHARACTER : code;
}

int font_find_glyph(const font_t *font, uint32_t code)
{
    if (code - FONT_FIRST_ASCII < FONT_ASCII_COUNT) {
        return (int)code - FONT_FIRST_ASCII;
    }
    for (int low = 0, high = font->extra_count; low < high;) {
        const int middle = (low + high) / 2;

        if (font->extra_codes[middle] == code) {
            return FONT_ASCII_COUNT + middle;
        }
        if (font->extra_codes[middle] < code) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return -1;
}

int font_read_extra(const font_t *font, const char **text)
{
    const uint32_t code = font_read_utf8(text);
    const int is_blank = code == '\t' || code == '\n' || code == '\r';
    const int number = font_find_glyph(font, is_blank ? ' ' : code);

    return number >= 0 ? number : '?' - FONT_FIRST_ASCII;
}

int font_text_width(const font_t *font, const char *text)
{
    pen_t pen = pen_at(font, text, 0);

    while (*pen.text != '\0') {
        pen_step(&pen);
    }
    return pen_end(&pen);
}

int font_fitting_bytes(const font_t *font, int width, const char *text)
{
    pen_t pen = pen_at(font, text, 0);
    const char *end = text;

    while (*end != '\0' && *end != '\n') {
        pen_step(&pen);
        if (pen_end(&pen) > width) {
            break;
        }
        end = pen.text;
    }
    return (int)(end - text);
}

/* Where to break a line of which only the part before `end` fits. */
static const char *find_break(const char *start, const char *end)
{
    for (const char *space = end; space > start; space--) {
        if (*space == ' ') {
            return space;
        }
    }
    if (end == start) {
        font_read_utf8(&end); /* a line takes one character, however narrow it is */
    }
    return end;
}

int font_take_line(const font_t *font, int width, const char **text)
{
    const char *start = *text;
    const char *end = start + font_fitting_bytes(font, width, start);

    if (*end != '\0' && *end != '\n') {
        end = find_break(start, end);
    }
    const char *next = end;
    while (*next == ' ') {
        next++;
    }
    *text = *next == '\n' ? next + 1 : next;
    while (end > start && end[-1] == ' ') {
        end--;
    }
    return (int)(end - start);
}

int font_paragraph_height(const font_t *font, int width, const char *text)
{
    int height = 0;

    for (; *text != '\0'; height += font->line_height) {
        font_take_line(font, width, &text);
    }
    return height;
}
