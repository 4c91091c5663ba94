/* touch.h - the F429 board's touch panel. While the chip works, only the input interrupt uses
 * its bus; while it does not, only the main loop, which tries it again every second. */
#ifndef PORTS_FIRMWARE_BOARDS_F429_TOUCH_H
#define PORTS_FIRMWARE_BOARDS_F429_TOUCH_H

#include "devices/input_record.h"
#include "devices/self_test.h"

void touch_start(void);
void touch_sample(input_record_t *record);

/* For the main loop. Returns NULL, or what the player should be told. */
const char *touch_service(void);

uint32_t touch_failures(void);
self_test_result_t touch_check(void *unused);

#endif
