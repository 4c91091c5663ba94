#include "games/chess/rules/fen.h"

#include "games/chess/rules/notation.h"

#include <assert.h>
#include <string.h>

static const char spaces[] = " \t\r\n";
static const char castling_letters[] = "KQkq"; /* in the order of the rights' bits */

typedef struct {
    const char *text;
    size_t length;
} field_t;

const char *chess_position_error_text(chess_position_error_t error)
{
    static const char *const texts[] = {
        [CHESS_POSITION_OK] = "no error",
        [CHESS_POSITION_BAD_PIECE] = "the board holds an unknown piece",
        [CHESS_POSITION_BAD_SHAPE] = "the board is not 8 ranks of 8 squares",
        [CHESS_POSITION_BAD_SIDE] = "the side to move is not w or b",
        [CHESS_POSITION_BAD_CASTLING_FIELD] = "the castling rights are not - or letters of KQkq",
        [CHESS_POSITION_BAD_EN_PASSANT_FIELD] = "the en-passant field is not - or a square",
        [CHESS_POSITION_BAD_COUNTER] = "a move counter is not a number from 0 to 9999",
        [CHESS_POSITION_EXTRA_TEXT] = "other text follows the position",
        [CHESS_POSITION_KING_COUNT] = "each side needs exactly one king",
        [CHESS_POSITION_TOO_MANY_PIECES] = "a side has too many pawns or pieces",
        [CHESS_POSITION_PAWN_ON_BACK_RANK] = "a pawn stands on the first or last rank",
        [CHESS_POSITION_WRONG_SIDE_IN_CHECK] = "the side that is not to move is in check",
        [CHESS_POSITION_TOO_MANY_CHECKS] = "more than two pieces give check",
        [CHESS_POSITION_IMPOSSIBLE_EN_PASSANT] = "no pawn has just passed the en-passant square",
    };
    return texts[error];
}

/* The field after this one; its length is 0 at the end of the text. */
static field_t next_field(field_t field)
{
    const char *start = field.text + field.length;
    start += strspn(start, spaces);
    return (field_t){start, strcspn(start, " \t\r\n;")};
}

static bool is_text(field_t field, const char *text)
{
    return field.length == strlen(text) && memcmp(field.text, text, field.length) == 0;
}

/* Word processors lengthen a dash that stands alone. */
static bool is_blank(field_t field)
{
    return field.length == 0 || is_text(field, "-") || is_text(field, "–") || is_text(field, "—");
}

static chess_position_error_t read_board(chess_setup_t *setup, field_t field)
{
    int file = 0;
    int rank = 7;
    for (size_t i = 0; i < field.length; i++) {
        const char letter = field.text[i];
        const chess_piece_t piece = chess_piece_from_letter(letter);
        if (letter >= '1' && letter <= '9' && file < 8) {
            file += letter - '0';
        } else if (letter == '/' && file == 8 && rank > 0) {
            file = 0;
            rank--;
        } else if (piece != CHESS_EMPTY && file < 8) {
            setup->board[chess_square(file++, rank)] = piece;
        } else {
            const bool known = piece != CHESS_EMPTY || strchr("/0123456789", letter) != NULL;
            return known ? CHESS_POSITION_BAD_SHAPE : CHESS_POSITION_BAD_PIECE;
        }
    }
    return file == 8 && rank == 0 ? CHESS_POSITION_OK : CHESS_POSITION_BAD_SHAPE;
}

static bool read_side(chess_setup_t *setup, field_t field)
{
    setup->side = field.text[0] == 'b' || field.text[0] == 'B' ? CHESS_BLACK : CHESS_WHITE;
    return field.length == 1 && strchr("wWbB", field.text[0]) != NULL;
}

static bool read_castling(chess_setup_t *setup, field_t field)
{
    for (size_t i = 0; i < field.length && !is_blank(field); i++) {
        const char *found = strchr(castling_letters, field.text[i]);
        if (found == NULL) {
            return false;
        }
        setup->castling |= 1u << (found - castling_letters);
    }
    return true;
}

static bool read_en_passant(chess_setup_t *setup, field_t field)
{
    setup->en_passant = field.length == 2 ? chess_square_parse(field.text) : CHESS_NO_SQUARE;
    return setup->en_passant != CHESS_NO_SQUARE || is_blank(field);
}

/* Reads *field and steps past it, unless it is not meant as a number. */
static bool read_counter(uint16_t *counter, field_t *field)
{
    if (field->length == 0 || strchr("-0123456789", field->text[0]) == NULL) {
        return true;
    }
    int value = 0;
    for (size_t i = 0; i < field->length && !is_blank(*field); i++) {
        const int digit = field->text[i] - '0';
        value = value * 10 + digit;
        if (digit < 0 || digit > 9 || value > CHESS_MAX_COUNTER) {
            return false;
        }
    }
    *counter = (uint16_t)value;
    *field = next_field(*field);
    return true;
}

chess_position_error_t chess_fen_parse(chess_position_t *position, const char *text,
                                       const char **rest)
{
    chess_setup_t setup = {0};
    const field_t board = next_field((field_t){text, 0});
    const field_t side = next_field(board);
    const field_t castling = next_field(side);
    const field_t en_passant = next_field(castling);
    field_t tail = next_field(en_passant);

    const chess_position_error_t error = read_board(&setup, board);
    if (error != CHESS_POSITION_OK) {
        return error;
    }
    if (!read_side(&setup, side)) {
        return CHESS_POSITION_BAD_SIDE;
    }
    if (!read_castling(&setup, castling)) {
        return CHESS_POSITION_BAD_CASTLING_FIELD;
    }
    if (!read_en_passant(&setup, en_passant)) {
        return CHESS_POSITION_BAD_EN_PASSANT_FIELD;
    }
    if (!read_counter(&setup.halfmove_clock, &tail) || !read_counter(&setup.move_number, &tail)) {
        return CHESS_POSITION_BAD_COUNTER;
    }
    if (rest != NULL) {
        *rest = tail.text;
    } else if (tail.text[0] != '\0') {
        return CHESS_POSITION_EXTRA_TEXT;
    }
    return chess_position_build(position, &setup);
}

void chess_position_start(chess_position_t *position)
{
    const chess_position_error_t error = chess_fen_parse(position, CHESS_START_FEN, NULL);
    assert(error == CHESS_POSITION_OK);
}

static char *write_board(char *out, const chess_position_t *position)
{
    for (int rank = 7; rank >= 0; rank--) {
        for (int file = 0; file < 8; file++) {
            const int square = chess_square(file, rank);
            if (position->board[square] != CHESS_EMPTY) {
                *out++ = chess_piece_letter(position->board[square]);
            } else if (file > 0 && position->board[square - 1] == CHESS_EMPTY) {
                out[-1]++;
            } else {
                *out++ = '1';
            }
        }
        *out++ = rank > 0 ? '/' : ' ';
    }
    return out;
}

static char *write_counter(char *out, int value)
{
    *out++ = ' ';
    for (int unit = (CHESS_MAX_COUNTER + 1) / 10; unit > 0; unit /= 10) {
        if (value >= unit || unit == 1) {
            *out++ = (char)('0' + value / unit % 10);
        }
    }
    return out;
}

const char *chess_fen_write(const chess_position_t *position, char out[CHESS_FEN_SIZE])
{
    char *end = write_board(out, position);
    *end++ = position->side == CHESS_WHITE ? 'w' : 'b';
    *end++ = ' ';
    for (int right = 0; castling_letters[right] != '\0'; right++) {
        if (position->castling >> right & 1) {
            *end++ = castling_letters[right];
        }
    }
    if (position->castling == 0) {
        *end++ = '-';
    }
    *end++ = ' ';
    if (position->en_passant == CHESS_NO_SQUARE) {
        *end++ = '-';
    } else {
        chess_square_write(position->en_passant, end);
        end += 2;
    }
    end = write_counter(end, position->halfmove_clock);
    *write_counter(end, position->move_number) = '\0';
    return out;
}
