/* bus.h - what a part's driver needs of the chip that it is wired to. Every call returns in bounded
 * time, with false if the bus failed. */
#ifndef DRIVERS_COMMON_BUS_H
#define DRIVERS_COMMON_BUS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    void *context;
    /* Writes `out`, then after a repeated start reads `in`, which may be empty. `address` has 7
     * bits. False too if nobody answers. */
    bool (*transfer)(void *context, uint8_t address, const uint8_t *out, size_t out_size,
                     uint8_t *in, size_t in_size);
    /* Frees a stuck bus and starts the controller afresh. */
    bool (*recover)(void *context);
    void (*sleep_ms)(uint32_t duration_ms);
} i2c_bus_t;

/* A display controller's serial link, with its data/command wire. */
typedef struct {
    void *context;
    /* Waits for pixels that are still going out, and returns when the last byte has left. */
    bool (*command)(void *context, uint8_t command, const uint8_t *arguments, size_t count);
    /* Waits for the pixels of the call before, starts on these, high byte first, and returns. */
    bool (*send_pixels)(void *context, const uint16_t *pixels, size_t count);
    /* Waits until the last pixel has left. */
    bool (*finish)(void *context);
    void (*sleep_ms)(uint32_t duration_ms);
} panel_bus_t;

#endif
