#include "games/chess/notation/san.h"

#include <string.h>

#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"

enum { ANY = -1, CORE_BYTES = 8 };

/* What a text says about a move. */
typedef struct {
    chess_type_t type; /* CHESS_NO_TYPE if no letter names the piece */
    int from_file;
    int from_rank;
    int to;
    chess_type_t promotion;
    int castle_step; /* the king's, in files, or 0 */
} pattern_t;

static char type_letter(chess_type_t type)
{
    return chess_piece_letter(chess_piece(CHESS_WHITE, type));
}

/* Only twins that can legally make the move count, so a pinned one does not. */
static char *write_origin(char *out, const chess_position_t *position, chess_move_t move)
{
    const int from = chess_move_from(move);
    const chess_type_t type = chess_piece_type(position->board[from]);
    bitboard_t twins = chess_pieces(position, position->side, type) & ~bitboard_of(from);
    bool has_rival = false;
    bool shares_file = false;
    bool shares_rank = false;
    char name[2];

    while (twins != 0) {
        const int twin = bitboard_pop(&twins);
        if (chess_find_move(position, twin, chess_move_to(move), CHESS_NO_TYPE) != CHESS_NO_MOVE) {
            has_rival = true;
            shares_file |= chess_file(twin) == chess_file(from);
            shares_rank |= chess_rank(twin) == chess_rank(from);
        }
    }
    chess_square_write(from, name);
    if (has_rival && (!shares_file || shares_rank)) {
        *out++ = name[0];
    }
    if (shares_file) {
        *out++ = name[1];
    }
    return out;
}

static char *write_piece_move(char *out, const chess_position_t *position, chess_move_t move)
{
    const int from = chess_move_from(move);
    const chess_type_t type = chess_piece_type(position->board[from]);

    if (type != CHESS_PAWN) {
        *out++ = type_letter(type);
        out = write_origin(out, position, move);
    }
    if (chess_is_capture(position, move)) {
        if (type == CHESS_PAWN) {
            *out++ = (char)('a' + chess_file(from));
        }
        *out++ = 'x';
    }
    chess_square_write(chess_move_to(move), out);
    out += 2;
    if (chess_move_promotion(move) != CHESS_NO_TYPE) {
        *out++ = '=';
        *out++ = type_letter(chess_move_promotion(move));
    }
    return out;
}

const char *chess_san_write(const chess_position_t *position, chess_move_t move,
                            char out[CHESS_SAN_SIZE])
{
    chess_position_t after = *position;
    char *end = out;

    if (chess_move_kind(move) == CHESS_MOVE_CASTLE) {
        const char *text = chess_move_to(move) > chess_move_from(move) ? "O-O" : "O-O-O";
        while (*text != '\0') {
            *end++ = *text++;
        }
    } else {
        end = write_piece_move(out, position, move);
    }
    chess_play(&after, move);
    if (chess_in_check(&after)) {
        chess_move_t replies[CHESS_MAX_MOVES];
        *end++ = chess_legal_moves(&after, replies) == 0 ? '#' : '+';
    }
    *end = '\0';
    return out;
}

static char lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

static bool is_file(char letter)
{
    return lower(letter) >= 'a' && lower(letter) <= 'h';
}

static bool is_rank(char digit)
{
    return digit >= '1' && digit <= '8';
}

/* Copies the letters and digits that tell moves apart. Returns their number, or 0 if too many. */
static int keep_core(const char *text, char core[CORE_BYTES])
{
    int length = 0;

    for (; *text != '\0'; text++) {
        if (strchr("xX:-=/+#!?.", *text) == NULL) {
            if (length == CORE_BYTES) {
                return 0;
            }
            core[length++] = *text;
        }
    }
    const bool says_en_passant = length > 2 && memcmp(core + length - 2, "ep", 2) == 0;
    return says_en_passant ? length - 2 : length;
}

static bool read_castling(const char *core, int length, pattern_t *pattern)
{
    for (int i = 0; i < length; i++) {
        if (lower(core[i]) != 'o' && core[i] != '0') {
            return false;
        }
    }
    pattern->castle_step = length == 2 ? 2 : -2;
    return length <= 3;
}

/* Reads from the end, where the parts are certain: [piece] [file] [rank] square [promotion]. */
static bool read_pattern(const char *text, pattern_t *pattern)
{
    char core[CORE_BYTES];
    int length = keep_core(text, core);

    *pattern = (pattern_t){.from_file = ANY, .from_rank = ANY};
    if (length < 2 || lower(core[0]) == 'o' || core[0] == '0') {
        return length >= 2 && read_castling(core, length, pattern);
    }
    pattern->promotion = chess_piece_type(chess_piece_from_letter(core[length - 1]));
    length -= pattern->promotion != CHESS_NO_TYPE;
    if (length < 2 || !is_file(core[length - 2]) || !is_rank(core[length - 1])) {
        return false;
    }
    pattern->to = chess_square(lower(core[length - 2]) - 'a', core[length - 1] - '1');
    length -= 2;
    if (length > 0 && is_rank(core[length - 1])) {
        pattern->from_rank = core[--length] - '1';
    }
    const bool only_bishop = length == 1 && core[0] == 'B';
    if (length > 0 && is_file(core[length - 1]) && !only_bishop) {
        pattern->from_file = lower(core[--length]) - 'a';
    }
    if (length == 1) {
        pattern->type = chess_piece_type(chess_piece_from_letter(core[0]));
        return pattern->type != CHESS_NO_TYPE;
    }
    return length == 0;
}

static chess_san_error_t find_castling(const chess_position_t *position, int step,
                                       chess_move_t *move)
{
    const int king = chess_square_for(position->side, chess_square_parse("e1"));

    *move = chess_move(king, king + step, CHESS_MOVE_CASTLE);
    return chess_is_legal(position, *move) ? CHESS_SAN_OK : CHESS_SAN_ILLEGAL;
}

static chess_san_error_t find_match(const chess_position_t *position, pattern_t pattern,
                                    chess_move_t *move)
{
    const bool names_square = pattern.from_file != ANY && pattern.from_rank != ANY;
    const chess_type_t type = pattern.type != CHESS_NO_TYPE ? pattern.type : CHESS_PAWN;
    bitboard_t pieces = pattern.type == CHESS_NO_TYPE && names_square
                            ? position->by_colour[position->side]
                            : chess_pieces(position, position->side, type);
    int matches = 0;

    if (type == CHESS_PAWN && pattern.from_file == ANY) {
        pattern.from_file = chess_file(pattern.to);
    }
    while (pieces != 0) {
        const int from = bitboard_pop(&pieces);
        if ((pattern.from_file != ANY && pattern.from_file != chess_file(from)) ||
            (pattern.from_rank != ANY && pattern.from_rank != chess_rank(from))) {
            continue;
        }
        const chess_move_t found = chess_find_move(position, from, pattern.to, pattern.promotion);
        /* "Kg1" is a step of the king, never castling; "Ke1g1" can only be castling. */
        if (found != CHESS_NO_MOVE &&
            (names_square || chess_move_kind(found) != CHESS_MOVE_CASTLE)) {
            *move = found;
            matches++;
        }
    }
    return matches == 1 ? CHESS_SAN_OK : (matches == 0 ? CHESS_SAN_ILLEGAL : CHESS_SAN_AMBIGUOUS);
}

/* Typed in the wrong case, B is a file ("B2B4") and b is a bishop ("be2"). */
static bool swap_bishop_and_file(const char *text, pattern_t *pattern)
{
    const int file_b = 'b' - 'a';

    if (text[0] == 'B' && pattern->from_file == ANY && pattern->from_rank != ANY &&
        strpbrk(text, "abcdefghx") == NULL) {
        pattern->type = CHESS_NO_TYPE;
        pattern->from_file = file_b;
        return true;
    }
    if (text[0] == 'b' && pattern->from_file == file_b && pattern->from_rank == ANY) {
        pattern->type = CHESS_BISHOP;
        pattern->from_file = ANY;
        return true;
    }
    return false;
}

chess_san_error_t chess_san_parse(const chess_position_t *position, const char *text,
                                  chess_move_t *move)
{
    pattern_t pattern;
    chess_move_t promotion;

    if (!read_pattern(text, &pattern)) {
        return CHESS_SAN_NOT_A_MOVE;
    }
    if (pattern.castle_step != 0) {
        return find_castling(position, pattern.castle_step, move);
    }
    const chess_san_error_t error = find_match(position, pattern, move);
    if (error != CHESS_SAN_ILLEGAL) {
        return error;
    }
    pattern_t promoting = pattern;
    promoting.promotion = CHESS_QUEEN;
    if (pattern.promotion == CHESS_NO_TYPE &&
        find_match(position, promoting, &promotion) == CHESS_SAN_OK) {
        return CHESS_SAN_NO_PROMOTION;
    }
    return swap_bishop_and_file(text, &pattern) ? find_match(position, pattern, move) : error;
}

bool chess_san_looks_like_move(const char *text)
{
    pattern_t pattern;
    return read_pattern(text, &pattern);
}
