/* The memory of the programs that cortex_m4.py runs. It is no board's. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x00000100, LENGTH = 2M - 0x100
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 4M
}

SECTIONS
{
    .text   : { *(.text*) } > FLASH
    .rodata : { *(.rodata*) } > FLASH
    .data   : { *(.data*) } > RAM
    .bss    : { *(.bss*) *(COMMON) end = .; } > RAM
    /DISCARD/ : { *(.ARM.exidx*) }
}
