/* watchdog.h - resets the chip when it is not fed for about eight seconds. */
#ifndef DRIVERS_STM32_WATCHDOG_H
#define DRIVERS_STM32_WATCHDOG_H

#include "drivers/stm32/regs/iwdg.h"

/* Nothing but a reset stops it again. */
void watchdog_start(iwdg_regs_t *regs);

/* For the main loop, and for slow work that is making progress. Never for an interrupt. */
void watchdog_feed(void);

#endif
