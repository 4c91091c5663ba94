/* sdram.h - a 16-bit, four-bank SDRAM on the F429's second SDRAM bank, at half the core's clock.
 * Touching it before sdram_start has succeeded hangs the core, without a fault. */
#ifndef DRIVERS_STM32_F4_SDRAM_H
#define DRIVERS_STM32_F4_SDRAM_H

#include <stdbool.h>
#include <stdint.h>

#define SDRAM_START 0xD0000000u

/* From the chip's data sheet. Times are in cycles of the SDRAM's clock. */
typedef struct {
    uint8_t row_bits, column_bits, cas_latency;
    uint8_t t_mrd, t_xsr, t_ras, t_rc, t_wr, t_rp, t_rcd;
    uint8_t refresh_ms; /* within which every row must be refreshed */
} sdram_chip_t;

/* The board sets the core's clock, the controller's clock and the pins first. */
bool sdram_start(const sdram_chip_t *chip, uint32_t core_hz);

#endif
