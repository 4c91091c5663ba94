/* family.h - what the two F4 boards share. Each describes itself in one table, from which
 * family.c provides the start-up, serial port, LEDs and sound that hardware.h asks for. */
#ifndef PORTS_FIRMWARE_BOARDS_F4_FAMILY_FAMILY_H
#define PORTS_FIRMWARE_BOARDS_F4_FAMILY_FAMILY_H

#include "drivers/stm32/f4/clock.h"
#include "drivers/stm32/f4/regs/map.h"
#include "drivers/stm32/gpio.h"
#include "ports/firmware/checks.h"

typedef struct {
    clock_plan_t clock;
    uint32_t ahb1, ahb3, apb1, apb2; /* clocks to turn on, besides those of sound and the RNG */
    const gpio_setup_t *pins;
    size_t pin_count;
    usart_regs_t *usart;
    int usart_irq;
    int dac_channel;
    gpio_pins_t game_led, alarm_led; /* lit when high */
} f4_board_t;

extern const f4_board_t f4_board;

/* Both are known after hardware_start_core. */
extern clock_rates_t f4_rates;
extern clock_state_t f4_clock_state;

#endif
