#include "console/words.h"

#include <string.h>

static const char blanks[] = " \t";

bool words_next(const char **line, char word[WORD_BYTES])
{
    const char *start = *line + strspn(*line, blanks);
    const size_t length = strcspn(start, blanks);

    text_format(word, WORD_BYTES, "%.*s", (int)length, start);
    *line = start + length + strspn(start + length, blanks);
    return length > 0;
}

bool words_number(const char **line, int64_t min, int64_t max, int64_t *out)
{
    char word[WORD_BYTES];
    return words_next(line, word) && text_to_number(word, min, max, out);
}

/* The length of the quotation mark at `text`, or 0. Word processors turn " into the curly ones. */
static size_t mark_length(const char *text)
{
    if (strncmp(text, "\xE2\x80\x9C", 3) == 0 || strncmp(text, "\xE2\x80\x9D", 3) == 0) {
        return 3;
    }
    return *text == '"';
}

static bool is_escape(const char *text)
{
    return text[0] == '\\' && (text[1] == '"' || text[1] == '\\');
}

const char *words_text(const char *line, char *out, size_t capacity)
{
    const bool quoted = mark_length(line) > 0;
    size_t length = 0;

    for (line += mark_length(line); *line != '\0' && !(quoted && mark_length(line)); line++) {
        if (length + 1 == capacity) {
            return "the text is too long";
        }
        line += quoted && is_escape(line);
        out[length++] = *line;
    }
    out[length] = '\0';
    if (quoted && *line == '\0') {
        return "the closing quotation mark is missing";
    }
    if (line[mark_length(line)] != '\0') {
        return "something follows the closing quotation mark";
    }
    return length == 0 ? "the text is missing" : NULL;
}

bool words_quote(const text_sink_t *out, const char *text)
{
    text_print(out, "\"");
    for (; *text != '\0' && *text != '\n' && *text != '\r' && mark_length(text) <= 1; text++) {
        text_print(out, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
    }
    text_print(out, "\"");
    return *text == '\0';
}

char *words_trim(char *line)
{
    char *const start = line + strspn(line, blanks);
    char *end = start;
    bool quoted = false, has_quotation = false;

    for (; *end != '\0'; end++) {
        if (*end == '#' && !quoted &&
            (has_quotation || end == start || strchr(blanks, end[-1]) != NULL)) {
            break;
        }
        quoted = quoted != (mark_length(end) > 0);
        has_quotation = has_quotation || quoted;
        end += quoted && is_escape(end);
    }
    while (end > start && strchr(blanks, end[-1]) != NULL) {
        end--;
    }
    *end = '\0';
    return start;
}
