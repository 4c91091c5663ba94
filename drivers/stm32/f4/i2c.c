#include "drivers/stm32/f4/i2c.h"

#include <assert.h>

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"

/* In fast mode a bit is three periods of CCR, and an edge may take 300 ns to rise. */
enum { SCL_HZ = 400000, PERIODS_PER_BIT = 3, RISE_NS = 300, NS_PER_US = 1000 };
enum { STEP_TIMEOUT_MS = 2, STOP_TIMEOUT_US = 200, CLEARING_PULSES = 9, CLEARING_HALF_BIT_US = 5 };
enum { WRITE = 0, READ = 1 };

static const i2c_wiring_t *wires;
static i2c_regs_t *i2c;
static uint32_t clock_hz;

static uint32_t quiet_cr2(void)
{
    return FIELD(I2C_CR2_FREQ, clock_hz / HZ_PER_MHZ);
}

void i2c_interrupt(void)
{
    i2c->CR2 = quiet_cr2();
}

/* Sleeps until a flag of SR1 is set. Reading SR1 here is the first step of clearing most flags. */
static bool await(uint32_t flag)
{
    const uint32_t wake =
        I2C_CR2_ITEVTEN | I2C_CR2_ITERREN | (flag == I2C_SR1_RXNE ? I2C_CR2_ITBUFEN : 0);
    const deadline_t deadline = deadline_in_ms(STEP_TIMEOUT_MS);
    for (;;) {
        const bool late = deadline_passed(deadline);
        const uint32_t status = i2c->SR1;
        if (status & (I2C_SR1_AF | I2C_SR1_ARLO)) {
            return false;
        }
        if (status & I2C_SR1_BERR) {
            i2c->SR1 = (uint16_t)~I2C_SR1_BERR; /* in a master it is spurious, by an erratum */
        }
        if ((status & flag) || late) {
            return (status & flag) != 0;
        }
        const uint32_t masked = core_mask();
        i2c->CR2 = quiet_cr2() | wake;
        sleep_once();
        core_unmask(masked);
    }
}

/* Leaves ADDR set, which holds the bus still until release_address. */
static bool send_address(uint8_t address, int direction)
{
    i2c->CR1 = I2C_CR1_PE | I2C_CR1_ACK | I2C_CR1_START;
    if (!await(I2C_SR1_SB)) {
        return false;
    }
    i2c->DR = (uint32_t)(address << 1 | direction);
    return await(I2C_SR1_ADDR);
}

/* ADDR is cleared by reading SR1, as await has done, and then SR2. */
static void release_address(void)
{
    (void)i2c->SR2;
}

static bool write_bytes(const uint8_t *bytes, size_t count)
{
    release_address();
    for (size_t i = 0; i < count; i++) {
        i2c->DR = bytes[i];
        if (!await(I2C_SR1_BTF)) {
            return false;
        }
    }
    return true;
}

/* The controller receives two bytes ahead of us, and must refuse the last one and stop in time.
 * The reference manual therefore has one recipe for a single byte, and one for three or more. */
static bool read_one(uint8_t *byte)
{
    i2c->CR1 = I2C_CR1_PE;
    const uint32_t masked = core_mask();
    release_address();
    i2c->CR1 = I2C_CR1_PE | I2C_CR1_STOP;
    core_unmask(masked);
    if (!await(I2C_SR1_RXNE)) {
        return false;
    }
    *byte = (uint8_t)i2c->DR;
    return true;
}

static bool read_last_two(uint8_t *bytes)
{
    if (!await(I2C_SR1_BTF)) {
        return false;
    }
    const uint32_t masked = core_mask();
    i2c->CR1 |= I2C_CR1_STOP;
    bytes[0] = (uint8_t)i2c->DR;
    core_unmask(masked);
    bytes[1] = (uint8_t)i2c->DR;
    return true;
}

static bool read_many(uint8_t *bytes, size_t count)
{
    release_address();
    for (size_t left = count; left > 2; left--) {
        if (!await(I2C_SR1_BTF)) {
            return false;
        }
        if (left == 3) {
            i2c->CR1 = I2C_CR1_PE;
        }
        *bytes++ = (uint8_t)i2c->DR;
    }
    return read_last_two(bytes);
}

static bool read_bytes(uint8_t *bytes, size_t count)
{
    return count == 1 ? read_one(bytes) : read_many(bytes, count);
}

static bool transfer(void *context, uint8_t address, const uint8_t *out, size_t out_size,
                     uint8_t *in, size_t in_size)
{
    (void)context;
    assert(in_size != 2);
    if (!wait_for(&i2c->SR2, I2C_SR2_BUSY, 0, STOP_TIMEOUT_US)) {
        return false;
    }
    bool good = send_address(address, WRITE) && write_bytes(out, out_size);
    if (good && in_size > 0) {
        good = send_address(address, READ) && read_bytes(in, in_size);
    }
    if (!good || in_size == 0) {
        i2c->CR1 = I2C_CR1_PE | I2C_CR1_STOP;
        i2c->SR1 = 0;
    }
    /* CR1 must not be written again until the stop has gone out. */
    return wait_for(&i2c->CR1, I2C_CR1_STOP, 0, STOP_TIMEOUT_US) && good;
}

static void drive(gpio_pins_t pin, bool high)
{
    gpio_write(pin, high);
    wait_us(CLEARING_HALF_BIT_US);
}

/* A part that was cut off in mid-byte holds SDA low. Clock the rest out of it, then send a stop. */
static void clear_bus(void)
{
    gpio_write(wires->sda, true);
    gpio_set_mode(wires->scl, GPIO_OUTPUT);
    gpio_set_mode(wires->sda, GPIO_OUTPUT);
    for (int pulse = 0; pulse < CLEARING_PULSES; pulse++) {
        drive(wires->scl, false);
        drive(wires->scl, true);
    }
    drive(wires->scl, false);
    drive(wires->sda, false);
    drive(wires->scl, true);
    drive(wires->sda, true);
    gpio_set_mode(wires->scl, GPIO_ALTERNATE);
    gpio_set_mode(wires->sda, GPIO_ALTERNATE);
}

static bool recover(void *context)
{
    (void)context;
    const uint32_t periods_hz = SCL_HZ * PERIODS_PER_BIT;
    clear_bus();
    i2c->CR1 = I2C_CR1_SWRST; /* the only way to clear a stuck BUSY */
    i2c->CR1 = 0;
    i2c->CR2 = quiet_cr2();
    i2c->OAR1 = I2C_OAR1_KEPT_SET;
    i2c->CCR = I2C_CCR_F_S | FIELD(I2C_CCR_CCR, (clock_hz + periods_hz - 1) / periods_hz);
    i2c->TRISE = clock_hz / HZ_PER_MHZ * RISE_NS / NS_PER_US + 1;
    i2c->CR1 = I2C_CR1_PE;
    return !(i2c->SR2 & I2C_SR2_BUSY);
}

const i2c_bus_t *i2c_start(const i2c_wiring_t *wiring, uint32_t bus_hz)
{
    static const i2c_bus_t bus = {.transfer = transfer, .recover = recover, .sleep_ms = sleep_ms};
    wires = wiring;
    i2c = wiring->regs;
    clock_hz = bus_hz;
    core_enable_interrupt(wiring->event_irq, PRIORITY_DEVICE);
    core_enable_interrupt(wiring->error_irq, PRIORITY_DEVICE);
    return &bus;
}
