/* spi_panel.h - a panel_bus_t on SPI: commands by the byte, pixels by DMA in 16-bit frames. */
#ifndef DRIVERS_STM32_F4_SPI_PANEL_H
#define DRIVERS_STM32_F4_SPI_PANEL_H

#include "drivers/common/bus.h"
#include "drivers/stm32/f4/dma.h"
#include "drivers/stm32/f4/regs/spi.h"
#include "drivers/stm32/gpio.h"

typedef struct {
    spi_regs_t *regs;
    gpio_pins_t select;       /* low while the panel is spoken to */
    gpio_pins_t data_command; /* low for a command */
    dma_route_t dma;          /* zero on a link that carries no pixels */
} spi_panel_wiring_t;

/* The board turns the clocks on, sets the pins, and gives spi_panel_interrupt the DMA's vector.
 * The link starts at a rate within the panel's rating, for its set-up. `wiring` is kept. */
const panel_bus_t *spi_panel_start(const spi_panel_wiring_t *wiring);
void spi_panel_interrupt(void);

/* From the next command on, SCK is the bus's clock divided by this power of two, 2 to 256. */
void spi_panel_set_divider(uint32_t divider);

#endif
