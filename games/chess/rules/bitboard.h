/* bitboard.h - sets of squares as 64 bits, and what each piece attacks.
 *
 * Sliding pieces use "kindergarten" look-ups: a multiplication gathers the six inner squares of a
 * line into an index. Each half of the board is handled on its own, which suits a 32-bit core and
 * needs 10 KB of flash where "magic" tables need 800. */
#ifndef CHESS_BITBOARD_H
#define CHESS_BITBOARD_H

#include "games/chess/rules/types.h"

/* For the few small functions that run many times in every node of a search. */
#define CHESS_INLINE static inline __attribute__((always_inline))

typedef uint64_t bitboard_t;

#define BITBOARD_FILE_A UINT64_C(0x0101010101010101)
#define BITBOARD_FILE_H (BITBOARD_FILE_A << 7)
#define BITBOARD_RANK(rank) (UINT64_C(0xff) << 8 * (rank))
#define BITBOARD_LIGHT_SQUARES UINT64_C(0x55aa55aa55aa55aa)

/* What can be seen from one square of an empty board. */
typedef struct {
    bitboard_t self;
    bitboard_t rank, diagonal, antidiagonal;
    bitboard_t knight, king;
    bitboard_t pawn[2]; /* captures, by colour */
} bitboard_view_t;

extern const bitboard_view_t chess_bitboard_views[CHESS_SQUARES];
/* By file and inner occupancy: the files reached, repeated in all four bytes. */
extern const uint32_t chess_bitboard_files_reached[8][64];
/* By rank and inner occupancy: the squares reached on the a-file. */
extern const bitboard_t chess_bitboard_ranks_reached[8][64];
/* By the ranks and the files between two squares, each plus 7: a bit for each type of piece. */
extern const uint8_t chess_bitboard_sights[16 * 16];

/* Whether such a piece, but no king, could attack one square from the other on an empty board. For
 * a pawn, of either colour. */
CHESS_INLINE bool bitboard_in_sight(chess_type_t type, int first, int second)
{
    return chess_bitboard_sights[7 * 16 + 7 + first + (first & 56) - second - (second & 56)] >>
               type &
           1;
}

CHESS_INLINE bitboard_t bitboard_of(int square)
{
    return chess_bitboard_views[square].self;
}

/* The lowest square of a set that is not empty. */
CHESS_INLINE int bitboard_first(bitboard_t set)
{
#if UINTPTR_MAX > UINT32_MAX
    return __builtin_ctzll(set);
#else
    /* The 64-bit builtin would be a library call here. */
    const uint32_t low = (uint32_t)set;
    return low != 0 ? __builtin_ctz(low) : 32 + __builtin_ctz((uint32_t)(set >> 32));
#endif
}

/* Removes the lowest square and returns it. */
CHESS_INLINE int bitboard_pop(bitboard_t *set)
{
    const int square = bitboard_first(*set);
    *set &= *set - 1;
    return square;
}

CHESS_INLINE bool bitboard_has_several(bitboard_t set)
{
    return (set & (set - 1)) != 0;
}

static inline int bitboard_count(bitboard_t set)
{
    return __builtin_popcountll(set);
}

/* Attacks along a rank or diagonal, that is, a `line` with at most one square on each file. */
CHESS_INLINE bitboard_t bitboard_line_attacks(int square, bitboard_t line, bitboard_t occupied)
{
    const bitboard_t blockers = line & occupied;
    const uint32_t files = ((uint32_t)blockers | (uint32_t)(blockers >> 32)) * 0x01010101u;
    const uint32_t reached = chess_bitboard_files_reached[chess_file(square)][files >> 25 & 63];
    return ((bitboard_t)reached << 32 | reached) & line;
}

CHESS_INLINE bitboard_t bitboard_file_attacks(int square, bitboard_t occupied)
{
    const int file = chess_file(square);
    const uint32_t low = (uint32_t)occupied >> file & 0x01010101u;
    const uint32_t high = (uint32_t)(occupied >> 32) >> file & 0x01010101u;
    const uint32_t ranks = (low | high << 4) * 0x01020408u;
    const bitboard_t reached = chess_bitboard_ranks_reached[chess_rank(square)][ranks >> 25 & 63];
    return (bitboard_t)((uint32_t)(reached >> 32) << file) << 32 | (uint32_t)reached << file;
}

CHESS_INLINE bitboard_t bitboard_bishop_attacks(int square, bitboard_t occupied)
{
    const bitboard_view_t *view = &chess_bitboard_views[square];
    return bitboard_line_attacks(square, view->diagonal, occupied) |
           bitboard_line_attacks(square, view->antidiagonal, occupied);
}

CHESS_INLINE bitboard_t bitboard_rook_attacks(int square, bitboard_t occupied)
{
    return bitboard_line_attacks(square, chess_bitboard_views[square].rank, occupied) |
           bitboard_file_attacks(square, occupied);
}

/* The whole file that `square` is on. */
CHESS_INLINE bitboard_t bitboard_file_of(int square)
{
    const uint32_t half = 0x01010101u << chess_file(square);
    return (bitboard_t)half << 32 | half;
}

/* Every square one step nearer to promotion for `colour`. */
CHESS_INLINE bitboard_t bitboard_forward(chess_colour_t colour, bitboard_t set)
{
    return colour == CHESS_WHITE ? set << 8 : set >> 8;
}

CHESS_INLINE bitboard_t bitboard_pawn_attacks(chess_colour_t colour, bitboard_t pawns)
{
    return bitboard_forward(colour, (pawns & ~BITBOARD_FILE_A) >> 1 | (pawns & ~BITBOARD_FILE_H)
                                                                          << 1);
}

/* The same as bitboard_bishop_attacks() and bitboard_rook_attacks(), for less flash. */
bitboard_t chess_bitboard_diagonals(int square, bitboard_t occupied);
bitboard_t chess_bitboard_straights(int square, bitboard_t occupied);

/* What a piece other than a pawn attacks. */
CHESS_INLINE bitboard_t chess_bitboard_attacks(chess_type_t type, int square, bitboard_t occupied)
{
    return type == CHESS_ROOK     ? chess_bitboard_straights(square, occupied)
           : type == CHESS_BISHOP ? chess_bitboard_diagonals(square, occupied)
           : type == CHESS_KNIGHT ? chess_bitboard_views[square].knight
           : type == CHESS_KING   ? chess_bitboard_views[square].king
                                  : chess_bitboard_diagonals(square, occupied) |
                                      chess_bitboard_straights(square, occupied);
}

/* The squares strictly between two on one line; empty if they share none. */
bitboard_t chess_bitboard_between(int first, int second);

#endif
