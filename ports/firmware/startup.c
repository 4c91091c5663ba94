#include "ports/firmware/startup.h"

#include <string.h>

#include "drivers/cortex/core.h"
#include "ports/firmware/crash.h"
#include "ports/firmware/hardware.h"
#include "ports/firmware/layout.h"
#include "ports/firmware/loop.h"
#include "ports/firmware/ticks.h"

#define UNUSED_STACK 0x57ACC0DEu

/* PendSV, SysTick, and as many interrupts as the largest chip has. */
enum { FIRST_INTERRUPT_VECTOR = 14, INTERRUPT_VECTORS = 2 + 160 };

/* ST-LINK's USB drive is reported to take a .bin only if its first word, the stack pointer at
 * reset, lies in the main SRAM. So it does, and startup_reset moves the stack before using it. */
#define RESET_STACK 0x20000400u

/* The vectors from PendSV on follow these, and all lead to interrupt_entry. */
__attribute__((section(".vectors"), used)) static const struct {
    uint32_t stack;
    handler_t reset, nmi, hard_fault, memory_fault, bus_fault, usage_fault, reserved_7[4];
    handler_t supervisor_call, debug_monitor, reserved_13;
} vectors = {
    .stack = RESET_STACK,
    .reset = startup_reset,
    .nmi = crash_exception,
    .hard_fault = crash_exception,
    .memory_fault = crash_exception,
    .bus_fault = crash_exception,
    .usage_fault = crash_exception,
    .supervisor_call = crash_exception,
    .debug_monitor = crash_exception,
};

/* What interrupt_entry calls. The board's INTERRUPT_TABLE follows these. */
__attribute__((section(".handlers.core"), used)) static const struct {
    handler_t pend_sv;
    void (*sys_tick)(const exception_frame_t *interrupted);
} handlers = {ticks_sample, ticks_millisecond};

/* Calls the handler of the interrupt that is being taken, and lets its last store land before the
 * return. A flag that was still on its way to being cleared would enter the handler again, and a
 * Cortex-M4 could fetch the wrong vector (Arm's erratum 838869). */
__attribute__((naked, used)) static void interrupt_entry(void)
{
    __asm volatile("mov r0, sp\n"
                   "push {r0, lr}\n"
                   "mrs r1, ipsr\n"
                   "ldr r2, =handlers_start - 4 * %c0\n"
                   "ldr r2, [r2, r1, lsl #2]\n"
                   "blx r2\n"
                   "dsb\n"
                   "pop {r0, pc}\n"
                   ".ltorg\n"
                   ".pushsection .vectors.interrupts, \"a\"\n"
                   ".rept %c1\n"
                   ".word interrupt_entry\n"
                   ".endr\n"
                   ".popsection" ::"i"(FIRST_INTERRUPT_VECTOR),
                   "i"(INTERRUPT_VECTORS));
}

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

__attribute__((used, noreturn)) static void start_program(void)
{
    hardware_wake();
    SCB->VTOR = (uint32_t)image_start;
    memcpy(data_start, data_in_flash, layout_bytes(data_start, data_end));
    memset(bss_start, 0, layout_bytes(bss_start, bss_end));
    memset(core_ram_start, 0, layout_bytes(core_ram_start, core_ram_end));
    mark_unused_stack();
    core_enable_fpu();
    loop_run();
}

__attribute__((naked)) void startup_reset(void)
{
    __asm volatile("ldr r0, =stack_top\n"
                   "msr msp, r0\n"
                   "b start_program\n"
                   ".ltorg");
}
