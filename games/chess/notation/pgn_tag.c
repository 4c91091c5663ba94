#include "games/chess/notation/pgn_tag.h"

#include <string.h>

#include "kit/base/maths.h"
#include "kit/base/text.h"

enum { NAME_BYTES = 12, FIRST_WIDE_BYTE = 0x80, FIRST_LATIN_LETTER = 0xA0, DELETE = 0x7F };

/* The plain one is first: each loop over these ends early. */
static const char *const quotes[] = {"\"", "“", "”", "„", "'", "\x93", "\x94"};

static bool is_name_character(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '_' || character == '-';
}

static size_t count_spaces(const char *text)
{
    size_t count = 0;
    while (text[count] == ' ' || text[count] == '\t') {
        count++;
    }
    return count;
}

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (is_name_character(text[length])) {
        length++;
    }
    return length;
}

/* The length of the quotation mark that `text` begins with, or 0. */
static size_t quote_length(const char *text)
{
    for (int i = 0; i < COUNT_OF(quotes); i++) {
        if (text[0] == quotes[i][0] && strncmp(text, quotes[i], strlen(quotes[i])) == 0) {
            return strlen(quotes[i]);
        }
    }
    return 0;
}

pgn_tag_t chess_pgn_tag_identify(const char *text)
{
    static const char names[PGN_TAG_OTHER][NAME_BYTES] = {
        "event", "site", "date", "round", "white", "black", "result", "fen", "variant"};
    const char *name = text + count_spaces(text);
    const size_t length = name_length(name);
    const char *value = name + length + count_spaces(name + length);
    char lower[NAME_BYTES] = "";

    for (size_t i = 0; i < length && i < NAME_BYTES - 1; i++) {
        lower[i] = (char)(name[i] | ('a' - 'A'));
    }
    for (int tag = 0; tag < PGN_TAG_OTHER && value[0] != '\0'; tag++) {
        if (lower[0] == names[tag][0] && strcmp(lower, names[tag]) == 0) {
            return (pgn_tag_t)tag;
        }
    }
    return length > 0 && quote_length(value) > 0 ? PGN_TAG_OTHER : PGN_TAG_NONE;
}

/* Returns the length without the closing quotation mark and the spaces after it. */
static size_t trim_end(const char *value, size_t length, bool quoted)
{
    enum { QUOTE_BYTES_MAX = 3 };

    while (length > 0 && (value[length - 1] == ' ' || value[length - 1] == '\t')) {
        length--;
    }
    for (size_t size = QUOTE_BYTES_MAX; size > 0 && quoted; size--) {
        if (size <= length && quote_length(value + length - size) == size) {
            return length - size;
        }
    }
    return length;
}

char *chess_pgn_tag_value(char *text)
{
    text += count_spaces(text);
    text += name_length(text);
    text += count_spaces(text);

    char *value = text + quote_length(text);
    const size_t length = trim_end(value, strlen(value), value != text);
    char *out = value;

    for (size_t i = 0; i < length; i++) {
        i += value[i] == '\\' && i + 1 < length && (value[i + 1] == '"' || value[i + 1] == '\\');
        *out++ = value[i];
    }
    *out = '\0';
    return value + count_spaces(value);
}

/* The length of the UTF-8 character outside ASCII that `text` begins with, or 0 if there is none.
 * The ranges are those of RFC 3629, less the control characters. */
static size_t wide_length(const uint8_t *text)
{
    const uint8_t lead = text[0];
    const size_t length = lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
    const uint8_t low = lead == 0xC2 || lead == 0xE0 ? 0xA0 : (lead == 0xF0 ? 0x90 : 0x80);
    const uint8_t high = lead == 0xED ? 0x9F : (lead == 0xF4 ? 0x8F : 0xBF);

    for (size_t i = 1; i < length; i++) {
        if (text[i] < (i == 1 ? low : 0x80) || text[i] > (i == 1 ? high : 0xBF)) {
            return 0;
        }
    }
    return length;
}

static void copy_clean(char out[PGN_TAG_BYTES], const uint8_t *text)
{
    size_t length = 0;

    while (*text != '\0') {
        const size_t wide = *text < FIRST_WIDE_BYTE ? 0 : wide_length(text);
        const size_t size = wide > 0 ? wide : (*text < FIRST_LATIN_LETTER ? 1 : 2);
        if (length + size >= PGN_TAG_BYTES) {
            break;
        }
        if (wide > 0) {
            memcpy(out + length, text, wide);
        } else if (size == 2) {
            out[length] = (char)(0xC0 | *text >> 6);
            out[length + 1] = (char)(0x80 | (*text & 0x3F));
        } else {
            out[length] = *text < ' ' ? ' ' : (*text < DELETE ? (char)*text : '?');
        }
        length += size;
        text += wide > 0 ? wide : 1;
    }
    out[length] = '\0';
}

void chess_pgn_tag_store(pgn_tags_t *tags, pgn_tag_t tag, const char *value)
{
    char *const fields[] = {tags->event, tags->site,  tags->date,
                            tags->round, tags->white, tags->black};
    const bool is_unknown = value[strspn(value, "?.")] == '\0';

    copy_clean(fields[tag], (const uint8_t *)(is_unknown ? "" : value));
}
