#include "drivers/stm32/h7/i2c.h"

#include <assert.h>

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "drivers/stm32/h7/regs/map.h"

/* The prescaler makes ticks of 100 ns. Set-up and hold are standard mode's, with slow edges. */
enum { TICK_HZ = 10000000, HALF_PERIOD_TICKS = 50, SET_UP_TICKS = 13, HOLD_TICKS = 3 };
enum { HALF_PERIOD_US = 5, CLOCKS_PER_BYTE = 9, BYTES_PER_MS = 10, SPARE_MS = 3 };

#define RUNNING (I2C_CR1_PE | I2C_CR1_TXIE | I2C_CR1_RXIE | I2C_CR1_STOPIE | I2C_CR1_TCIE)

typedef enum { UNDER_WAY = 0, ENDED = 1, ACKNOWLEDGED = 2 } outcome_t;

static gpio_pins_t scl, sda;
static struct {
    uint8_t address;
    const uint8_t *out;
    uint8_t *in;
    size_t out_left, in_left;
    reg_t outcome;
} current;

static void begin_phase(size_t bytes, uint32_t flags)
{
    I2C4->CR2 = FIELD(I2C_CR2_SADD, current.address << 1) | FIELD(I2C_CR2_NBYTES, bytes) | flags |
                I2C_CR2_START;
}

void i2c_interrupt(void)
{
    const uint32_t status = I2C4->ISR;
    if (status & I2C_ISR_RXNE) {
        const uint8_t byte = (uint8_t)I2C4->RXDR;
        if (current.in_left > 0) {
            current.in_left--;
            *current.in++ = byte;
        }
    } else if (status & I2C_ISR_STOPF) {
        /* After a refusal the controller sends the stop itself, and may keep an unsent byte. */
        I2C4->ICR = I2C_ICR_STOPCF | I2C_ICR_NACKCF;
        I2C4->ISR = I2C_ISR_TXE;
        current.outcome = ENDED | (status & I2C_ISR_NACKF ? 0 : ACKNOWLEDGED);
    } else if ((status & I2C_ISR_TXIS) && current.out_left > 0) {
        current.out_left--;
        I2C4->TXDR = *current.out++;
    } else if (status & I2C_ISR_TXIS) {
        /* Only a disturbed bus asks for more than was announced. The caller will time out. */
        I2C4->CR1 = 0;
    } else if (status & I2C_ISR_TC) {
        begin_phase(current.in_left, I2C_CR2_RD_WRN | I2C_CR2_AUTOEND);
    }
}

/* Clearing PE resets the controller. Reading it back gives that the three clocks it needs. */
static void switch_off(void)
{
    I2C4->CR1 = 0;
    (void)I2C4->CR1;
}

static bool transfer(__attribute__((unused)) void *context, uint8_t address, const uint8_t *out,
                     size_t out_size, uint8_t *in, size_t in_size)
{
    assert(out_size <= UINT8_MAX && in_size <= UINT8_MAX);
    current.address = address;
    current.out = out;
    current.out_left = out_size;
    current.in = in;
    current.in_left = in_size;
    current.outcome = UNDER_WAY;
    __DMB();
    begin_phase(out_size, in_size == 0 ? I2C_CR2_AUTOEND : 0);

    if (!sleep_for(&current.outcome, ENDED, ENDED,
                   SPARE_MS + (out_size + in_size) / BYTES_PER_MS)) {
        switch_off();
        I2C4->CR1 = RUNNING;
    }
    return (current.outcome & ACKNOWLEDGED) && current.in_left == 0;
}

static void drive(gpio_pins_t pin, bool high)
{
    gpio_write(pin, high);
    wait_us(HALF_PERIOD_US);
}

/* A chip that was cut off in mid-byte, by our reset for one, holds the data line low until it has
 * had the rest of its clocks (I2C specification, section 3.1.16). */
static bool recover(__attribute__((unused)) void *context)
{
    switch_off();
    drive(scl, true);
    drive(sda, true);
    gpio_set_mode(scl, GPIO_OUTPUT);
    gpio_set_mode(sda, GPIO_OUTPUT);
    for (int clock = 0; clock < CLOCKS_PER_BYTE && !gpio_read(sda); clock++) {
        drive(scl, false);
        drive(scl, true);
    }
    /* A start and a stop put every chip back to listening. */
    drive(sda, false);
    drive(sda, true);
    const bool free = gpio_read(sda) && gpio_read(scl);
    gpio_set_mode(scl, GPIO_ALTERNATE);
    gpio_set_mode(sda, GPIO_ALTERNATE);
    I2C4->CR1 = RUNNING;
    return free;
}

const i2c_bus_t *i2c_start(gpio_pins_t clock_pin, gpio_pins_t data_pin, uint32_t apb_hz)
{
    static const i2c_bus_t bus = {.transfer = transfer, .recover = recover, .sleep_ms = sleep_ms};
    scl = clock_pin;
    sda = data_pin;
    reg_enable(&RCC->APB4ENR, RCC_APB4ENR_I2C4EN);
    I2C4->TIMINGR = FIELD(I2C_TIMINGR_PRESC, (apb_hz - 1) / TICK_HZ) |
                    FIELD(I2C_TIMINGR_SCLDEL, SET_UP_TICKS - 1) |
                    FIELD(I2C_TIMINGR_SDADEL, HOLD_TICKS) |
                    FIELD(I2C_TIMINGR_SCLH, HALF_PERIOD_TICKS - 1) |
                    FIELD(I2C_TIMINGR_SCLL, HALF_PERIOD_TICKS - 1);
    recover(NULL);
    core_enable_interrupt(IRQ_I2C4_EV, PRIORITY_DEVICE);
    return &bus;
}
