#include "touch.h"

#include "drivers/cortex/timebase.h"
#include "drivers/parts/stmpe811.h"
#include "drivers/stm32/f4/i2c.h"
#include "pins.h"
#include "ports/firmware/boards/f4_family/family.h"

/* A glitch is mended at once, unless the last was only a moment ago. */
enum { RETRY_MS = 1000, RETRY_AFTER_SUCCESS_MS = 100 };

static const i2c_wiring_t wiring = {I2C3, TOUCH_SCL, TOUCH_SDA, IRQ_I2C3_EV, IRQ_I2C3_ER};

static const i2c_bus_t *bus;
static touch_filter_t filter;
static volatile bool working;
static stmpe811_status_t status;
static deadline_t next_try;
static uint32_t failures;

static void try_chip(void)
{
    status = stmpe811_start(bus);
    next_try = deadline_in_ms(status == STMPE811_READY ? RETRY_AFTER_SUCCESS_MS : RETRY_MS);
    working = status == STMPE811_READY;
}

void touch_start(void)
{
    bus = i2c_start(&wiring, f4_rates.apb1_hz);
    try_chip();
}

void touch_sample(input_record_t *record)
{
    touch_sample_t sample = {.state = TOUCH_LIFTED};
    if (working && !stmpe811_read(bus, &sample)) {
        sample.state = TOUCH_LIFTED;
        failures++;
        working = false;
    }
    touch_filter_add(&filter, sample);
    if (filter.down) {
        record->touch = RECORD_TOUCH_RAW;
        record->touch_x = filter.x;
        record->touch_y = filter.y;
    }
}

const char *touch_service(void)
{
    static const char *const notices[] = {
        [STMPE811_READY] = NULL,
        [STMPE811_BUS_STUCK] = "The touch chip's bus is stuck. Retrying.",
        [STMPE811_MISSING] = "The touch chip does not answer. Retrying.",
    };
    if (!working && deadline_passed(next_try)) {
        try_chip();
    }
    return notices[status];
}

uint32_t touch_failures(void)
{
    return failures;
}

self_test_result_t touch_check(void *unused)
{
    (void)unused;
    const uint32_t start = timebase_cycles();
    if (!working) {
        return check_result(false, status == STMPE811_BUS_STUCK ? "stuck bus" : "no answer", 0,
                            start);
    }
    return check_result(true, failures == 0 ? "STMPE811" : "bus errors so far", failures, start);
}
