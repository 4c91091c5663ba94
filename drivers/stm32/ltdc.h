/* ltdc.h - scans one RGB565 frame buffer out to a panel. It needs no interrupt. */
#ifndef DRIVERS_STM32_LTDC_H
#define DRIVERS_STM32_LTDC_H

#include <stdbool.h>

#include "drivers/stm32/regs/ltdc.h"

/* In pixel clocks across, and in lines down. */
typedef struct {
    uint16_t sync, back_porch, active, front_porch;
    uint16_t margin; /* after the picture and before the front porch; it counts as active */
} ltdc_axis_t;

typedef struct {
    ltdc_regs_t *regs;
    ltdc_axis_t across, down;
    uint8_t line_extra_bytes; /* added to a line's length: 3 on the F4, 7 on the H7B3 */
} ltdc_config_t;

/* The bus clock and the pixel clock must both be running, or the registers are dead. */
void ltdc_start(const ltdc_config_t *config, const uint16_t *frame);

/* The buffer takes over at the next vertical blank; until then a swap is pending. */
void ltdc_show(const uint16_t *frame);
bool ltdc_swap_pending(void);
bool ltdc_wait_shown(void);

#endif
