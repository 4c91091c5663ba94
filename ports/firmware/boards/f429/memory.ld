/* STM32F429ZI. Code stays in bank 1; the saves are the last 256 KB of bank 2. Nothing is linked
 * into SDRAM, which does not exist until its controller has been set up. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 1024K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 192K
    CORE_RAM (rw) : ORIGIN = 0x10000000, LENGTH = 64K
}

INCLUDE sections.ld
