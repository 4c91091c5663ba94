#include "games/chess/notation/pgn_word.h"

#include <string.h>

#include "kit/base/maths.h"
#include "kit/base/text.h"

enum { FIRST_WIDE_BYTE = 0x80, NUMBER_MAX = 99999 };

/* No replacement is longer than its sign. 'h' stands for a half. */
static const struct {
    char sign[5];
    char ascii[4];
} signs[] = {
    {"♔", "K"},   {"♕", "Q"}, {"♖", "R"}, {"♗", "B"}, {"♘", "N"},     {"♙", ""},      {"♚", "K"},
    {"♛", "Q"},   {"♜", "R"}, {"♝", "B"}, {"♞", "N"}, {"♟", ""},      {"Кр", "K"},    {"Ф", "Q"},
    {"Л", "R"},   {"С", "B"}, {"К", "N"}, {"О", "O"}, {"а", "a"},     {"с", "c"},     {"е", "e"},
    {"х", "x"},   {"‐", "-"}, {"‑", "-"}, {"–", "-"}, {"—", "-"},     {"−", "-"},     {"×", "x"},
    {"…", "..."}, {"½", "h"}, {"†", "+"}, {"‡", "#"}, {"‼", "!"},     {"⁇", "?"},     {"⁈", "?"},
    {"⁉", "!"},   {"±", "="}, {"∓", "="}, {"⩲", "="}, {"⩱", "="},     {"∞", "="},     {"□", "!"},
    {"→", "!"},   {"↑", "!"}, {"⇆", "!"}, {"⨀", "!"}, {"\uFE0E", ""}, {"\uFE0F", ""},
};

static const struct {
    const char *text;
    pgn_result_t result;
} results[] = {
    {"*", PGN_UNFINISHED},  {"1-0", PGN_WHITE_WON}, {"1:0", PGN_WHITE_WON}, {"0-1", PGN_BLACK_WON},
    {"0:1", PGN_BLACK_WON}, {"1/2-1/2", PGN_DRAWN}, {"1/2", PGN_DRAWN},     {"h-h", PGN_DRAWN},
    {"h:h", PGN_DRAWN},     {"0.5-0.5", PGN_DRAWN},
};

/* Only words that cannot stand for a move are passed over: "castles" is not among them. */
static const char remarks[] = " e.p ep n tn ch check white black wins won loses lost by on and the "
                              "game agreed ";
static const char endings[] = " resigns resigned resign resignation mate mates checkmate stalemate "
                              "draw drawn repetition agreement time forfeit forfeits ";

/* Returns whether it met a piece. */
static bool make_ascii(char *text)
{
    char *out = text;
    bool has_piece = false;

    while (*text != '\0') {
        int i = (uint8_t)*text >= FIRST_WIDE_BYTE ? 0 : COUNT_OF(signs);
        while (i < COUNT_OF(signs) && strncmp(text, signs[i].sign, strlen(signs[i].sign)) != 0) {
            i++;
        }
        if (i == COUNT_OF(signs)) {
            *out++ = *text++;
            continue;
        }
        has_piece |= strpbrk(signs[i].ascii, "KQRBN") != NULL;
        text += strlen(signs[i].sign);
        for (const char *ascii = signs[i].ascii; *ascii != '\0'; ascii++) {
            *out++ = *ascii;
        }
    }
    *out = '\0';
    return has_piece;
}

/* A sentence may end with it. */
static bool read_result(const char *text, pgn_word_t *word)
{
    for (int i = 0; i < COUNT_OF(results); i++) {
        const char *result = results[i].text;
        if (text[0] == result[0] && strncmp(text, result, strlen(result)) == 0 &&
            text[strlen(result) + (text[strlen(result)] == '.')] == '\0') {
            word->kind = PGN_WORD_RESULT;
            word->result = results[i].result;
            return true;
        }
    }
    return false;
}

/* Steps over the move number and its dots. Castling with zeros is no number. */
static void read_number(pgn_word_t *word)
{
    if (word->text[0] != '0') {
        for (; *word->text >= '0' && *word->text <= '9'; word->text++) {
            word->number = int_min(word->number * 10 + *word->text - '0', NUMBER_MAX);
        }
    }
    for (; *word->text == '.'; word->text++) {
        word->dots++;
    }
}

static bool is_among(const char *words, const char *text)
{
    char spaced[sizeof " resignation? "];
    size_t length = strlen(text);

    while (length > 0 && strchr(".:!", text[length - 1]) != NULL) {
        length--;
    }
    return text_contains(words, text_format(spaced, sizeof spaced, " %.*s ", (int)length, text));
}

static pgn_word_kind_t kind_of(const char *text)
{
    if (text_equal(text, "--") || text_equal(text, "Z0") || text_equal(text, "0000")) {
        return PGN_WORD_PASS;
    }
    if (text[strspn(text, text[0] == '$' ? "$0123456789" : "!?+#=-/~.")] == '\0') {
        return PGN_WORD_REMARK;
    }
    if (strpbrk(text, "12345678-") != NULL) { /* as in nearly every move */
        return PGN_WORD_OTHER;
    }
    return is_among(remarks, text)   ? PGN_WORD_REMARK
           : is_among(endings, text) ? PGN_WORD_ENDING
                                     : PGN_WORD_OTHER;
}

pgn_word_t chess_pgn_word_read(char *text)
{
    pgn_word_t word = {.kind = PGN_WORD_OTHER, .text = text, .is_figurine = make_ascii(text)};

    if (read_result(text, &word)) {
        return word;
    }
    const char *colon = strchr(text, ':');
    if (colon != NULL && colon[1] == '1' && colon[2] == '.') { /* "Moves:1.e4" */
        word.text = colon + 1;
    }
    read_number(&word);
    if (word.text[0] == '\0') {
        word.kind = word.number > 0 ? PGN_WORD_NUMBER : PGN_WORD_REMARK;
    } else if (!read_result(word.text, &word) && !word.is_figurine) {
        word.kind = kind_of(word.text);
    }
    return word;
}

/* A date, path or web address is not one. */
bool chess_pgn_word_is_fen_board(const char *text, bool strictly)
{
    enum { SLASHES_WITH_ANY_LETTERS = 6, SLASHES_WITH_PIECES = 3 };
    int slashes = 0;

    for (const char *at = text; *at != '\0'; at++) {
        slashes += *at == '/';
    }
    if (text[0] == '/' || strpbrk(text, ".:") != NULL) {
        return false;
    }
    const bool has_pieces =
        slashes >= SLASHES_WITH_PIECES && text[strspn(text, "pnbrqkPNBRQK12345678/")] == '\0';
    return strictly ? has_pieces && slashes >= SLASHES_WITH_ANY_LETTERS
                    : has_pieces || slashes >= SLASHES_WITH_ANY_LETTERS;
}
