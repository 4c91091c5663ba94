/* position.h - a chess position, and making and unmaking moves on it.
 *
 * A position is a plain value: copy it freely, read its fields, and change it only through these
 * functions. Get one from chess_position_start(), chess_fen_parse() or chess_position_build(). */
#ifndef CHESS_POSITION_H
#define CHESS_POSITION_H

#include "games/chess/rules/bitboard.h"

/* Castling rights. Black's are White's shifted left by two. */
enum {
    CHESS_WHITE_KINGSIDE = 1,
    CHESS_WHITE_QUEENSIDE = 2,
    CHESS_BLACK_KINGSIDE = 4,
    CHESS_BLACK_QUEENSIDE = 8
};

enum { CHESS_FIFTY_MOVES_PLIES = 100, CHESS_MAX_COUNTER = 9999 };

typedef struct {
    chess_piece_t board[CHESS_SQUARES];
    bitboard_t by_type[CHESS_TYPE_COUNT]; /* entry CHESS_NO_TYPE holds every piece */
    bitboard_t by_colour[2];
    uint64_t key;            /* equal for positions that the repetition rule calls the same */
    uint16_t halfmove_clock; /* plies since a capture or pawn move */
    uint16_t move_number;    /* from 1; both counters stop at CHESS_MAX_COUNTER */
    uint8_t side;            /* the chess_colour_t to move */
    uint8_t castling;
    uint8_t en_passant; /* CHESS_NO_SQUARE unless capturing there is legal */
    uint8_t piece_count;
    uint8_t king[2]; /* squares, by colour */
} chess_position_t;

/* What a move destroys, kept for chess_unmake(). */
typedef struct {
    uint64_t key;
    uint64_t counters;      /* the position's fields from halfmove_clock to piece_count */
    chess_piece_t captured; /* CHESS_EMPTY if none; the pawn for en passant */
} chess_undo_t;

/* A position as a file describes it, not yet checked. */
typedef struct {
    chess_piece_t board[CHESS_SQUARES];
    chess_colour_t side;
    uint8_t castling;
    uint8_t en_passant; /* or CHESS_NO_SQUARE */
    uint16_t halfmove_clock;
    uint16_t move_number; /* 0 is taken as 1 */
} chess_setup_t;

/* Why a FEN or a setup is refused. */
typedef enum {
    CHESS_POSITION_OK,
    CHESS_POSITION_BAD_PIECE,
    CHESS_POSITION_BAD_SHAPE,
    CHESS_POSITION_BAD_SIDE,
    CHESS_POSITION_BAD_CASTLING_FIELD,
    CHESS_POSITION_BAD_EN_PASSANT_FIELD,
    CHESS_POSITION_BAD_COUNTER,
    CHESS_POSITION_EXTRA_TEXT,
    CHESS_POSITION_KING_COUNT,
    CHESS_POSITION_TOO_MANY_PIECES,
    CHESS_POSITION_PAWN_ON_BACK_RANK,
    CHESS_POSITION_WRONG_SIDE_IN_CHECK,
    CHESS_POSITION_TOO_MANY_CHECKS,
    CHESS_POSITION_IMPOSSIBLE_EN_PASSANT
} chess_position_error_t;

/* The cause in words, in lower case and without a full stop. */
const char *chess_position_error_text(chess_position_error_t error);

void chess_position_start(chess_position_t *position);

/* Checks a setup and makes a position of it, without any castling right that lacks its king or
 * rook, as in a game at odds. On an error *position is left alone. */
chess_position_error_t chess_position_build(chess_position_t *position, const chess_setup_t *setup);

/* The castling rights whose king and rook stand on their home squares. */
uint8_t chess_possible_castling(const chess_piece_t board[CHESS_SQUARES]);

/* Plays a legal move. chess_unmake() takes it back, given the same move and *undo. */
void chess_make(chess_position_t *position, chess_move_t move, chess_undo_t *undo);
void chess_unmake(chess_position_t *position, chess_move_t move, const chess_undo_t *undo);

/* Plays a legal move for good. */
void chess_play(chess_position_t *position, chess_move_t move);

/* Passes the turn (a null move), which the side to move may do only when not in check. */
void chess_make_pass(chess_position_t *position, chess_undo_t *undo);
void chess_unmake_pass(chess_position_t *position, const chess_undo_t *undo);

/* The pieces of colour `by` that would attack `square` if only `occupied` blocked their way. */
bitboard_t chess_attackers(const chess_position_t *position, int square, chess_colour_t by,
                           bitboard_t occupied);

/* No series of moves can mate: bare kings, one knight, or only bishops of one square colour. */
bool chess_is_dead_material(const chess_position_t *position);

CHESS_INLINE bitboard_t chess_occupied(const chess_position_t *position)
{
    return position->by_type[CHESS_NO_TYPE];
}

CHESS_INLINE bitboard_t chess_pieces(const chess_position_t *position, chess_colour_t colour,
                                     chess_type_t type)
{
    return position->by_colour[colour] & position->by_type[type];
}

/* The pieces that give check to the side to move. */
CHESS_INLINE bitboard_t chess_checkers(const chess_position_t *position)
{
    return chess_attackers(position, position->king[position->side], chess_opponent(position->side),
                           chess_occupied(position));
}

/* Whether a slider of colour `by` stands on the line through two squares, which must share one. */
CHESS_INLINE bool chess_line_is_manned(const chess_position_t *position, int first, int second,
                                       chess_colour_t by)
{
    const bitboard_view_t *view = &chess_bitboard_views[first];
    const bool straight = bitboard_in_sight(CHESS_ROOK, first, second);
    const bitboard_t line =
        !straight ? (view->diagonal & bitboard_of(second) ? view->diagonal : view->antidiagonal)
        : chess_file(first ^ second) == 0 ? bitboard_file_of(first)
                                          : view->rank;
    return (line & position->by_colour[by] &
            (position->by_type[CHESS_QUEEN] |
             position->by_type[straight ? CHESS_ROOK : CHESS_BISHOP])) != 0;
}

/* The same as chess_checkers(), more quickly, when `move` has just been made. */
CHESS_INLINE bitboard_t chess_checkers_after(const chess_position_t *position, chess_move_t move)
{
    const int king = position->king[position->side];
    const int from = chess_move_from(move);
    const int to = chess_move_to(move);
    const bool may_check =
        chess_move_kind(move) != CHESS_MOVE_PLAIN ||
        bitboard_in_sight(chess_piece_type(position->board[to]), to, king) ||
        (bitboard_in_sight(CHESS_QUEEN, from, king) &&
         chess_line_is_manned(position, king, from, chess_opponent(position->side)));
    return may_check ? chess_checkers(position) : 0;
}

static inline bool chess_in_check(const chess_position_t *position)
{
    return chess_checkers(position) != 0;
}

/* Asked before the move is made. */
CHESS_INLINE bool chess_is_capture(const chess_position_t *position, chess_move_t move)
{
    return position->board[chess_move_to(move)] != CHESS_EMPTY ||
           chess_move_kind(move) == CHESS_MOVE_EN_PASSANT;
}

/* The rook's part in a castling move. */
static inline chess_move_t chess_castling_rook_move(chess_move_t castle)
{
    const int to = chess_move_to(castle);
    return to > chess_move_from(castle) ? chess_move(to + 1, to - 1, CHESS_MOVE_PLAIN)
                                        : chess_move(to - 2, to + 1, CHESS_MOVE_PLAIN);
}

/* Where the pawn stands that is captured en passant on `target`. */
static inline int chess_en_passant_victim(int target)
{
    return target ^ 8;
}

#endif
