#include "drivers/cortex/core.h"

enum { GUARD_REGION = 7, CACHE_LINE_BYTES = 32 };

void core_enable_interrupt(int irq, priority_t priority)
{
    NVIC_SetPriority((IRQn_Type)irq, priority);
    NVIC_EnableIRQ((IRQn_Type)irq);
}

void core_enable_fpu(void)
{
    enum { FULL_ACCESS_TO_CP10_AND_CP11 = 0xF << 20 };
    SCB->CPACR |= FULL_ACCESS_TO_CP10_AND_CP11;
    __DSB();
    __ISB();
}

void core_forbid(const void *start, size_t size)
{
    /* A region spans 2 ^ (SIZE + 1) bytes, and access permission 0 admits nobody. */
    const uint32_t size_field = (uint32_t)__builtin_ctz(size) - 1;
    MPU->RNR = GUARD_REGION;
    MPU->RBAR = (uint32_t)start;
    MPU->RASR = MPU_RASR_XN_Msk | size_field << MPU_RASR_SIZE_Pos | MPU_RASR_ENABLE_Msk;
    MPU->CTRL = MPU_CTRL_PRIVDEFENA_Msk | MPU_CTRL_ENABLE_Msk;
    __DSB();
    __ISB();
}

void core_publish(const void *start, size_t size)
{
#if CORTEX_M == 7
    const uint32_t into_line = (uint32_t)start % CACHE_LINE_BYTES;
    SCB_CleanDCache_by_Addr((uint32_t *)((uint32_t)start - into_line), (int32_t)(size + into_line));
#else
    (void)start;
    (void)size;
#endif
    __DSB();
}

void core_evict(const void *start, size_t size)
{
#if CORTEX_M == 7
    const uint32_t into_line = (uint32_t)start % CACHE_LINE_BYTES;
    SCB_CleanInvalidateDCache_by_Addr((uint32_t *)((uint32_t)start - into_line),
                                      (int32_t)(size + into_line));
#else
    (void)start;
    (void)size;
#endif
}
