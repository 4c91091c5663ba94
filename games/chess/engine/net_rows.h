/* net_rows.h - arithmetic on whole rows of the net, written twice to give identical numbers: with
 * the Cortex-M4's instructions for pairs of 16-bit values, and as loops that compilers vectorise.
 */
#ifndef CHESS_NET_ROWS_H
#define CHESS_NET_ROWS_H

#include "games/chess/engine/net.h"

#include <stddef.h>

#ifdef __ARM_FEATURE_SIMD32

/* One instruction moves eight values to or from four registers, which the compiler will not do of
 * its own accord. `steps` is repeated for each eight of a row. */
#define FOR_EACH_EIGHT(steps) steps steps steps steps steps steps steps steps
_Static_assert(NET_WIDTH == 8 * 8, "FOR_EACH_EIGHT covers a row");
#define SCRATCH "r3", "r4", "r5", "r6", "r8", "r9", "r10", "r11", "cc", "memory"
#define LOAD(row) "ldmia %[" row "]!, {r3-r6}\n"
#define STORE(row) "stmia %[" row "]!, {r3-r6}\n"
#define LOAD_OTHER(row) "ldmia %[" row "]!, {r8-r11}\n"
#define COMBINE(operation, row)                                                                    \
    LOAD_OTHER(row)                                                                                \
    operation " r3, r3, r8\n" operation " r4, r4, r9\n" operation " r5, r5, r10\n" operation       \
              " r6, r6, r11\n"
#define ADD(row) COMBINE("sadd16", row)
#define SUBTRACT(row) COMBINE("ssub16", row)
#define WEIGH_PAIR(pair, weight)                                                                   \
    "usat16 " pair ", #8, " pair "\n"                                                              \
    "smuad " pair ", " pair ", " pair "\n"                                                         \
    "mla %[total], " pair ", " weight ", %[total]\n"

static void row_add(net_row_t *row, const net_row_t *plus)
{
    const net_row_t *before = row;
    __asm__ volatile(FOR_EACH_EIGHT(LOAD("before") ADD("plus") STORE("row"))
                     : [row] "+&r"(row), [before] "+&r"(before), [plus] "+&r"(plus)
                     :
                     : SCRATCH);
}

static void row_move(net_row_t *row, const net_row_t *before, const net_row_t *plus,
                     const net_row_t *minus)
{
    __asm__ volatile(
        FOR_EACH_EIGHT(LOAD("before") ADD("plus") SUBTRACT("minus") STORE("row"))
        : [row] "+r"(row), [before] "+r"(before), [plus] "+r"(plus), [minus] "+r"(minus)
        :
        : SCRATCH);
}

static void row_capture(net_row_t *row, const net_row_t *before, const net_row_t *plus,
                        const net_row_t *minus, const net_row_t *victim)
{
    __asm__ volatile(
        FOR_EACH_EIGHT(LOAD("before") ADD("plus") SUBTRACT("minus") SUBTRACT("victim") STORE("row"))
        : [row] "+r"(row), [before] "+r"(before), [plus] "+r"(plus), [minus] "+r"(minus),
          [victim] "+r"(victim)
        :
        : SCRATCH);
}

CHESS_INLINE int32_t row_weigh(const net_row_t *row, const int32_t *weights)
{
    int32_t total = 0;
    __asm__ volatile(FOR_EACH_EIGHT(LOAD("row") LOAD_OTHER("weights") WEIGH_PAIR(
        "r3", "r8") WEIGH_PAIR("r4", "r9") WEIGH_PAIR("r5", "r10") WEIGH_PAIR("r6", "r11"))
                     : [total] "+r"(total), [row] "+r"(row), [weights] "+r"(weights)
                     :
                     : SCRATCH);
    return total;
}

#else

static void row_add(net_row_t *restrict row, const net_row_t *restrict plus)
{
    for (int i = 0; i < NET_WIDTH; i++) {
        row->lane[i] = (int16_t)(row->lane[i] + plus->lane[i]);
    }
}

static void row_move(net_row_t *restrict row, const net_row_t *before, const net_row_t *plus,
                     const net_row_t *minus)
{
    for (int i = 0; i < NET_WIDTH; i++) {
        row->lane[i] = (int16_t)(before->lane[i] + plus->lane[i] - minus->lane[i]);
    }
}

static void row_capture(net_row_t *restrict row, const net_row_t *before, const net_row_t *plus,
                        const net_row_t *minus, const net_row_t *victim)
{
    for (int i = 0; i < NET_WIDTH; i++) {
        row->lane[i] =
            (int16_t)(before->lane[i] + plus->lane[i] - minus->lane[i] - victim->lane[i]);
    }
}

static int32_t row_weigh(const net_row_t *row, const int32_t *weights)
{
    uint16_t squares[NET_WIDTH];
    int32_t total = 0;
    for (int i = 0; i < NET_WIDTH; i++) {
        const int16_t positive = row->lane[i] > 0 ? row->lane[i] : 0;
        const int16_t clipped = positive < NET_INPUT_ONE ? positive : NET_INPUT_ONE;
        squares[i] = (uint16_t)(clipped * clipped);
    }
    for (size_t i = 0; i < NET_PAIRS; i++) {
        total += (squares[2 * i] + squares[2 * i + 1]) * weights[i];
    }
    return total;
}

#endif
#endif
