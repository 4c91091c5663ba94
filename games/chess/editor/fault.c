#include "games/chess/editor/fault.h"

#include "games/chess/match/words.h"
#include "kit/base/maths.h"
#include "kit/base/text.h"

enum { PAWNS = 8, MEN = 16, KINGS_HOME = 4 };

/* `sentence` names the side with %s. Always true. */
static bool blame(chess_fault_t *fault, const char *sentence, chess_colour_t side,
                  bitboard_t squares)
{
    text_format(fault->text, sizeof fault->text, sentence, chess_words_side(side));
    fault->squares = squares;
    return true;
}

static bitboard_t squares_of(const chess_setup_t *setup, chess_colour_t side, chess_type_t type)
{
    bitboard_t squares = 0;

    for (int square = CHESS_SQUARES; square-- > 0;) {
        squares = squares << 1 | (setup->board[square] == chess_piece(side, type));
    }
    return squares;
}

static bool blames_army(chess_fault_t *fault, const chess_setup_t *setup, chess_colour_t side)
{
    const bitboard_t kings = squares_of(setup, side, CHESS_KING);
    const bitboard_t pawns = squares_of(setup, side, CHESS_PAWN);
    const bitboard_t stranded = pawns & (BITBOARD_RANK(0) | BITBOARD_RANK(7));
    const bitboard_t bishops = squares_of(setup, side, CHESS_BISHOP);
    /* An army begins with two of each of the first two, and one of each of the rest. */
    const bitboard_t kinds[] = {
        squares_of(setup, side, CHESS_KNIGHT), squares_of(setup, side, CHESS_ROOK),
        squares_of(setup, side, CHESS_QUEEN), bishops & BITBOARD_LIGHT_SQUARES,
        bishops & ~BITBOARD_LIGHT_SQUARES};
    int were_pawns = bitboard_count(pawns), men = 1 + were_pawns;
    bitboard_t promoted = 0;

    if (kings == 0 || bitboard_has_several(kings)) {
        return blame(fault, kings == 0 ? "%s has no king." : "%s has more than one king.", side,
                     kings);
    }
    if (stranded != 0) {
        return blame(fault, "%s has a pawn on the first or last rank.", side, stranded);
    }
    if (were_pawns > PAWNS) {
        return blame(fault, "%s has more than 8 pawns.", side, pawns);
    }
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        const int count = bitboard_count(kinds[kind]), extra = count - (kind < 2 ? 2 : 1);

        men += count;
        if (extra > 0) {
            were_pawns += extra;
            promoted |= kinds[kind];
        }
    }
    return were_pawns > PAWNS &&
           blame(fault,
                 men > MEN ? "%s has more than 16 pieces."
                           : "%s has more promoted pieces than missing pawns.",
                 side, promoted);
}

static bool blames_castling(chess_fault_t *fault, const chess_setup_t *setup)
{
    const unsigned wrong = setup->castling & ~(unsigned)chess_possible_castling(setup->board);

    if (wrong == 0) {
        return false;
    }
    const int right = __builtin_ctz(wrong);
    const chess_colour_t side = (chess_colour_t)(right / 2);

    return blame(fault, "%s cannot castle unless its king and that rook are at home.", side,
                 bitboard_of(chess_square_for(side, KINGS_HOME)) |
                     bitboard_of(chess_square_for(side, right % 2 == 0 ? 7 : 0)));
}

/* Whether the king was safe before the last move, if that went from `from` to `to`. What the move
 * may have taken is on `taken`, and may have stood in the way of a check. */
static bool was_safe(const chess_position_t *position, chess_type_t type, int from, int to,
                     int taken)
{
    const chess_colour_t mover = chess_opponent(position->side);
    const int king = position->king[position->side];
    const bitboard_t then =
        (chess_occupied(position) ^ bitboard_of(to)) | bitboard_of(from) | bitboard_of(taken);
    const bitboard_t reach = type == CHESS_PAWN ? chess_bitboard_views[from].pawn[mover]
                                                : chess_bitboard_attacks(type, from, then);

    return position->board[from] == CHESS_EMPTY && (reach & bitboard_of(king)) == 0 &&
           (chess_attackers(position, king, mover, then) & ~bitboard_of(to)) == 0;
}

static bool could_be_pawns_move(const chess_position_t *position, int to)
{
    const chess_colour_t mover = chess_opponent(position->side);
    const int rank = chess_rank(chess_square_for(mover, to));
    const int step = mover == CHESS_WHITE ? 8 : -8, behind = to - step;

    if (rank < 2) {
        return false;
    }
    const bool is_clear = position->board[behind] == CHESS_EMPTY;
    bool could = was_safe(position, CHESS_PAWN, behind, to, behind) ||
                 (rank == 3 && is_clear && was_safe(position, CHESS_PAWN, behind - step, to, to));

    for (bitboard_t rest = chess_bitboard_views[to].pawn[position->side]; rest != 0;
         rest &= rest - 1) {
        const int from = bitboard_first(rest);
        could |= was_safe(position, CHESS_PAWN, from, to, to) ||
                 (rank == 5 && is_clear && was_safe(position, CHESS_PAWN, from, to, behind));
    }
    return could;
}

/* Whether the piece on `to` can have given or uncovered every check by coming there. */
static bool could_have_moved(const chess_position_t *position, int to)
{
    const chess_type_t type = chess_piece_type(position->board[to]);
    const int seen = chess_square_for(chess_opponent(position->side), to);

    if (type == CHESS_PAWN) {
        return could_be_pawns_move(position, to);
    }
    for (bitboard_t rest = chess_bitboard_attacks(type, to, chess_occupied(position)); rest != 0;
         rest &= rest - 1) {
        if (was_safe(position, type, bitboard_first(rest), to, to)) {
            return true;
        }
    }
    if (type != CHESS_KING) {
        return chess_rank(seen) == 7 && could_be_pawns_move(position, to);
    }
    /* After castling, the rook beside the king may give check. */
    const int rook = to + (seen < KINGS_HOME ? 1 : -1);
    return int_abs(seen - KINGS_HOME) == 2 && chess_checkers(position) == bitboard_of(rook) &&
           chess_piece_type(position->board[rook]) == CHESS_ROOK;
}

static bool is_check_possible(const chess_position_t *position, int en_passant)
{
    if (en_passant != CHESS_NO_SQUARE) {
        const int pawn = chess_en_passant_victim(en_passant), home = 2 * en_passant - pawn;
        return was_safe(position, CHESS_PAWN, home, pawn, home);
    }
    bool is_possible = !chess_in_check(position);

    for (bitboard_t rest = position->by_colour[chess_opponent(position->side)];
         rest != 0 && !is_possible; rest &= rest - 1) {
        is_possible = could_have_moved(position, bitboard_first(rest));
    }
    return is_possible;
}

void chess_fault_find(chess_fault_t *fault, const chess_setup_t *setup, chess_position_t *position)
{
    const chess_colour_t side = setup->side, other = chess_opponent(side);
    const bitboard_t king = squares_of(setup, side, CHESS_KING);
    const bitboard_t other_king = squares_of(setup, other, CHESS_KING);

    *fault = (chess_fault_t){"", 0};
    if (blames_army(fault, setup, CHESS_WHITE) || blames_army(fault, setup, CHESS_BLACK) ||
        blames_castling(fault, setup)) {
        return;
    }
    const chess_position_error_t error = chess_position_build(position, setup);

    if (chess_bitboard_views[bitboard_first(king)].king & other_king) {
        blame(fault, "The kings stand side by side.", side, king | other_king);
    } else if (error == CHESS_POSITION_WRONG_SIDE_IN_CHECK) {
        blame(fault, "%s is in check, but it is the other side's turn.", other, other_king);
    } else if (error == CHESS_POSITION_IMPOSSIBLE_EN_PASSANT) {
        blame(fault, "En passant: %s has not just moved a pawn two squares there.", other,
              bitboard_of(setup->en_passant));
    } else if (error != CHESS_POSITION_OK) {
        blame(fault, "%s is in check from more than two pieces.", side, king);
    } else if (!is_check_possible(position, setup->en_passant)) {
        blame(fault,
              setup->en_passant != CHESS_NO_SQUARE
                  ? "En passant: %s was in check before that pawn moved."
                  : "No last move could have given %s this check.",
              side, king | chess_checkers(position));
    }
}
