/* wiring.h - the STM32H7B3I-DK: its pins, its clock plan and its panel. */
#ifndef PORTS_FIRMWARE_BOARDS_H7B3_WIRING_H
#define PORTS_FIRMWARE_BOARDS_H7B3_WIRING_H

#include "drivers/stm32/gpio.h"
#include "drivers/stm32/h7/clock.h"
#include "drivers/stm32/h7/regs/map.h"
#include "drivers/stm32/h7/stereo_out.h"
#include "drivers/stm32/ltdc.h"

#define PIN_LED_BLUE ((gpio_pins_t){GPIOG, BIT(2)}) /* both LEDs light when low */
#define PIN_LED_RED ((gpio_pins_t){GPIOG, BIT(11)})
#define PIN_BUTTON ((gpio_pins_t){GPIOC, BIT(13)}) /* high when pressed */
#define PIN_BACKLIGHT ((gpio_pins_t){GPIOA, BIT(1)})
#define PIN_PANEL_ON ((gpio_pins_t){GPIOA, BIT(2)})
#define PIN_I2C_CLOCK ((gpio_pins_t){GPIOD, BIT(12)})
#define PIN_I2C_DATA ((gpio_pins_t){GPIOD, BIT(13)})
#define PIN_CODEC_RUN ((gpio_pins_t){GPIOG, BIT(3)}) /* low holds it in reset */
#define PIN_CARD_OUT ((gpio_pins_t){GPIOI, BIT(8)})

enum { PANEL_WIDTH_PX = 480, PANEL_HEIGHT_PX = 272 };

extern const clock_plan_t wiring_clock_plan;
extern const ltdc_config_t wiring_panel;

/* Solder bridges join the codec to one of these. The order is that of board_t.sound_outputs. */
typedef enum { FEED_I2S6, FEED_SAI1 } wiring_feed_t;

/* The one that this image uses until the owner chooses. */
wiring_feed_t wiring_first_feed(void);

/* Gives that transmitter its pins, and lets go of the other's. */
const stereo_out_t *wiring_connect_feed(wiring_feed_t feed);

/* Leaves the LEDs, the panel and the codec off. */
void wiring_set_up_pins(void);

#endif
