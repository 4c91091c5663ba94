#include "games/chess/rules/notation.h"

#include "games/chess/rules/moves.h"

#include <string.h>

static const char letters[] = "PpNnBbRrQqKk";

char chess_piece_letter(chess_piece_t piece)
{
    return letters[piece - CHESS_FIRST_PIECE];
}

chess_piece_t chess_piece_from_letter(char letter)
{
    const char *found = memchr(letters, letter, CHESS_PIECE_KINDS);
    return found ? (chess_piece_t)(CHESS_FIRST_PIECE + (found - letters)) : CHESS_EMPTY;
}

void chess_square_write(int square, char out[2])
{
    out[0] = (char)('a' + chess_file(square));
    out[1] = (char)('1' + chess_rank(square));
}

int chess_square_parse(const char *text)
{
    if (text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') {
        return CHESS_NO_SQUARE;
    }
    return chess_square(text[0] - 'a', text[1] - '1');
}

const char *chess_move_write(chess_move_t move, char out[CHESS_MOVE_TEXT_SIZE])
{
    memcpy(out, "0000\0", CHESS_MOVE_TEXT_SIZE);
    if (move != CHESS_NO_MOVE) {
        chess_square_write(chess_move_from(move), out);
        chess_square_write(chess_move_to(move), out + 2);
        if (chess_move_promotion(move) != CHESS_NO_TYPE) {
            out[4] = chess_piece_letter(chess_piece(CHESS_BLACK, chess_move_promotion(move)));
        }
    }
    return out;
}

chess_move_t chess_move_parse(const chess_position_t *position, const char *text)
{
    const size_t length = strlen(text);
    if (length != 4 && length != 5) {
        return CHESS_NO_MOVE;
    }
    const int from = chess_square_parse(text);
    const int to = chess_square_parse(text + 2);
    const chess_type_t promotion = chess_piece_type(chess_piece_from_letter(text[4]));
    if (from == CHESS_NO_SQUARE || to == CHESS_NO_SQUARE ||
        (length == 5 && promotion == CHESS_NO_TYPE)) {
        return CHESS_NO_MOVE;
    }
    return chess_find_move(position, from, to, promotion);
}
