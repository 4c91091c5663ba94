/* core.h - the Cortex-M core, through Arm's CMSIS headers: interrupts, the MPU and the cache. */
#ifndef DRIVERS_CORTEX_CORE_H
#define DRIVERS_CORTEX_CORE_H

#include <stddef.h>
#include <stdint.h>

/* What CMSIS asks of a device header. Each chip's own interrupts are listed with its registers. */
typedef enum { PendSV_IRQn = -2, SysTick_IRQn = -1, LAST_IRQn = 239 } IRQn_Type;
// NOLINTBEGIN(bugprone-reserved-identifier)
#define __NVIC_PRIO_BITS 4
#define __MPU_PRESENT 1
#define __FPU_PRESENT 1
#define __Vendor_SysTickConfig 0
#if CORTEX_M == 7
#define __ICACHE_PRESENT 1
#define __DCACHE_PRESENT 1
#define __DTCM_PRESENT 1
#include <core_cm7.h>
#else
#include <core_cm4.h>
#endif
// NOLINTEND(bugprone-reserved-identifier)

/* Most urgent first. A handler can wait only for interrupts that are listed above its own. */
typedef enum {
    PRIORITY_TIME = 1, /* the millisecond beat */
    PRIORITY_DEVICE,   /* a few instructions: move a byte, or wake whoever waits */
    PRIORITY_SOUND,    /* mixes half a buffer */
    PRIORITY_INPUT,    /* samples the controls, which may wait for a bus */
} priority_t;

void core_enable_interrupt(int irq, priority_t priority);

/* For games alone: nothing else computes with floats. */
void core_enable_fpu(void);

/* Holds off every interrupt until core_unmask is given the value returned. Pairs may nest. */
static inline uint32_t core_mask(void)
{
    const uint32_t before = __get_PRIMASK();
    __disable_irq();
    return before;
}

static inline void core_unmask(uint32_t before)
{
    __set_PRIMASK(before);
    __ISB();
}

/* Makes any access to a block fault. Its size is a power of two, and its start a multiple of that.
 * This takes MPU region 7 and leaves the lower ones to the board. */
void core_forbid(const void *start, size_t size);

/* Call between writing memory and starting a DMA that reads it. */
void core_publish(const void *start, size_t size);

/* Writes a block out of the data cache and drops it, so that the next read is of the memory. */
void core_evict(const void *start, size_t size);

#endif
