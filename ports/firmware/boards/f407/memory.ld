/* STM32F407VG. The last 256 KB of flash, sectors 10 and 11, hold the saves. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 1024K - 256K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 128K
    CORE_RAM (rw) : ORIGIN = 0x10000000, LENGTH = 64K
}

INCLUDE sections.ld
