/* serial_port.h - the main loop's end of the serial port. */
#ifndef PORTS_FIRMWARE_SERIAL_PORT_H
#define PORTS_FIRMWARE_SERIAL_PORT_H

#include "drivers/common/serial.h"
#include "kit/base/text.h"

extern serial_t serial_port;

/* Queues text, ending lines in CR LF as terminals expect. It sleeps while the queue is full. */
extern const text_sink_t serial_port_sink;

#endif
