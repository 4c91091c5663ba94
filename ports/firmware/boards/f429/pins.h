/* pins.h - the STM32F429I-DISC1's single pins. Its two wide buses are in board.c's table. */
#ifndef PORTS_FIRMWARE_BOARDS_F429_PINS_H
#define PORTS_FIRMWARE_BOARDS_F429_PINS_H

#include "drivers/stm32/f4/regs/map.h"
#include "drivers/stm32/gpio.h"

#define PANEL_SCK GPIO_PIN(GPIOF, 7)
#define PANEL_MOSI GPIO_PIN(GPIOF, 9)
#define PANEL_SELECT GPIO_PIN(GPIOC, 2)
#define PANEL_DATA_COMMAND GPIO_PIN(GPIOD, 13)
#define PANEL_READ GPIO_PIN(GPIOD, 12) /* RDX: unused, but it must not float */
#define PANEL_RED_5 GPIO_PIN(GPIOA, 12)
#define GYROSCOPE_SELECT GPIO_PIN(GPIOC, 1) /* it shares the panel's SPI, so is kept quiet */
#define TOUCH_SCL GPIO_PIN(GPIOA, 8)
#define TOUCH_SDA GPIO_PIN(GPIOC, 9)
#define BUTTON_BLUE GPIO_PIN(GPIOA, 0) /* MENU; high when pressed */
#define LED_GREEN GPIO_PIN(GPIOG, 13)
#define LED_RED GPIO_PIN(GPIOG, 14)
#define SERIAL_TX GPIO_PIN(GPIOA, 9)
#define SERIAL_RX GPIO_PIN(GPIOA, 10)
#define SOUND GPIO_PIN(GPIOA, 5) /* DAC channel 2: channel 1's pin carries VSYNC */

#endif
