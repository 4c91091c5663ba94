#include "ports/firmware/startup.h"

#include <string.h>

#include "drivers/cortex/core.h"
#include "ports/firmware/crash.h"
#include "ports/firmware/hardware.h"
#include "ports/firmware/layout.h"
#include "ports/firmware/loop.h"
#include "ports/firmware/ticks.h"

#define UNUSED_STACK 0x57ACC0DEu

/* The core's own sixteen words. The board's INTERRUPT_TABLE follows them. */
__attribute__((section(".vectors.core"), used)) static const struct {
    uint32_t *stack;
    handler_t reset, nmi, hard_fault, memory_fault, bus_fault, usage_fault, reserved_7[4];
    handler_t supervisor_call, debug_monitor, reserved_13, pend_sv, sys_tick;
} vectors = {
    .stack = stack_top,
    .reset = startup_reset,
    .nmi = crash_exception,
    .hard_fault = crash_exception,
    .memory_fault = crash_exception,
    .bus_fault = crash_exception,
    .usage_fault = crash_exception,
    .supervisor_call = crash_exception,
    .debug_monitor = crash_exception,
    .pend_sv = ticks_sample,
    .sys_tick = ticks_millisecond,
};

static void mark_unused_stack(void)
{
    for (volatile uint32_t *word = stack_bottom; (uint32_t)word < __get_MSP(); word++) {
        *word = UNUSED_STACK;
    }
}

size_t startup_stack_used_bytes(void)
{
    const uint32_t *word = stack_bottom;
    while (*word == UNUSED_STACK) {
        word++;
    }
    return layout_bytes(word, stack_top);
}

/* A word at a time: newlib-nano's memset goes by bytes, and the clock is still slow. */
static void clear(volatile uint32_t *start, const uint32_t *end)
{
    while ((uint32_t)start < (uint32_t)end) {
        *start++ = 0;
    }
}

void startup_reset(void)
{
    hardware_wake();
    SCB->VTOR = (uint32_t)image_start;
    memcpy(data_start, data_in_flash, layout_bytes(data_start, data_end));
    clear(bss_start, bss_end);
    clear(core_ram_start, core_ram_end);
    mark_unused_stack();
    loop_run();
}
