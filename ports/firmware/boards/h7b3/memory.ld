/* STM32H7B3LI. The program keeps to flash bank 1, so that it runs on while bank 2 takes a save. */
MEMORY
{
    FLASH     (rx) : ORIGIN = 0x08000000, LENGTH = 1024K
    CORE_RAM  (rw) : ORIGIN = 0x20000000, LENGTH = 128K /* DTCM */
    DMA_RAM   (rw) : ORIGIN = 0x24000000, LENGTH = 512K /* AXI SRAM, not cached */
    RAM       (rw) : ORIGIN = 0x24080000, LENGTH = 512K /* AXI SRAM, cached */
    CARD_RAM  (rw) : ORIGIN = 0x30000000, LENGTH = 128K /* AHB SRAM, cached */
    SOUND_RAM (rw) : ORIGIN = 0x38000000, LENGTH = 32K  /* SRD SRAM, not cached */
}

/* Start-up clears none of them. They come first so that sections.ld does not take them for its own. */
SECTIONS
{
    .dma_ram (NOLOAD) : { *(.bss.dma_ram) } > DMA_RAM
    .card_ram (NOLOAD) : { *(.bss.card_ram) } > CARD_RAM
    .sound_ram (NOLOAD) : { *(.bss.sound_ram) } > SOUND_RAM
}

INCLUDE sections.ld

dma_ram_start = ORIGIN(DMA_RAM);
dma_ram_end = ORIGIN(DMA_RAM) + LENGTH(DMA_RAM);
sound_ram_start = ORIGIN(SOUND_RAM);
sound_ram_end = ORIGIN(SOUND_RAM) + LENGTH(SOUND_RAM);
