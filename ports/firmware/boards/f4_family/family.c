#include "ports/firmware/boards/f4_family/family.h"

#include "drivers/stm32/f4/dac.h"
#include "drivers/stm32/f4/usart.h"
#include "drivers/stm32/rng.h"
#include "drivers/stm32/watchdog.h"
#include "ports/firmware/hardware.h"

clock_rates_t f4_rates;
clock_state_t f4_clock_state;

void hardware_wake(void)
{
    /* The core sleeps most of the time, and a probe cannot attach while its clock is stopped. */
    DBGMCU->CR |= DBGMCU_CR_DBG_SLEEP;
}

bool hardware_start_core(serial_t *serial)
{
    const f4_board_t *board = &f4_board;
    f4_rates = clock_start(&board->clock);
    f4_clock_state = (clock_state_t){.crystal = f4_rates.crystal, .at_full_speed = f4_rates.pll};
    watchdog_start(IWDG);

    reg_enable(&RCC->AHB1ENR, board->ahb1 | RCC_AHB1ENR_DMA1EN);
    reg_enable(&RCC->AHB2ENR, RCC_AHB2ENR_RNGEN);
    reg_enable(&RCC->AHB3ENR, board->ahb3);
    reg_enable(&RCC->APB1ENR, board->apb1 | RCC_APB1ENR_TIM6EN | RCC_APB1ENR_DACEN);
    reg_enable(&RCC->APB2ENR, board->apb2);
    gpio_configure(board->pins, board->pin_count);

    const uint32_t bus_hz = board->usart == USART1 ? f4_rates.apb2_hz : f4_rates.apb1_hz;
    usart_start(board->usart, board->usart_irq, bus_hz, serial);
    return clock_take_watchdog_reset();
}

static void render_sound(void *mixer, int16_t *samples, size_t count)
{
    mixer_render(mixer, samples, count);
}

void hardware_start_sound(mixer_t *mixer)
{
    dac_start(&(dac_config_t){.channel = f4_board.dac_channel,
                              .timer_hz = f4_rates.apb1_timer_hz,
                              .rate_hz = AUDIO_RATE_HZ,
                              .context = mixer,
                              .render = render_sound});
}

void hardware_feed_watchdog(void)
{
    watchdog_feed();
}

bool hardware_random(uint32_t *out)
{
    return rng_read(RNG, out);
}

void hardware_wake_serial(void)
{
    usart_wake();
}

void hardware_set_led(hardware_led_t led, bool lit)
{
    gpio_write(led == LED_GAME ? f4_board.game_led : f4_board.alarm_led, lit);
}
