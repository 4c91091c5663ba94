/* own_checks.h - the self-tests of the parts that only this board has. */
#ifndef PORTS_FIRMWARE_BOARDS_H7B3_OWN_CHECKS_H
#define PORTS_FIRMWARE_BOARDS_H7B3_OWN_CHECKS_H

#include "devices/self_test.h"

self_test_result_t check_touch_chip(void *unused);
self_test_result_t check_codec(void *unused);
/* Starts the card_t in `context` and reads its first and last sectors. It writes nothing. */
self_test_result_t check_card(void *context);

#endif
