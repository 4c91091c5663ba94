/* sdmmc.h - SDMMC1 as an SD bus, with the data moved by its own DMA while the caller sleeps. Not
 * for interrupts. */
#ifndef DRIVERS_STM32_H7_SDMMC_H
#define DRIVERS_STM32_H7_SDMMC_H

#include "devices/card.h"
#include "drivers/parts/sd_bus.h"
#include "drivers/stm32/gpio.h"

enum { SDMMC_BUFFER_SECTORS = 4 };

/* All data passes through this. It must be in AXI SRAM, which is all that the DMA reaches, and
 * must not be cached. Callers' own buffers are then free of both rules, and of any alignment. */
typedef struct {
    uint32_t words[SDMMC_BUFFER_SECTORS * CARD_SECTOR_BYTES / sizeof(uint32_t)];
} sdmmc_buffer_t;

typedef struct {
    sdmmc_buffer_t *buffer;
    uint32_t kernel_hz;
    gpio_pins_t detect; /* low while a card is in */
} sdmmc_config_t;

const sd_bus_t *sdmmc_start(const sdmmc_config_t *config);
void sdmmc_interrupt(void);

#endif
