/* layout.h - the addresses that sections.ld decides. */
#ifndef PORTS_FIRMWARE_LAYOUT_H
#define PORTS_FIRMWARE_LAYOUT_H

#include <stddef.h>
#include <stdint.h>

extern const uint32_t image_start[], handlers_end[], code_end[], data_in_flash[], image_end[];
extern uint32_t data_start[], data_end[], bss_start[], bss_end[], core_ram_start[], core_ram_end[];
extern uint32_t stack_guard[], stack_bottom[], stack_top[], firmware_arena_start[], ram_end[];
extern void (*const constructors_start[])(void), (*const constructors_end[])(void);

static inline size_t layout_bytes(const void *start, const void *end)
{
    return (uintptr_t)end - (uintptr_t)start;
}

#endif
