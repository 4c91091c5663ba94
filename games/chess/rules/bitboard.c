#include "games/chess/rules/bitboard.h"

#include "games/chess/rules/repeat.h"

#define BIT(square) (UINT64_C(1) << (square))
#define EAST(set) (((set) & ~BITBOARD_FILE_H) << 1)
#define WEST(set) (((set) & ~BITBOARD_FILE_A) >> 1)
#define BESIDE(square) (EAST(BIT(square)) | WEST(BIT(square)))
#define TWO_BESIDE(square) (EAST(EAST(BIT(square))) | WEST(WEST(BIT(square))))
#define UP_AND_DOWN(set, ranks) ((set) << 8 * (ranks) | (set) >> 8 * (ranks))

/* A long diagonal moved up by `ranks`, or down if that is negative. */
#define RAISED(set, ranks) ((set) << 8 * ((ranks) > 0) * (ranks) >> -8 * ((ranks) < 0) * (ranks))
#define A1_TO_H8 UINT64_C(0x8040201008040201)
#define H1_TO_A8 UINT64_C(0x0102040810204080)

#define VIEW(unused, square)                                                                       \
    {                                                                                              \
        .self = BIT(square), .rank = BITBOARD_RANK((square) / 8),                                  \
        .diagonal = RAISED(A1_TO_H8, (square) / 8 - (square) % 8),                                 \
        .antidiagonal = RAISED(H1_TO_A8, (square) / 8 + (square) % 8 - 7),                         \
        .knight = UP_AND_DOWN(BESIDE(square), 2) | UP_AND_DOWN(TWO_BESIDE(square), 1),             \
        .king = BESIDE(square) | UP_AND_DOWN(BESIDE(square) | BIT(square), 1), .pawn = {           \
            BESIDE(square) << 8,                                                                   \
            BESIDE(square) >> 8                                                                    \
        }                                                                                          \
    }

const bitboard_view_t chess_bitboard_views[CHESS_SQUARES] = ROW_OF_64(VIEW, 0);

/* On a line of eight places with both ends taken as blocked, a slider reaches everything from the
 * nearest blocker below it to the nearest above it. */
#define BLOCKERS(inner) ((inner)*2u | 0x81u)
#define ABOVE(place, inner) __builtin_ctz((BLOCKERS(inner) & 0xfeu << (place)) | 0x80u)
#define BELOW(place, inner) (31 - __builtin_clz((BLOCKERS(inner) & 0x7fu >> (7 - (place))) | 1u))
#define REACHED(place, inner)                                                                      \
    (((2u << ABOVE(place, inner)) - (1u << BELOW(place, inner))) ^ 1u << (place))
#define FILES_REACHED(file, inner) (REACHED(file, inner) * 0x01010101u)
#define RANKS_REACHED(rank, inner)                                                                 \
    ((BITBOARD_FILE_A << 8 * BELOW(rank, inner) &                                                  \
      BITBOARD_FILE_A >> 8 * (7 - ABOVE(rank, inner))) ^                                           \
     BIT(8 * (rank)))
#define EIGHT_ROWS(ENTRY)                                                                          \
    {                                                                                              \
        ROW_OF_64(ENTRY, 0), ROW_OF_64(ENTRY, 1), ROW_OF_64(ENTRY, 2), ROW_OF_64(ENTRY, 3),        \
            ROW_OF_64(ENTRY, 4), ROW_OF_64(ENTRY, 5), ROW_OF_64(ENTRY, 6), ROW_OF_64(ENTRY, 7)     \
    }

const uint32_t chess_bitboard_files_reached[8][64] = EIGHT_ROWS(FILES_REACHED);
const bitboard_t chess_bitboard_ranks_reached[8][64] = EIGHT_ROWS(RANKS_REACHED);

/* What could capture across so many files and ranks, either way. */
#define SQUARED(n) ((n) * (n))
#define CAPTURERS(files2, ranks2)                                                                  \
    (((files2) * (ranks2) == 1) << CHESS_PAWN | ((files2) * (ranks2) == 4) << CHESS_KNIGHT |       \
     ((files2) == (ranks2)) * (1 << CHESS_BISHOP | 1 << CHESS_QUEEN) |                             \
     ((files2) * (ranks2) == 0) * (1 << CHESS_ROOK | 1 << CHESS_QUEEN))
#define SIGHT(quarter, n) CAPTURERS(SQUARED((n) % 16 - 7), SQUARED((quarter)*4 + (n) / 16 - 7))

const uint8_t chess_bitboard_sights[16 * 16] = {REPEAT_64(SIGHT, 0), REPEAT_64(SIGHT, 1),
                                                REPEAT_64(SIGHT, 2), REPEAT_64(SIGHT, 3)};

bitboard_t chess_bitboard_diagonals(int square, bitboard_t occupied)
{
    return bitboard_bishop_attacks(square, occupied);
}

bitboard_t chess_bitboard_straights(int square, bitboard_t occupied)
{
    return bitboard_rook_attacks(square, occupied);
}

bitboard_t chess_bitboard_between(int first, int second)
{
    const bitboard_view_t *view = &chess_bitboard_views[first];
    const bitboard_t other = bitboard_of(second);
    const bitboard_t line = (view->rank & other)           ? view->rank
                            : (view->diagonal & other)     ? view->diagonal
                            : (view->antidiagonal & other) ? view->antidiagonal
                                                           : bitboard_file_of(first);
    const bitboard_t numbered_between = (view->self - 1) ^ (other - 1);
    return (line & other) ? line & numbered_between & ~(view->self | other) : 0;
}
