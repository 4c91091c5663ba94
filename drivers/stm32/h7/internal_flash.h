/* internal_flash.h - bank 2: the cartridges, and the saves in its last 256 KB. The program runs on
 * from bank 1 meanwhile.
 *
 * Each 16-byte word has an error-correcting code. A power cut in mid-write can leave a word whose
 * code is beyond repair, and a plain read of it is a bus fault, at every boot. So nothing but this
 * driver may read the saves, and the MPU must mark them strongly ordered: a cache would fetch a
 * torn word along with its sound neighbour, and would remember what has since been erased. The
 * cartridges' area is cached, for their code's sake: there, read directly only the 32-byte lines
 * that this driver has read. Not for interrupts. */
#ifndef DRIVERS_STM32_H7_INTERNAL_FLASH_H
#define DRIVERS_STM32_H7_INTERNAL_FLASH_H

#include "devices/flash.h"

enum { SAVE_FLASH_START = 0x08200000 - FLASH_SAVE_BYTES };

extern const flash_t save_flash, cartridge_flash;

#endif
