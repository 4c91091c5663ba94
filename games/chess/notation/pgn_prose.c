#include "games/chess/notation/pgn_prose.h"

#include <string.h>

#include "games/chess/notation/languages.h"
#include "games/chess/notation/san.h"
#include "kit/base/maths.h"
#include "kit/base/text.h"

bool chess_pgn_is_move(const pgn_word_t *word)
{
    return word->kind == PGN_WORD_OTHER && chess_looks_like_move(word->text);
}

/* Among other text, "A1" or "B2" is more likely the name of a board or a group. */
bool chess_pgn_is_plainly_move(const char *text)
{
    return strpbrk(text, "abcdefgh") != NULL && chess_looks_like_move(text);
}

/* A mistyped move nearly always keeps its digit; a word of prose has none. An opening's code, such
 * as C50, counts as prose. */
bool chess_pgn_is_prose(const pgn_word_t *word)
{
    const char *text = word->text;
    const bool is_code = text[0] >= 'A' && text[0] <= 'E' && strspn(text + 1, "0123456789") == 2;

    return word->kind == PGN_WORD_OTHER && (is_code || strpbrk(text, "0123456789") == NULL) &&
           !chess_san_read(text, &(chess_san_t){0});
}

bool chess_pgn_is_label(const char *text)
{
    return text[0] != '\0' && text[strlen(text) - 1] == ':';
}

bool chess_pgn_is_introduction(const char *text)
{
    static const char *const words[] = {"fen", "fen:", "position", "startpos", "moves", "moves:"};

    for (int i = 0; i < COUNT_OF(words); i++) {
        if (text_equal(text, words[i])) {
            return true;
        }
    }
    return false;
}

/* The operations of EPD change nothing, but moves would. Its comments are named c0 to c9. */
bool chess_pgn_begins_with_moves(const char *text)
{
    char word[2 * CHESS_SAN_SIZE];

    text_format(word, sizeof word, "%.*s", (int)strcspn(text, " ;"), text);
    return text_equal(word, "moves") || text_equal(word, "moves:") ||
           (word[0] >= '0' && word[0] <= '9') ||
           (chess_pgn_is_plainly_move(word) && !(word[0] == 'c' && word[2] == '\0'));
}

/* After a FEN that seemed whole, this shows that a line's end or a comma has cut it short. */
bool chess_pgn_begins_with_castling(const char *text)
{
    text += strspn(text, " ;");
    const size_t length = strspn(text, "KQkq");
    return length > 0 && length == strcspn(text, " ;");
}
