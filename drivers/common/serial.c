#include "drivers/common/serial.h"

bool byte_queue_put(byte_queue_t *queue, uint8_t byte)
{
    const unsigned written = queue->written;
    if (written - queue->read == SERIAL_QUEUE_BYTES) {
        return false;
    }
    queue->bytes[written % SERIAL_QUEUE_BYTES] = byte;
    queue->written = written + 1;
    return true;
}

bool byte_queue_take(byte_queue_t *queue, uint8_t *byte)
{
    const unsigned read = queue->read;
    if (read == queue->written) {
        return false;
    }
    *byte = queue->bytes[read % SERIAL_QUEUE_BYTES];
    queue->read = read + 1;
    return true;
}

void serial_receive(serial_t *serial, uint8_t byte, bool damaged)
{
    if (serial->gap && byte_queue_put(&serial->received, SERIAL_NOISE)) {
        serial->gap = false;
    }
    if (damaged || serial->gap || !byte_queue_put(&serial->received, byte)) {
        serial->gap = true;
        serial->bytes_lost++;
    }
}

/* If the interrupt comes in the middle, a gap may be reported twice, which does no harm. */
bool serial_take(serial_t *serial, uint8_t *byte)
{
    const bool had_gap = serial->gap;

    if (byte_queue_take(&serial->received, byte)) {
        return true;
    }
    if (had_gap) {
        serial->gap = false;
        *byte = SERIAL_NOISE;
    }
    return had_gap;
}
