/* pins.h - the handheld's wiring. Moving a wire is a change of one line here. */
#ifndef PORTS_FIRMWARE_BOARDS_F407_PINS_H
#define PORTS_FIRMWARE_BOARDS_F407_PINS_H

#include "drivers/stm32/f4/regs/map.h"
#include "drivers/stm32/gpio.h"

#define PANEL_SCK GPIO_PIN(GPIOB, 3)
#define PANEL_MOSI GPIO_PIN(GPIOB, 5)
#define PANEL_SELECT GPIO_PIN(GPIOD, 6)
#define PANEL_DATA_COMMAND GPIO_PIN(GPIOD, 4)
#define PANEL_RESET GPIO_PIN(GPIOD, 2)

/* Pins 0 to 7 of port A are the ADC's channels 0 to 7. High is right, and up. */
enum { STICK_X_CHANNEL = 5, STICK_Y_CHANNEL = 7 };

#define BUTTON_FIRE GPIO_PIN(GPIOC, 1)   /* A; to ground */
#define BUTTON_THRUST GPIO_PIN(GPIOC, 3) /* B; to ground */
#define SOUND GPIO_PIN(GPIOA, 4)
#define SERIAL_TX GPIO_PIN(GPIOA, 2)
#define SERIAL_RX GPIO_PIN(GPIOA, 3)

/* On the Discovery board itself. */
#define BUTTON_BLUE GPIO_PIN(GPIOA, 0) /* MENU; high when pressed */
#define LED_GREEN GPIO_PIN(GPIOD, 12)
#define LED_RED GPIO_PIN(GPIOD, 14)
#define ACCELEROMETER_SELECT GPIO_PIN(GPIOE, 3) /* it shares the stick's pins, so is kept quiet */
#define MICROPHONE_CLOCK GPIO_PIN(GPIOB, 10)    /* held still, so it lets go of button B's pin */

#endif
