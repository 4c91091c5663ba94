/* serial_device.h - a computer's serial port, set up as every board's is. */
#ifndef HOST_SERIAL_DEVICE_H
#define HOST_SERIAL_DEVICE_H

#include <stdbool.h>
#include <stddef.h>

/* 115200 baud, 8 data bits, no parity. Returns a descriptor, or -1 with errno set. Our programs
 * lock the port: `alone` fails if any of them has it open, and then keeps them out. */
int serial_device_open(const char *path, bool alone);

/* The cause, for an errno of these functions. */
const char *serial_device_explain(int error);

bool serial_device_write(int port, const char *bytes, size_t length);

#endif
