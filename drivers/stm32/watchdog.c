#include "drivers/stm32/watchdog.h"

#include "drivers/cortex/timebase.h"

enum { KEY_START = 0xCCCC, KEY_UNLOCK = 0x5555, KEY_FEED = 0xAAAA };

/* It counts 4096 periods of 32 kHz / 64, which is 8.2 s. The oscillator may run at 47 kHz, which
 * leaves 5.6 s: still well above the 2.6 s of the slowest flash erase. */
enum { DIVIDE_BY_64 = 4, UPDATE_TIMEOUT_MS = 50 };

static iwdg_regs_t *iwdg;

void watchdog_start(iwdg_regs_t *regs)
{
    iwdg = regs;
    iwdg->KR = KEY_START;
    iwdg->KR = KEY_UNLOCK;
    iwdg->PR = DIVIDE_BY_64;
    sleep_for(&iwdg->SR, IWDG_SR_PVU, 0, UPDATE_TIMEOUT_MS);
    watchdog_feed();
}

void watchdog_feed(void)
{
    if (iwdg) {
        iwdg->KR = KEY_FEED;
    }
}
