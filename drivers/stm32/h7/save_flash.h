/* save_flash.h - the save area, in the last 256 KB of bank 2. The program runs on from bank 1
 * meanwhile.
 *
 * Each 16-byte word has an error-correcting code. A power cut in mid-write can leave a word whose
 * code is beyond repair, and a plain read of it is a bus fault, at every boot. So nothing but this
 * driver may read the area, and the MPU must mark it strongly ordered: a cache would fetch a torn
 * word along with its sound neighbour, and would remember what has since been erased. Not for
 * interrupts. */
#ifndef DRIVERS_STM32_H7_SAVE_FLASH_H
#define DRIVERS_STM32_H7_SAVE_FLASH_H

#include "devices/flash.h"

enum { SAVE_FLASH_START = 0x08200000 - FLASH_SAVE_BYTES };

extern const flash_t save_flash;

#endif
