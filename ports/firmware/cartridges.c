#include "ports/firmware/cartridges.h"

#include "console/cart/flash/store.h"
#include "drivers/cortex/timebase.h"
#include "ports/firmware/cart_runner.h"
#include "ports/firmware/hardware.h"

/* Longer than the sound's ring, so the mixer has taken the order to stop. */
enum { MIXER_MS = 30 };

static void wait_for_mixer(void)
{
    sleep_ms(MIXER_MS);
}

void cartridges_start(console_config_t *config, flash_t flash, uint16_t *index, int in_flash)
{
    static CORE_RAM flash_store_t store;
    static CORE_RAM flash_t area;

    area = flash;
    config->cartridges =
        flash_store_init(&store, &(flash_store_config_t){
                                     .flash = &area,
                                     .bytes = (const uint8_t *)area.address,
                                     .place = {area.address, firmware_cart_runner.globals_top},
                                     .index = index,
                                     .index_count = in_flash,
                                     .before_erasing = wait_for_mixer,
                                 });
    config->cart_runner = &firmware_cart_runner;
    config->cart_order = index + in_flash;
    config->cart_order_count = in_flash + (config->card_carts != NULL ? CARD_CARTS_MAX : 0);
}
