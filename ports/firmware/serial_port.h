/* serial_port.h - the main loop's end of the serial port. */
#ifndef PORTS_FIRMWARE_SERIAL_PORT_H
#define PORTS_FIRMWARE_SERIAL_PORT_H

#include "drivers/common/serial.h"
#include "kit/base/text.h"

extern serial_t serial_port;

/* Queues text, ending lines in CR LF as terminals expect. It sleeps while the queue is full. */
extern const text_sink_t serial_port_sink;

/* While the shell answers, sending feeds the watchdog, as a backup can take longer than that waits.
 * At other times it must not, or a game could hang for ever in a loop that prints. */
void serial_port_set_answering(bool now);

#endif
