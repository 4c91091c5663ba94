/* sd_bus.h - what an SD card needs of the controller that it hangs on. Every call returns in
 * bounded time. Names and numbers are those of the SD Physical Layer Simplified Specification. */
#ifndef DRIVERS_PARTS_SD_BUS_H
#define DRIVERS_PARTS_SD_BUS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SD_IDENTIFY_HZ_MAX = 400000,
    SD_TRANSFER_HZ_MAX = 25000000,
    SD_READ_TIMEOUT_MS = 100,
    SD_WRITE_TIMEOUT_MS = 2000, /* the specification says 500, which real cards overrun */
    SD_REPLY_WORDS = 4,
};

typedef enum {
    SD_REPLY_NONE,
    SD_REPLY_SHORT,
    SD_REPLY_UNCHECKED, /* short, and without a valid checksum */
    SD_REPLY_LONG,
} sd_reply_t;

typedef struct {
    uint8_t index;
    uint32_t argument;
    sd_reply_t expects;
    bool stops_transfer;
    uint32_t reply[SD_REPLY_WORDS]; /* filled in by the bus, most significant word first */
} sd_command_t;

typedef struct {
    void *context;
    uint32_t sectors_max; /* in one read or write */

    bool (*card_present)(void *context);
    /* Starts afresh, with one data line and the slow clock, and gives the card time to wake. */
    void (*power_up)(void *context);
    /* Changes to four data lines and the fast clock. */
    void (*speed_up)(void *context);
    void (*wait_ms)(void *context, uint32_t ms);
    uint32_t (*now_ms)(void *context); /* wraps round */

    /* Each is false if the card stayed silent or a checksum failed, and then leaves the bus ready
     * for a command. Buffers may lie anywhere. */
    bool (*command)(void *context, sd_command_t *command);
    bool (*read)(void *context, sd_command_t *command, void *out, uint32_t sectors);
    bool (*write)(void *context, sd_command_t *command, const void *data, uint32_t sectors);
} sd_bus_t;

#endif
