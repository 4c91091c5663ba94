/* The Thumb code of a cartridge. Neither address is real: they tell the packer which words to list
 * as relocations, and a crash report gives places in the code by the first. */
ENTRY(discade_code_start)

SECTIONS
{
    .text 0xCA000000 : {
        discade_code_start = .;
        KEEP(*(.discade_table))
        *(.text .text.*)
    }
    .rodata : { *(.rodata .rodata.*) }
    .init_array : ALIGN(4) {
        discade_constructors_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
        discade_constructors_end = .;
    }
    discade_data_in_flash = ALIGN(4);

    .data 0xDA000000 : AT(discade_data_in_flash) {
        discade_data_start = .;
        KEEP(*(.data.discade_first))
        *(.data .data.*)
        . = ALIGN(4);
        discade_bss_start = .;
    }
    .bss (NOLOAD) : {
        *(.bss .bss.* COMMON)
        . = ALIGN(32);
        discade_globals_end = .;
    }
    /DISCARD/ : { *(.fini_array* .ARM.exidx* .ARM.extab*) } /* nothing ends, and nothing is thrown */
}
