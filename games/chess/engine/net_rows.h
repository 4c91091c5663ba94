/* net_rows.h - arithmetic on whole rows of the net, written twice to give identical numbers: with
 * the Cortex-M4's instructions for pairs of 16-bit values, and as loops that compilers vectorise.
 */
#ifndef CHESS_NET_ROWS_H
#define CHESS_NET_ROWS_H

#include "games/chess/engine/net.h"
#include "kit/base/maths.h"

#ifdef __ARM_FEATURE_SIMD32

#include <arm_acle.h>

/* Rows are read 64 bits at a time, which is one instruction. */
#define EACH_QUAD(i) _Pragma("GCC unroll 16") for (int i = 0; i < NET_WIDTH / 4; i++)

/* Keeps the compiler from loading far ahead, which would run it out of registers. */
#define FINISH_QUAD() __asm__ volatile("" ::: "memory")

CHESS_INLINE uint64_t quad_add(uint64_t a, uint64_t b)
{
    return (uint64_t)(uint32_t)__sadd16(a >> 32, b >> 32) << 32 | (uint32_t)__sadd16(a, b);
}

CHESS_INLINE uint64_t quad_subtract(uint64_t a, uint64_t b)
{
    return (uint64_t)(uint32_t)__ssub16(a >> 32, b >> 32) << 32 | (uint32_t)__ssub16(a, b);
}

static void row_add(net_row_t *row, const net_row_t *plus)
{
    EACH_QUAD(i)
    {
        row->quad[i] = quad_add(row->quad[i], plus->quad[i]);
        FINISH_QUAD();
    }
}

static void row_move(net_row_t *row, const net_row_t *before, const net_row_t *plus,
                     const net_row_t *minus)
{
    EACH_QUAD(i)
    {
        row->quad[i] = quad_subtract(quad_add(before->quad[i], plus->quad[i]), minus->quad[i]);
        FINISH_QUAD();
    }
}

static void row_capture(net_row_t *row, const net_row_t *before, const net_row_t *plus,
                        const net_row_t *minus, const net_row_t *victim)
{
    EACH_QUAD(i)
    {
        const uint64_t moved =
            quad_subtract(quad_add(before->quad[i], plus->quad[i]), minus->quad[i]);
        row->quad[i] = quad_subtract(moved, victim->quad[i]);
        FINISH_QUAD();
    }
}

CHESS_INLINE int32_t pair_weigh(int32_t total, int32_t sums, int32_t weights)
{
    const int32_t clipped = (int32_t)__usat16(sums, 8);
    total = __smlabb((int16_t)clipped * (int16_t)weights, clipped, total);
    return __smlabt((clipped >> 16) * (weights >> 16), clipped, total);
}

static int32_t row_weigh(const net_row_t *row, const net_row_t *weights)
{
    int32_t total = 0;
    EACH_QUAD(i)
    {
        const uint64_t sums = row->quad[i];
        const uint64_t factors = weights->quad[i];
        total = pair_weigh(pair_weigh(total, sums, factors), sums >> 32, factors >> 32);
        FINISH_QUAD();
    }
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

static int32_t row_weigh(const net_row_t *row, const net_row_t *weights)
{
    int32_t total = 0;
    for (int i = 0; i < NET_WIDTH; i++) {
        const int16_t clipped = (int16_t)int_clamp(row->lane[i], 0, NET_INPUT_ONE);
        total += (int16_t)(clipped * weights->lane[i]) * clipped;
    }
    return total;
}

#endif
#endif
