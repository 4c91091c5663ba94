/* What goes where, on every board. A board's memory.ld names three regions and includes this:
 *   FLASH     the image; it ends below the save area
 *   RAM       variables, which DMA can reach
 *   CORE_RAM  core-coupled and never cached: the stack, and what no DMA needs
 * It may add SECTIONS of its own afterwards. */
ENTRY(startup_reset)

STACK_BYTES = 16K;
STACK_GUARD_BYTES = 2K;

SECTIONS
{
    .text : {
        image_start = .;
        KEEP(*(.vectors))
        KEEP(*(.vectors.interrupts))
        INCLUDE kit_table.ld /* made by Firmware.cmake */
        handlers_start = .;
        KEEP(*(.handlers.core))
        KEEP(*(.handlers.board))
        handlers_end = .;
        *(.text .text.*)
        code_end = .;
    } > FLASH
    .rodata : { *(.rodata .rodata.*) } > FLASH
    .init_array : ALIGN(4) {
        constructors_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
        constructors_end = .;
    } > FLASH
    /DISCARD/ : { *(.fini_array*) } /* the program never ends */
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH

    /* The stack grows down into the MPU's guard, and beyond that there is no memory to damage. */
    .stack (NOLOAD) : {
        stack_guard = .;
        . += STACK_GUARD_BYTES;
        stack_bottom = .;
        . += STACK_BYTES;
        stack_top = .;
    } > CORE_RAM
    /* Start-up leaves this alone, so it outlives a reset. */
    .kept (NOLOAD) : { *(.bss.kept) } > CORE_RAM
    .core_ram (NOLOAD) : ALIGN(8) {
        core_ram_start = .;
        *(.bss.core_ram)
        core_ram_end = .;
    } > CORE_RAM

    .data : ALIGN(8) {
        data_start = .;
        *(.data .data.*)
        . = ALIGN(4);
        data_end = .;
    } > RAM AT > FLASH
    data_in_flash = LOADADDR(.data);
    .bss (NOLOAD) : ALIGN(8) {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(8);
        firmware_arena_start = .;
        *(.noinit.arena)
        bss_end = .;
    } > RAM AT > RAM
}

ASSERT(firmware_arena_start < bss_end, "the board's arena must be marked ARENA_RAM")

ram_end = ORIGIN(RAM) + LENGTH(RAM);
flash_bytes = LENGTH(FLASH);
ram_bytes = LENGTH(RAM);
core_ram_bytes = LENGTH(CORE_RAM);
image_end = data_in_flash + SIZEOF(.data);
