/* cart_runner.h - runs a cartridge's Thumb code where it lies in flash. */
#ifndef PORTS_FIRMWARE_CART_RUNNER_H
#define PORTS_FIRMWARE_CART_RUNNER_H

#include "console/cart/runner.h"

extern const cart_runner_t firmware_cart_runner;

#endif
