/* net_rows.h - arithmetic on whole rows of the net, written twice to give identical scores: with
 * the Cortex-M4's instructions for packed values, and as loops that compilers vectorise. */
#ifndef CHESS_NET_ROWS_H
#define CHESS_NET_ROWS_H

#include "games/chess/engine/net.h"
#include "kit/base/maths.h"

enum {
    ROWS_SUM_TOP = (1 << NET_SUM_BITS) - 1,
    ROWS_GROUP_SHIFT = 2 * NET_SUM_BITS + NET_WEIGHT_BITS - NET_GROUP_BITS,
    ROWS_HIDDEN_SHIFT = NET_GROUP_BITS + NET_WEIGHT_BITS - NET_HIDDEN_BITS,
    ROWS_HIDDEN_TOP = (2 << NET_HIDDEN_BITS) - 1,
    /* Halves a hidden unit's square, and leaves it the bits of a group. */
    ROWS_SQUARE_SHIFT = 2 * NET_HIDDEN_BITS + 1 - NET_GROUP_BITS
};

typedef struct {
    _Alignas(4) int16_t value[NET_GROUPS];
} net_groups_t;

#ifdef __ARM_FEATURE_SIMD32

/* One instruction moves up to eight registers, which the compiler will not do of its own accord.
 * Widening four bytes puts the first and third in one register, and the others in the next. */
_Static_assert(NET_WIDTH == 128 && NET_GROUPS == 16, "the repeats below cover a row");
#define SCRATCH "r3", "r4", "r5", "r6", "r8", "r9", "r10", "r11", "cc", "memory"
#define REPEAT(times, steps) ".rept " #times "\n" steps ".endr\n"
#define WIDEN(bytes, even, odd)                                                                    \
    "sxtab16 " even ", " even ", " bytes "\n"                                                      \
    "sxtab16 " odd ", " odd ", " bytes ", ror #8\n"
#define ADD_EIGHT(first, second)                                                                   \
    "ldmia %[before]!, {r8-r11}\n" WIDEN(first, "r8", "r9")                                        \
        WIDEN(second, "r10", "r11") "stmia %[sum]!, {r8-r11}\n"
#define ADD_SIXTEEN ADD_EIGHT("r3", "r4") ADD_EIGHT("r5", "r6")
#define LOAD_PLUS "ldmia %[plus]!, {r3-r6}\n"
#define SUBTRACT_MINUS                                                                             \
    "ldmia %[minus]!, {r8-r11}\n"                                                                  \
    "ssub8 r3, r3, r8\n ssub8 r4, r4, r9\n ssub8 r5, r5, r10\n ssub8 r6, r6, r11\n"

static void row_add(net_sum_t *sum, const net_row_t *plus)
{
    const net_sum_t *before = sum;
    __asm__ volatile(REPEAT(8, LOAD_PLUS ADD_SIXTEEN)
                     : [sum] "+&r"(sum), [before] "+&r"(before), [plus] "+&r"(plus)
                     :
                     : SCRATCH);
}

static __attribute__((noinline)) void row_move(net_sum_t *sum, const net_sum_t *before,
                                               const net_row_t *plus, const net_row_t *minus)
{
    __asm__ volatile(
        REPEAT(8, LOAD_PLUS SUBTRACT_MINUS ADD_SIXTEEN)
        : [sum] "+&r"(sum), [before] "+&r"(before), [plus] "+&r"(plus), [minus] "+&r"(minus)
        :
        : SCRATCH);
}

/* Two squares still fit 16 bits. */
#define SQUARES(pair) "usat16 " pair ", #7, " pair "\n smuad " pair ", " pair ", " pair "\n"
#define SQUARE_EIGHT(sum)                                                                          \
    "ldmia %[" sum "]!, {r3-r6}\n" SQUARES("r3") SQUARES("r4") SQUARES("r5") SQUARES("r6")
#define WEIGH_THREE(first, second)                                                                 \
    "smlabt r8, r4, " first ", r8\n smlabb r8, r5, " second ", r8\n smlabt r8, r6, " second ", "   \
    "r8\n"
#define WEIGH_GROUP                                                                                \
    "ldmia %[weights]!, {r8-r11}\n" SQUARE_EIGHT(                                                  \
        "ours") "smulbb r3, r3, r8\n smlabt r8, r4, r8, "                                          \
                "r3\n smlabb r8, r5, r9, r8\n smlabt "                                             \
                "r8, r6, r9, r8\n" SQUARE_EIGHT(                                                   \
                    "theirs") "smlabb r8, r3, r10, "                                               \
                              "r8\n" WEIGH_THREE("r10",                                            \
                                                 "r11") "ssat r8, #16, r8, asr %[shift]\n strh "   \
                                                        "r8, [%[out]], #2\n add %[total], r8\n"

CHESS_INLINE int32_t rows_group(net_groups_t *groups, const net_sum_t *ours,
                                const net_sum_t *theirs, const net_head_t *head)
{
    int32_t total = 0;
    const net_groups_t *end = groups + 1;
    do {
        __asm__ volatile(REPEAT(4, WEIGH_GROUP)
                         : [total] "+&r"(total), [out] "+&r"(groups), [ours] "+&r"(ours),
                           [theirs] "+&r"(theirs), [weights] "+&r"(head)
                         : [shift] "n"(ROWS_GROUP_SHIFT)
                         : SCRATCH);
    } while (groups != end);
    return total;
}

#define DOT_EIGHT                                                                                  \
    "ldmia %[values]!, {r3-r6}\n ldmia %[weights]!, {r8-r11}\n"                                    \
    "smlad %[total], r3, r8, %[total]\n smlad %[total], r4, r9, %[total]\n"                        \
    "smlad %[total], r5, r10, %[total]\n smlad %[total], r6, r11, %[total]\n"

CHESS_INLINE int32_t rows_dot(const net_groups_t *groups, const int16_t *weights, int32_t total)
{
    __asm__ volatile(REPEAT(2, DOT_EIGHT)
                     : [total] "+&r"(total), [values] "+&r"(groups), [weights] "+&r"(weights)
                     :
                     : SCRATCH);
    return total;
}

CHESS_INLINE int32_t rows_clip(int32_t total)
{
    __asm__("usat %0, %2, %1, asr %3"
            : "=r"(total)
            : "r"(total), "n"(NET_HIDDEN_BITS + 1), "n"(ROWS_HIDDEN_SHIFT));
    return total;
}

#else

static void row_add(net_sum_t *restrict sum, const net_row_t *restrict plus)
{
    for (int i = 0; i < NET_WIDTH; i++) {
        sum->lane[i] = (int16_t)(sum->lane[i] + plus->lane[i]);
    }
}

static void row_move(net_sum_t *sum, const net_sum_t *before, const net_row_t *plus,
                     const net_row_t *minus)
{
    net_sum_t after;
    for (int i = 0; i < NET_WIDTH; i++) {
        after.lane[i] = (int16_t)(before->lane[i] + (int8_t)(plus->lane[i] - minus->lane[i]));
    }
    *sum = after;
}

static void square_lanes(int16_t *restrict squares, const net_sum_t *sum)
{
    for (int i = 0; i < NET_WIDTH; i++) {
        const int16_t positive = sum->lane[i] > 0 ? sum->lane[i] : 0;
        const int16_t clipped = positive < ROWS_SUM_TOP ? positive : ROWS_SUM_TOP;
        squares[i] = (int16_t)(clipped * clipped);
    }
}

static int32_t rows_group(net_groups_t *groups, const net_sum_t *ours, const net_sum_t *theirs,
                          const net_head_t *head)
{
    typedef int16_t two_t __attribute__((vector_size(4), may_alias));
    _Alignas(4) int16_t squares[2][NET_GROUPS][NET_GROUP_LANES];
    int32_t total = 0;

    square_lanes((int16_t *)squares[0], ours);
    square_lanes((int16_t *)squares[1], theirs);
    for (int group = 0; group < NET_GROUPS; group++) {
        const two_t *first = (const two_t *)squares[0][group];
        const two_t *second = (const two_t *)squares[1][group];
        const union {
            two_t twos[NET_GROUP_PAIRS];
            int16_t each[2 * NET_GROUP_PAIRS];
        } pairs = {{first[0] + first[1], first[2] + first[3], second[0] + second[1],
                    second[2] + second[3]}};
        const int16_t *weights = (const int16_t *)head->pairs[group];
        int32_t weighed = 0;
        for (int i = 0; i < 2 * NET_GROUP_PAIRS; i++) {
            weighed += pairs.each[i] * weights[i];
        }
        groups->value[group] =
            (int16_t)int_clamp(weighed >> ROWS_GROUP_SHIFT, INT16_MIN, INT16_MAX);
        total += groups->value[group];
    }
    return total;
}

static int32_t rows_dot(const net_groups_t *groups, const int16_t *weights, int32_t total)
{
    for (int i = 0; i < NET_GROUPS; i++) {
        total += groups->value[i] * weights[i];
    }
    return total;
}

static int32_t rows_clip(int32_t total)
{
    return int_clamp(total >> ROWS_HIDDEN_SHIFT, 0, ROWS_HIDDEN_TOP);
}

#endif
#endif
