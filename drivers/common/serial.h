/* serial.h - the two queues between a serial port's interrupt and the main loop. Each has one
 * writer and one reader, so neither side ever locks. */
#ifndef DRIVERS_COMMON_SERIAL_H
#define DRIVERS_COMMON_SERIAL_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    SERIAL_BAUD = 115200,
    SERIAL_QUEUE_BYTES = 8192, /* a power of two; 0.7 s of traffic */
    /* ASCII's "cancel" stands where input was damaged or lost, so that its line is refused. */
    SERIAL_NOISE = 0x18,
};

typedef struct {
    atomic_uint written, read;
    uint8_t bytes[SERIAL_QUEUE_BYTES];
} byte_queue_t;

/* All zeros is an idle port. */
typedef struct {
    byte_queue_t received, to_send;
    atomic_bool gap; /* input was lost, and SERIAL_NOISE has not been given for it yet */
    uint32_t bytes_lost;
} serial_t;

/* False when the queue is full, or empty. */
bool byte_queue_put(byte_queue_t *queue, uint8_t byte);
bool byte_queue_take(byte_queue_t *queue, uint8_t *byte);

/* For the interrupt. `damaged` is a framing, noise or overrun error. */
void serial_receive(serial_t *serial, uint8_t byte, bool damaged);

/* For the main loop. A gap at the very end of the input is reported too. False if nothing waits. */
bool serial_take(serial_t *serial, uint8_t *byte);

#endif
