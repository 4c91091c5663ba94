#include "drivers/parts/stmpe811.h"

enum { ADDRESS = 0x41, ID_HIGH = 0x08, ID_LOW = 0x11 };

enum {
    CHIP_ID = 0x00,
    SYS_CTRL1 = 0x03,
    SYS_CTRL2 = 0x04,
    INT_STA = 0x0B,
    GPIO_AF = 0x17,
    ADC_CTRL1 = 0x20,
    ADC_CTRL2 = 0x21,
    TSC_CTRL = 0x40,
    TSC_CFG = 0x41,
    FIFO_TH = 0x4A,
    FIFO_STA = 0x4B,
    FIFO_SIZE = 0x4C,
    TSC_FRACTION_Z = 0x56,
    TSC_I_DRIVE = 0x58,
    TSC_DATA = 0xD7, /* the form that does not step to the next register */
};

enum { TOUCHED = 0x80, FIFO_RESET = 0x01 };

static const struct {
    uint8_t reg, value, then_wait_ms;
} set_up[] = {
    {SYS_CTRL1, 0x02, 10},                           /* reset */
    {SYS_CTRL1, 0x00, 2},      {SYS_CTRL2, 0x08, 0}, /* every clock on but the thermometer's */
    {GPIO_AF, 0x0F, 0},                              /* pins 4 to 7 go to the panel */
    {ADC_CTRL1, 0x48, 2},                            /* 12 bits, 80 clocks a conversion */
    {ADC_CTRL2, 0x01, 0},                            /* 3.25 MHz */
    {TSC_CFG, 0x9A, 0}, /* the mean of 4; 500 us to detect, and 500 us to settle */
    {FIFO_TH, 0x01, 0},        {FIFO_STA, FIFO_RESET, 0}, {FIFO_STA, 0x00, 0},
    {TSC_FRACTION_Z, 0x01, 0}, {TSC_I_DRIVE, 0x01, 0}, /* 50 mA */
    {TSC_CTRL, 0x01, 0},                               /* on, measuring X, Y and pressure */
    {INT_STA, 0xFF, 2},
};

static bool put(const i2c_bus_t *bus, uint8_t reg, uint8_t value)
{
    const uint8_t bytes[] = {reg, value};
    return bus->transfer(bus->context, ADDRESS, bytes, sizeof bytes, NULL, 0);
}

static bool get(const i2c_bus_t *bus, uint8_t reg, uint8_t *out, size_t size)
{
    return bus->transfer(bus->context, ADDRESS, &reg, 1, out, size);
}

stmpe811_status_t stmpe811_start(const i2c_bus_t *bus)
{
    if (!bus->recover(bus->context)) {
        return STMPE811_BUS_STUCK;
    }
    uint8_t high, low;
    if (!get(bus, CHIP_ID, &high, 1) || !get(bus, CHIP_ID + 1, &low, 1) || high != ID_HIGH ||
        low != ID_LOW) {
        return STMPE811_MISSING;
    }
    for (size_t i = 0; i < sizeof set_up / sizeof *set_up; i++) {
        if (!put(bus, set_up[i].reg, set_up[i].value)) {
            return STMPE811_MISSING;
        }
        if (set_up[i].then_wait_ms > 0) {
            bus->sleep_ms(set_up[i].then_wait_ms);
        }
    }
    return STMPE811_READY;
}

bool stmpe811_read(const i2c_bus_t *bus, touch_sample_t *sample)
{
    uint8_t control, waiting;
    if (!get(bus, TSC_CTRL, &control, 1) || !get(bus, FIFO_SIZE, &waiting, 1)) {
        return false;
    }
    *sample = (touch_sample_t){.state = control & TOUCHED ? TOUCH_UNMEASURED : TOUCH_LIFTED};
    if (waiting == 0) {
        return true;
    }
    if (control & TOUCHED) {
        uint8_t data[4];
        if (!get(bus, TSC_DATA, data, sizeof data)) {
            return false;
        }
        *sample = (touch_sample_t){TOUCH_MEASURED, (int16_t)(data[0] << 4 | data[1] >> 4),
                                   (int16_t)((data[1] & 0x0F) << 8 | data[2])};
    }
    /* The rest would be stale by the next call. */
    return put(bus, FIFO_STA, FIFO_RESET) && put(bus, FIFO_STA, 0);
}
