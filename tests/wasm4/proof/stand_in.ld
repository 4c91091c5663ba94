/* QEMU's netduinoplus2, whose flash is where an F407's is. The cartridge lies above the job. */
ENTRY(stand_in_reset)
stand_in_job = 0x08040000;

SECTIONS
{
    .text 0x08000000 : {
        LONG(stand_in_stack_top)
        KEEP(*(.vectors))
        INCLUDE kit_table.ld
        *(.text .text.*)
    }
    .rodata : { *(.rodata .rodata.*) }
    /DISCARD/ : { *(.ARM.exidx*) }
    ASSERT(. <= stand_in_job, "the stand-in reaches into the job")

    /* Larger than a board's, so that a game that needs more is measured. */
    .stack 0x20000000 (NOLOAD) : {
        stand_in_stack = .;
        . += 24K;
        stand_in_stack_top = .;
    }
    .data : { *(.data .data.*) }
    .bss (NOLOAD) : { *(.bss .bss.* COMMON) }
    ASSERT(SIZEOF(.data) == 0 && . <= 0x2002F000, "the last 4 KB are for a cartridge's globals")
}
