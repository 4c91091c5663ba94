#include "games/chess/notation/pgn_tag.h"

#include <string.h>

#include "games/chess/notation/pgn_moves.h"
#include "games/chess/rules/fen.h"
#include "kit/base/maths.h"

enum { NAME_BYTES = 12, DELETE = 0x7F };

/* The plain one is first: each loop over these ends early. */
static const char *const quotes[] = {"\"", "“", "”", "„", "'", "‘", "’", "«", "»"};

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
        "event", "site", "date", "round", "white", "black", "result", "fen", "setup", "variant"};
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

bool chess_pgn_tag_is_exact(const char *text)
{
    const size_t length = name_length(text);

    return length > 0 && text[length] == ' ' && text[length + 1] == '"' &&
           text[strlen(text) - 1] == '"';
}

/* Copies the name, and returns the value with its quotes and escapes removed in place. */
static char *split(char *text, char name[PGN_TAG_NAME_BYTES + 1])
{
    int kept = 0;

    for (text += count_spaces(text); is_name_character(*text); text++) {
        if (kept < PGN_TAG_NAME_BYTES) {
            name[kept++] = *text == '-' ? '_' : *text;
        }
    }
    name[kept] = '\0';
    text += count_spaces(text);

    char *value = text + quote_length(text);
    const size_t length = trim_end(value, strlen(value), value != text);
    char *out = value;

    for (size_t i = 0; i < length; i++) {
        i += value[i] == '\\' && i + 1 < length && (value[i + 1] == '"' || value[i + 1] == '\\');
        *out++ = (uint8_t)value[i] < ' ' || value[i] == DELETE ? ' ' : value[i];
    }
    *out = '\0';
    return value + count_spaces(value);
}

static bool is_standard_variant(const char *name)
{
    static const char *const names[] = {"",       "?",         "standard",      "chess",
                                        "normal", "classical", "from position", "fromposition"};

    for (int i = 0; i < COUNT_OF(names); i++) {
        if (text_equal(name, names[i])) {
            return true;
        }
    }
    return false;
}

void chess_pgn_tag_apply(chess_reader_t *reader, pgn_tag_t tag, char *text)
{
    chess_record_t *record = &reader->record;
    const bool was_too_long = strlen(text) + TEXT_UTF8_BYTES_MAX >= CHESS_READ_TOKEN_BYTES;
    char name[PGN_TAG_NAME_BYTES + 1];
    char *value = split(text, name);

    record->tags.is_cut |= was_too_long;
    reader->game.needs_fen |= tag == PGN_TAG_SETUP && value[0] == '1';
    if (pgn_checks_moves(reader) && strstr(value, "[FEN \"") != NULL) {
        chess_pgn_fail(reader, reader->line, name, "is not closed before the FEN tag");
    }
    if (tag == PGN_TAG_OTHER || tag == PGN_TAG_VARIANT) {
        chess_tags_set(&record->tags, name, value);
    }
    if (tag < PGN_TAG_RESULT && value[strspn(value, "?.")] != '\0') {
        chess_tags_set(&record->tags, chess_roster_tags[tag], value);
    } else if (tag == PGN_TAG_RESULT) {
        record->tags.result = chess_pgn_word_read(value).result;
    } else if (tag == PGN_TAG_FEN && value[0] != '\0' && pgn_checks_moves(reader)) {
        const chess_position_error_t error = chess_fen_parse(&record->start, value, NULL);
        if (error != CHESS_POSITION_OK) {
            chess_pgn_fail(reader, reader->line, "", chess_position_error_text(error));
        }
        record->end = record->start;
    } else if (tag == PGN_TAG_VARIANT && !is_standard_variant(value)) {
        reader->game.has_failed = false; /* this explains any fault in the FEN */
        chess_pgn_fail(reader, reader->line, value,
                       "is another variant; only standard chess is read");
    }
}
