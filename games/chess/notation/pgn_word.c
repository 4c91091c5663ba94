#include "games/chess/notation/pgn_word.h"

#include <string.h>

#include "kit/base/maths.h"
#include "kit/base/text.h"

enum { FIRST_WIDE_BYTE = 0x80, NUMBER_MAX = 99999 };

/* No replacement is longer than its sign. 'h' stands for a half. The lone bytes are Windows-1252.
 */
static const struct {
    char sign[4];
    char ascii[2];
} signs[] = {
    {"♔", "K"},     {"♕", "Q"},     {"♖", "R"},    {"♗", "B"},    {"♘", "N"},    {"♙", "P"},
    {"♚", "K"},     {"♛", "Q"},     {"♜", "R"},    {"♝", "B"},    {"♞", "N"},    {"♟", "P"},
    {"‐", "-"},     {"‑", "-"},     {"–", "-"},    {"—", "-"},    {"−", "-"},    {"×", "x"},
    {"…", "."},     {"½", "h"},     {"†", "+"},    {"‡", "#"},    {"‼", "!"},    {"⁇", "?"},
    {"⁈", "?"},     {"⁉", "!"},     {"±", "="},    {"∓", "="},    {"⩲", "="},    {"⩱", "="},
    {"∞", "="},     {"□", "!"},     {"→", "!"},    {"↑", "!"},    {"⇆", "!"},    {"⨀", "!"},
    {"\uFE0E", ""}, {"\uFE0F", ""}, {"\x96", "-"}, {"\x97", "-"}, {"\xD7", "x"}, {"\x85", "."},
    {"\xBD", "h"},  {"\xB1", "="},
};

static const struct {
    const char *text;
    pgn_result_t result;
} results[] = {
    {"*", PGN_UNFINISHED},  {"1-0", PGN_WHITE_WON}, {"1:0", PGN_WHITE_WON}, {"0-1", PGN_BLACK_WON},
    {"0:1", PGN_BLACK_WON}, {"1/2-1/2", PGN_DRAWN}, {"1/2", PGN_DRAWN},     {"h-h", PGN_DRAWN},
    {"h:h", PGN_DRAWN},     {"0.5-0.5", PGN_DRAWN},
};

static const char *const remarks[] = {"e.p.", "e.p", "ep", "N", "TN", "mate", "checkmate", "check"};

static void make_ascii(char *text)
{
    char *out = text;

    while (*text != '\0') {
        size_t length = 0;
        const char *ascii = "";
        for (int i = 0; (uint8_t)*text >= FIRST_WIDE_BYTE && length == 0 && i < COUNT_OF(signs);
             i++) {
            if (strncmp(text, signs[i].sign, strlen(signs[i].sign)) == 0) {
                length = strlen(signs[i].sign);
                ascii = signs[i].ascii;
            }
        }
        if (length == 0) {
            *out++ = *text++;
        } else if (ascii[0] != '\0') {
            *out++ = ascii[0];
        }
        text += length;
    }
    *out = '\0';
}

static bool read_result(const char *text, pgn_word_t *word)
{
    for (int i = 0; i < COUNT_OF(results); i++) {
        if (text[0] == results[i].text[0] && strcmp(text, results[i].text) == 0) {
            word->kind = PGN_WORD_RESULT;
            word->result = results[i].result;
            return true;
        }
    }
    return false;
}

/* Returns what follows the move number and its dots. Castling with zeros is no number. */
static const char *read_number(const char *text, int *number)
{
    if (text[0] != '0') {
        for (; *text >= '0' && *text <= '9'; text++) {
            *number = int_min(*number * 10 + *text - '0', NUMBER_MAX);
        }
    }
    while (*text == '.') {
        text++;
    }
    return text;
}

static bool is_remark(const char *text)
{
    for (int i = 0; i < COUNT_OF(remarks); i++) {
        if (text[0] == remarks[i][0] && strcmp(text, remarks[i]) == 0) {
            return true;
        }
    }
    const char *marks = text[0] == '$' ? "$0123456789" : "!?+#=-/~.";
    return text[strspn(text, marks)] == '\0';
}

pgn_word_t chess_pgn_word_read(char *text)
{
    pgn_word_t word = {.kind = PGN_WORD_OTHER, .text = text};
    const bool is_figurine = text[0] == "♘"[0] && text[1] == "♘"[1];

    make_ascii(text);
    if (read_result(text, &word)) {
        return word;
    }
    word.text = read_number(text, &word.number);
    if (word.text[0] == '\0') {
        word.kind = word.number > 0 ? PGN_WORD_NUMBER : PGN_WORD_REMARK;
    } else if (text_equal(word.text, "--") || text_equal(word.text, "Z0") ||
               text_equal(word.text, "0000")) {
        word.kind = PGN_WORD_PASS;
    } else if (!read_result(word.text, &word) && !is_figurine && is_remark(word.text)) {
        word.kind = PGN_WORD_REMARK;
    }
    return word;
}

size_t chess_pgn_word_trailing_space(const char *text, size_t length)
{
    static const char spaces[][4] = {"\uFEFF", "\u00A0", "\u2002", "\u2003", "\u2009",
                                     "\u200B", "\u200E", "\u202F", "\u3000"};

    for (int i = 0; i < COUNT_OF(spaces); i++) {
        const size_t size = strlen(spaces[i]);
        if (size <= length && memcmp(text + length - size, spaces[i], size) == 0) {
            return size;
        }
    }
    /* Latin-1's hard space, unless the byte continues a character of UTF-8. */
    return text[length - 1] == '\xA0' &&
           (length == 1 || (uint8_t)text[length - 2] < FIRST_WIDE_BYTE);
}

/* Generous, so that a faulty board gets its message; a date, path or web address is not one. */
bool chess_pgn_word_is_fen_board(const char *text)
{
    enum { SLASHES_WITH_ANY_LETTERS = 6, SLASHES_WITH_PIECES = 3 };
    int slashes = 0;

    for (const char *at = text; *at != '\0'; at++) {
        slashes += *at == '/';
    }
    if (text[0] == '/' || strpbrk(text, ".:") != NULL) {
        return false;
    }
    return slashes >= SLASHES_WITH_ANY_LETTERS ||
           (slashes >= SLASHES_WITH_PIECES && text[strspn(text, "pnbrqkPNBRQK12345678/")] == '\0');
}
