#include "games/chess/notation/san.h"

#include <string.h>

#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "kit/base/maths.h"

enum { ANY = CHESS_SAN_ANY, CORE_BYTES = 10 };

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
    return letter >= 'a' && letter <= 'h';
}

static bool is_rank(char digit)
{
    return digit >= '1' && digit <= '8';
}

static bool is_letter(char letter)
{
    return lower(letter) >= 'a' && lower(letter) <= 'z';
}

/* A last N marks a novelty, unless it may be the knight that a pawn becomes. */
static int novelty_length(const char *core, int length)
{
    if (length < 3 || core[length - 1] != 'N') {
        return 0;
    }
    const bool ends_on_back_rank = core[length - 2] == '1' || core[length - 2] == '8';
    const bool may_be_pawn = length == 3 || strchr("KQRBN", core[0]) == NULL ||
                             (length >= 4 && strchr("ABC", core[length - 3]) != NULL);
    return core[length - 2] == 'T' ? 2 : !(ends_on_back_rank && may_be_pawn);
}

/* Copies the letters and digits that tell moves apart. Returns their number, or 0 for no move. */
static int keep_core(const char *text, char core[CORE_BYTES])
{
    int length = 0;

    for (; *text != '\0'; text++) {
        if (strchr("xX:-=/+#!?.", *text) == NULL) {
            if (length == CORE_BYTES) {
                return 0;
            }
            core[length++] = *text;
        } else if (length == 0) {
            return 0; /* "?f3" is what an editor has left of a figurine, and no pawn's move */
        }
    }
    length -= novelty_length(core, length);
    const bool has_remark = length > 3 && (memcmp(core + length - 2, "ep", 2) == 0 ||
                                           memcmp(core + length - 2, "ch", 2) == 0);
    return has_remark ? length - 2 : length;
}

static bool read_castling(const char *core, int length, chess_san_t *san)
{
    for (int i = 0; i < length; i++) {
        if (lower(core[i]) != 'o' && core[i] != '0') {
            return false;
        }
    }
    san->castle_step = length == 2 ? 2 : -2;
    return length <= 3;
}

/* Reads from the end, where the parts are certain: [lead] [file] [rank] square [promotion]. */
bool chess_san_read(const char *text, chess_san_t *san)
{
    char core[CORE_BYTES];
    int length = keep_core(text, core);

    *san = (chess_san_t){.from_file = ANY, .from_rank = ANY, .to_file = ANY, .to_rank = ANY};
    if (length < 2 || lower(core[0]) == 'o' || core[0] == '0') {
        return length >= 2 && read_castling(core, length, san);
    }
    if (length == 2 && is_file(core[0]) && is_file(core[1])) { /* a pawn's capture, as in "ed" */
        san->from_file = (int8_t)(core[0] - 'a');
        san->to_file = (int8_t)(core[1] - 'a');
        return int_abs(san->from_file - san->to_file) == 1;
    }
    if (is_letter(core[length - 1])) {
        san->promotion = core[--length];
    }
    if (length < 2 || !is_file(lower(core[length - 2])) || !is_rank(core[length - 1])) {
        return false;
    }
    san->to_rank = (int8_t)(core[--length] - '1');
    san->to_file = (int8_t)(lower(core[--length]) - 'a');
    if (length > 0 && is_rank(core[length - 1])) {
        san->from_rank = (int8_t)(core[--length] - '1');
    }
    if (length > 0 && is_file(length > 1 ? lower(core[length - 1]) : core[0])) {
        san->from_file = (int8_t)(lower(core[--length]) - 'a');
    }
    san->lead = length == 1 ? core[0] : '\0';
    return length == 0 || (length == 1 && is_letter(core[0]));
}

static chess_san_error_t find_castling(const chess_position_t *position, int step,
                                       chess_move_t *move)
{
    const int king = chess_square_for(position->side, chess_square_parse("e1"));

    *move = chess_move(king, king + step, CHESS_MOVE_CASTLE);
    return chess_is_legal(position, *move) ? CHESS_SAN_OK : CHESS_SAN_ILLEGAL;
}

static chess_type_t type_of(char letter)
{
    return chess_piece_type(chess_piece_from_letter(letter));
}

/* Some programs write castling as the king's move to its rook. */
static int castling_step(const chess_position_t *position, chess_san_t san)
{
    const int home_rank = chess_rank(chess_square_for(position->side, 0));
    const bool is_kings = (san.lead == '\0' || type_of(san.lead) == CHESS_KING) &&
                          san.from_file == 'e' - 'a' && san.from_rank == home_rank &&
                          position->king[position->side] == chess_square(san.from_file, home_rank);

    if (!is_kings || san.to_rank != home_rank || san.promotion != '\0') {
        return san.castle_step;
    }
    return san.to_file >= 'g' - 'a' ? 2 : san.to_file == 'c' - 'a' || san.to_file == 0 ? -2 : 0;
}

static chess_san_error_t find_match(const chess_position_t *position, chess_san_t san,
                                    chess_move_t *move)
{
    const chess_type_t type = san.lead != '\0' ? type_of(san.lead) : CHESS_PAWN;
    const int forward = position->side == CHESS_WHITE ? 1 : -1;
    bitboard_t pieces = san.lead == '\0' && san.from_file != ANY && san.from_rank != ANY
                            ? position->by_colour[position->side]
                            : chess_pieces(position, position->side, type);
    int matches = 0;

    if (type == CHESS_PAWN && san.from_file == san.to_file && san.from_rank == ANY) {
        return CHESS_SAN_ILLEGAL; /* "cc3" is no way to write c3 */
    }
    if (type == CHESS_PAWN && san.from_file == ANY) {
        san.from_file = san.to_file;
    }
    while (pieces != 0) {
        const int from = bitboard_pop(&pieces);
        if ((san.from_file != ANY && san.from_file != chess_file(from)) ||
            (san.from_rank != ANY && san.from_rank != chess_rank(from))) {
            continue;
        }
        const int to_rank = san.to_rank != ANY ? san.to_rank : chess_rank(from) + forward;
        const chess_move_t found = chess_find_move(
            position, from, chess_square(san.to_file, to_rank), type_of(san.promotion));
        /* "Kg1" is a step of the king, never castling. */
        if (found != CHESS_NO_MOVE && chess_move_kind(found) != CHESS_MOVE_CASTLE) {
            *move = found;
            matches++;
        }
    }
    return matches == 1 ? CHESS_SAN_OK : (matches == 0 ? CHESS_SAN_ILLEGAL : CHESS_SAN_AMBIGUOUS);
}

chess_san_error_t chess_san_find(const chess_position_t *position, chess_san_t san,
                                 chess_move_t *move)
{
    const int step = castling_step(position, san);
    chess_move_t promotion;

    if ((san.lead != '\0' && type_of(san.lead) == CHESS_NO_TYPE) ||
        (san.promotion != '\0' && type_of(san.promotion) == CHESS_NO_TYPE)) {
        return CHESS_SAN_NOT_A_MOVE;
    }
    if (step != 0) {
        return find_castling(position, step, move);
    }
    const chess_san_error_t error = find_match(position, san, move);
    if (error != CHESS_SAN_ILLEGAL) {
        return error;
    }
    chess_san_t promoting = san;
    promoting.promotion = 'Q';
    if (san.promotion == '\0' && find_match(position, promoting, &promotion) == CHESS_SAN_OK) {
        return CHESS_SAN_NO_PROMOTION;
    }
    /* Where no pawn can do it, "be2" is a bishop's move in the wrong case. */
    if (san.lead == '\0' && san.from_file == 'b' - 'a' && san.from_rank == ANY &&
        san.to_rank != ANY) {
        san.lead = 'B';
        san.from_file = ANY;
        return find_match(position, san, move);
    }
    return error;
}

chess_san_error_t chess_san_parse(const chess_position_t *position, const char *text,
                                  chess_move_t *move)
{
    chess_san_t san;

    return chess_san_read(text, &san) ? chess_san_find(position, san, move) : CHESS_SAN_NOT_A_MOVE;
}
