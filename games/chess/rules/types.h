/* types.h - the words of chess: colours, pieces, squares and moves, each a small integer. */
#ifndef CHESS_TYPES_H
#define CHESS_TYPES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { CHESS_WHITE, CHESS_BLACK } chess_colour_t;

typedef enum {
    CHESS_NO_TYPE,
    CHESS_PAWN,
    CHESS_KNIGHT,
    CHESS_BISHOP,
    CHESS_ROOK,
    CHESS_QUEEN,
    CHESS_KING,
    CHESS_TYPE_COUNT
} chess_type_t;

/* A piece is its type times two plus its colour. */
typedef uint8_t chess_piece_t;
enum { CHESS_EMPTY = 0, CHESS_FIRST_PIECE = CHESS_PAWN * 2, CHESS_PIECE_KINDS = 12 };

/* Squares count along the ranks: a1 is 0, h1 is 7, h8 is 63. Files and ranks count from 0. */
enum { CHESS_SQUARES = 64, CHESS_NO_SQUARE = 64 };

/* XOR a square with one of these to reflect it. */
enum { CHESS_FLIP_FILE = 7, CHESS_FLIP_RANK = 56 };

/* A move packs from (6 bits), to (6 bits) and kind (4 bits). Castling is the king's move of two
 * squares. The packing is stable, so saves may store it. */
typedef uint16_t chess_move_t;
enum { CHESS_NO_MOVE = 0 };

typedef enum {
    CHESS_MOVE_PLAIN,
    CHESS_MOVE_CASTLE,
    CHESS_MOVE_EN_PASSANT,
    CHESS_MOVE_PROMOTE = 8 /* plus the type of the new piece */
} chess_move_kind_t;

static inline chess_colour_t chess_opponent(chess_colour_t colour)
{
    return (chess_colour_t)(colour ^ 1u);
}

static inline chess_piece_t chess_piece(chess_colour_t colour, chess_type_t type)
{
    return (chess_piece_t)(type * 2u + colour);
}

static inline chess_type_t chess_piece_type(chess_piece_t piece)
{
    return (chess_type_t)(piece >> 1);
}

static inline chess_colour_t chess_piece_colour(chess_piece_t piece)
{
    return (chess_colour_t)(piece & 1u);
}

static inline int chess_square(int file, int rank)
{
    return rank * 8 + file;
}

static inline int chess_file(int square)
{
    return square & 7;
}

static inline int chess_rank(int square)
{
    return square >> 3;
}

/* The square as `colour` sees it, with its own back rank at the bottom. */
static inline int chess_square_for(chess_colour_t colour, int square)
{
    return square ^ ((int)colour * CHESS_FLIP_RANK);
}

static inline chess_move_t chess_move(int from, int to, int kind)
{
    return (chess_move_t)(from | to << 6 | kind << 12);
}

static inline int chess_move_from(chess_move_t move)
{
    return move & 63;
}

static inline int chess_move_to(chess_move_t move)
{
    return move >> 6 & 63;
}

static inline int chess_move_kind(chess_move_t move)
{
    return move >> 12;
}

/* What the pawn becomes, or CHESS_NO_TYPE. */
static inline chess_type_t chess_move_promotion(chess_move_t move)
{
    const int kind = chess_move_kind(move);
    return kind > CHESS_MOVE_PROMOTE ? (chess_type_t)(kind - CHESS_MOVE_PROMOTE) : CHESS_NO_TYPE;
}

#endif
