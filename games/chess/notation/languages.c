#include "games/chess/notation/languages.h"

#include <string.h>

enum { ENGLISH, CAPITAL_FILES, LETTERED_PAWNS = CHESS_LANGUAGES - 1 };

/* English wins wherever it fits, and pawns with a letter only where nothing else does. */
static const char letters[CHESS_LANGUAGES][sizeof "KQRBNP"] = {
    [ENGLISH] = "KQRBN",
    [CAPITAL_FILES] = "KQRBN", /* "Exd5", as a phone or a word processor makes it */
    "KDTLS",                   /* German and Scandinavian */
    "RDTFC",                   /* French */
    "RDTAC",                   /* Spanish and Italian */
    "RDTBC",                   /* Portuguese */
    "KDTLP",                   /* Dutch */
    "KHWGS",                   /* Polish */
    "KDVSJ",                   /* Czech and Slovak */
    "KVBFH",                   /* Hungarian */
    [LETTERED_PAWNS] = "KQRBNP",
};

static bool is_small(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

static bool is_english(int language)
{
    return language <= CAPITAL_FILES || language == LETTERED_PAWNS;
}

/* The English letter for `letter`, or 0. */
static char english_for(int language, char letter)
{
    const char capital = is_small(letter) ? (char)(letter - 'a' + 'A') : letter;
    const char *found = letter != '\0' ? strchr(letters[language], capital) : NULL;

    return found != NULL ? letters[LETTERED_PAWNS][found - letters[language]] : '\0';
}

static chess_san_t with_lead_as_file(chess_san_t san)
{
    san.from_file = (int8_t)(san.lead - 'A');
    san.lead = '\0';
    return san;
}

/* Returns false if the language has no such letters. */
static bool translate(int language, chess_san_t *san)
{
    const char promotion = english_for(language, san->promotion);
    const char lead = english_for(language, san->lead);

    /* People who write in any language promote to a Q. */
    san->promotion = promotion != '\0' ? promotion : san->promotion;
    if (san->lead == '\0' || (lead != '\0' && (is_english(language) || !is_small(san->lead)))) {
        san->lead = lead;
        return true;
    }
    if (language == ENGLISH || !is_english(language) || san->lead > 'H' ||
        san->from_file != CHESS_SAN_ANY) {
        return false;
    }
    *san = with_lead_as_file(*san);
    return true;
}

static bool is_capital_file(char letter)
{
    return letter >= 'A' && letter <= 'H';
}

/* Where the case of letters tells nothing, a B is a file or a bishop, and likewise a French C. */
static chess_san_error_t find_in_either_case(const chess_languages_t *languages,
                                             const chess_position_t *position, chess_san_t san,
                                             const char *text, chess_move_t *move)
{
    const chess_san_error_t error = chess_san_find(position, san, move);
    chess_move_t other;

    if (san.lead != '\0' && is_capital_file(text[0]) && san.from_file == CHESS_SAN_ANY &&
        (languages->has_capital_pawns || strpbrk(text, "abcdefghx") == NULL)) {
        san.lead = text[0];
        san = with_lead_as_file(san);
    } else if (languages->has_small_pieces && san.lead == '\0' && san.from_file == 'b' - 'a' &&
               san.from_rank == CHESS_SAN_ANY && san.to_rank != CHESS_SAN_ANY) {
        san.lead = 'B';
        san.from_file = CHESS_SAN_ANY;
    } else {
        return error;
    }
    if (chess_san_find(position, san, &other) != CHESS_SAN_OK) {
        return error;
    }
    if (error == CHESS_SAN_OK) {
        return other == *move ? CHESS_SAN_OK : CHESS_SAN_AMBIGUOUS;
    }
    *move = other;
    return error == CHESS_SAN_ILLEGAL ? CHESS_SAN_OK : error;
}

void chess_languages_begin(chess_languages_t *languages, const chess_position_t *start)
{
    languages->alive = (1u << CHESS_LANGUAGES) - 1;
    languages->has_other_letter = languages->has_small_pieces = languages->has_capital_pawns =
        false;
    languages->other_count = 0;
    for (int language = 0; language < CHESS_LANGUAGES; language++) {
        languages->positions[language] = *start;
    }
}

/* The answer for the last language, which is nearly always that for the next as well. */
typedef struct {
    uint64_t key;
    chess_san_t san;
    chess_san_error_t error;
    chess_move_t move;
} answer_t;

static chess_san_error_t find_in(const chess_languages_t *languages, int language, chess_san_t san,
                                 const char *text, answer_t *answer)
{
    const chess_position_t *position = &languages->positions[language];

    if (!translate(language, &san)) {
        return CHESS_SAN_NOT_A_MOVE;
    }
    if (answer->key != position->key || memcmp(&answer->san, &san, sizeof san) != 0) {
        *answer = (answer_t){.key = position->key, .san = san};
        answer->error = find_in_either_case(languages, position, san, text, &answer->move);
    }
    return answer->error;
}

/* Returns false if there is no room to note a move of the language's own. */
static bool note_move(chess_languages_t *languages, int language, chess_record_t *record,
                      chess_move_t move)
{
    chess_move_t *shared = &record->moves[record->move_count];

    if (*shared != CHESS_NO_MOVE && *shared != move) {
        if (languages->other_count == CHESS_OTHER_MOVES_MAX) {
            return false;
        }
        languages->others[languages->other_count++] =
            (chess_other_move_t){(uint16_t)record->move_count, (uint16_t)language, move};
    }
    chess_play(&languages->positions[language], move);
    if (*shared == CHESS_NO_MOVE) {
        *shared = move;
        record->end = languages->positions[language];
    }
    return true;
}

static bool is_other_letter(char letter)
{
    return letter != '\0' && english_for(ENGLISH, letter) == '\0';
}

chess_san_error_t chess_languages_play(chess_languages_t *languages, chess_record_t *record,
                                       const char *text, bool is_figurine)
{
    const unsigned before = languages->alive;
    chess_san_error_t fault = CHESS_SAN_NOT_A_MOVE;
    answer_t answer = {0};
    chess_san_t san;
    const bool is_move = chess_san_read(text, &san);

    languages->alive = 0;
    languages->has_other_letter |=
        is_move && (is_other_letter(san.lead) || is_other_letter(san.promotion));
    languages->has_small_pieces |= is_small(san.lead);
    languages->has_capital_pawns |= is_move && san.lead == '\0' && is_capital_file(text[0]);
    record->moves[record->move_count] = CHESS_NO_MOVE;
    for (int language = 0; is_move && before >> language != 0; language++) {
        if ((before >> language & 1) && (is_english(language) || !is_figurine)) {
            const chess_san_error_t error = find_in(languages, language, san, text, &answer);
            if (error == CHESS_SAN_OK) {
                languages->alive |= (unsigned)note_move(languages, language, record, answer.move)
                                    << language;
            } else if (fault == CHESS_SAN_NOT_A_MOVE) {
                fault = error;
            }
        }
    }
    record->move_count += languages->alive != 0;

    const bool ends_english = (before & ~languages->alive) >> ENGLISH & 1;
    return ends_english || (languages->alive == 0 && languages->has_other_letter) ? fault
                                                                                  : CHESS_SAN_OK;
}

static chess_move_t move_in(const chess_languages_t *languages, int language,
                            const chess_record_t *record, int ply)
{
    for (int i = 0; i < languages->other_count; i++) {
        if (languages->others[i].ply == ply && languages->others[i].language == language) {
            return languages->others[i].move;
        }
    }
    return record->moves[ply];
}

chess_reading_t chess_languages_settle(chess_languages_t *languages, chess_record_t *record)
{
    /* Without a letter of another language, it is an English game with a mistake in it. */
    if (languages->alive == 0 ||
        (!(languages->alive >> ENGLISH & 1) && !languages->has_other_letter)) {
        return CHESS_READING_NONE;
    }
    const int first = __builtin_ctz(languages->alive);

    for (int i = 0; i < languages->other_count; i++) {
        const int ply = languages->others[i].ply;
        const chess_move_t move = move_in(languages, first, record, ply);

        for (int rival = first + 1; first != ENGLISH && rival < LETTERED_PAWNS; rival++) {
            if ((languages->alive >> rival & 1) && move_in(languages, rival, record, ply) != move) {
                return CHESS_READING_SEVERAL;
            }
        }
    }
    for (int i = 0; i < languages->other_count; i++) {
        if (languages->others[i].language == first) {
            record->moves[languages->others[i].ply] = languages->others[i].move;
        }
    }
    record->end = languages->positions[first];
    return CHESS_READING_SURE;
}

bool chess_looks_like_move(const char *text)
{
    chess_san_t san;

    if (!chess_san_read(text, &san) || (san.to_rank == CHESS_SAN_ANY && san.castle_step == 0)) {
        return false;
    }
    for (int language = 0; language < CHESS_LANGUAGES; language++) {
        chess_san_t english = san;
        if (translate(language, &english) &&
            (san.promotion == '\0' || english_for(ENGLISH, english.promotion) != '\0')) {
            return true;
        }
    }
    return false;
}
