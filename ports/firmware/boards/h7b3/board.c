/* The STM32H7B3I-DK: what hardware.h asks of a board. */
#include <string.h>

#include "drivers/common/frame_display.h"
#include "drivers/cortex/timebase.h"
#include "drivers/parts/sd_card.h"
#include "drivers/stm32/dma2d.h"
#include "drivers/stm32/h7/cache.h"
#include "drivers/stm32/h7/i2c.h"
#include "drivers/stm32/h7/internal_flash.h"
#include "drivers/stm32/h7/sdmmc.h"
#include "drivers/stm32/h7/usart.h"
#include "drivers/stm32/rng.h"
#include "drivers/stm32/watchdog.h"
#include "kit/storage/fat/fat.h"
#include "own_checks.h"
#include "ports/firmware/busiest_tick.h"
#include "ports/firmware/cartridges.h"
#include "ports/firmware/checks.h"
#include "ports/firmware/hardware.h"
#include "ports/firmware/layout.h"
#include "sound.h"
#include "touch.h"
#include "wiring.h"

INTERRUPT_TABLE = {
    [IRQ_USART1] = usart_interrupt,       [IRQ_SDMMC1] = sdmmc_interrupt,
    [IRQ_DMA2_STREAM6] = sound_interrupt, [IRQ_DMA2D] = dma2d_interrupt,
    [IRQ_I2C4_EV] = i2c_interrupt,        [IRQ_BDMA2_CHANNEL0] = sound_interrupt,
};

/* From memory.ld. */
extern uint32_t dma_ram_start[], dma_ram_end[], sound_ram_start[], sound_ram_end[];
#define DMA_RAM __attribute__((section(".bss.dma_ram")))

DMA_RAM static _Alignas(8) uint16_t frames[2][PANEL_WIDTH_PX * PANEL_HEIGHT_PX];
DMA_RAM static sdmmc_buffer_t card_buffer;
__attribute__((section(".bss.card_ram"))) static card_carts_t card_carts;

/* Blending reads a strip back, so these are cached; dma2d_copy cleans them. */
static _Alignas(32) uint16_t strips[2][DISPLAY_STRIP_PIXELS];
static ARENA_RAM _Alignas(8) uint8_t arena[THIS_BOARD_ARENA_BYTES];

static clock_rates_t rates;
static clock_state_t clock_state;
static frame_display_t screen;
static card_t card;

void hardware_wake(void)
{
    clock_choose_direct_smps();
}

static memory_block_t block_between(const void *start, const void *end)
{
    return (memory_block_t){(uint32_t)start, layout_bytes(start, end)};
}

bool hardware_start_core(serial_t *serial)
{
    cache_start(&(uncached_blocks_t){
        .dma_ram = block_between(dma_ram_start, dma_ram_end),
        .sound_ram = block_between(sound_ram_start, sound_ram_end),
        .saves = {SAVE_FLASH_START, FLASH_SAVE_BYTES},
    });
    wiring_set_up_pins();
    rates = clock_start(&wiring_clock_plan);
    clock_state = (clock_state_t){.crystal = rates.crystal, .at_full_speed = rates.pll_running};
    watchdog_start(IWDG);
    usart_start(serial, rates.apb_hz);
    return clock_take_watchdog_reset();
}

static const display_t *start_display(void)
{
    static const frame_hardware_t hardware = {
        .show = ltdc_show,
        .wait_shown = ltdc_wait_shown,
        .copy = dma2d_copy,
        .wait_copied = dma2d_wait,
    };
    reg_enable(&RCC->AHB3ENR, RCC_AHB3ENR_DMA2DEN);
    reg_enable(&RCC->APB3ENR, RCC_APB3ENR_LTDCEN);
    dma2d_start(DMA2D, IRQ_DMA2D);
    memset(frames[0], 0, sizeof frames[0]);
    ltdc_start(&wiring_panel, frames[0]);
    gpio_write(PIN_PANEL_ON, true);
    return frame_display_init(&screen, &(frame_display_config_t){
                                           .hardware = &hardware,
                                           .frames = {frames[0], frames[1]},
                                           .strips = {strips[0], strips[1]},
                                           .width = PANEL_WIDTH_PX,
                                           .height = PANEL_HEIGHT_PX,
                                       });
}

static const files_t *start_card(void)
{
    static sd_card_t sd_card;
    static fat_t fat;
    static files_t files;
    const sdmmc_config_t slot = {&card_buffer, rates.card_hz, PIN_CARD_OUT};
    card = sd_card_open(&sd_card, sdmmc_start(&slot));
    files = fat_files(&fat, &card);
    return &files;
}

const char *hardware_start_devices(console_config_t *config)
{
    enum { CARTRIDGES_MAX = 1024 };
    static CORE_RAM uint16_t index[CARTRIDGES_INDEX_COUNT(CARTRIDGES_MAX, CARD_CARTS_MAX)];
    static ram_block_t ram = {arena, sizeof arena};
    static const tick_estimate_t estimates[] = {
        {"asteroids", 4, 14}, {"battleship", 5, 19}, {"chess", 6, 20}, {"wick", 9, 30}, {0}};
    static const self_test_t self_tests[] = {
        {"Clock", &clock_state, check_clock},
        {"RAM", &ram, check_ram},
        {"Touch chip", NULL, check_touch_chip},
        {"Codec", NULL, check_codec},
        {"RNG", NULL, check_rng},
        {"Flash", (void *)&save_flash, check_flash},
        {"Card", &card, check_card},
        {"Worst tick", (void *)estimates, busiest_tick_check},
    };

    /* Without its pixel clock, a touch of the LCD controller would hang the bus. */
    if (!rates.pll_running) {
        return "the core voltage or a PLL did not come up";
    }
    reg_enable(&RCC->AHB2ENR, RCC_AHB2ENR_RNGEN | RCC_AHB2ENR_AHBSRAM1EN | RCC_AHB2ENR_AHBSRAM2EN);
    config->display = start_display();
    touch_start(i2c_start(PIN_I2C_CLOCK, PIN_I2C_DATA, rates.apb_hz));
    /* The panel has had that long to settle, and shows black. */
    gpio_write(PIN_BACKLIGHT, true);

    config->board = &THIS_BOARD;
    config->flash = &save_flash;
    config->arena = arena;
    config->card = start_card();
    config->card_carts = &card_carts;
    cartridges_start(config, cartridge_flash, index, CARTRIDGES_MAX);
    config->choose_sound_output = sound_choose_feed;
    config->first_sound_output = wiring_first_feed();
    sound_choose_feed(config->first_sound_output);
    config->self_tests = self_tests;
    config->self_test_count = sizeof self_tests / sizeof *self_tests;
    return NULL;
}

void hardware_start_sound(mixer_t *mixer)
{
    sound_start(mixer);
}

void hardware_sample(input_record_t *record)
{
    record->menu = gpio_read(PIN_BUTTON);
    record->card_present = !gpio_read(PIN_CARD_OUT);
    touch_sample(record);
}

const char *hardware_service(void)
{
    touch_service();
    sound_service();
    return touch_chip_name() ? NULL : "The touch screen does not answer";
}

bool hardware_display_busy(void)
{
    return ltdc_swap_pending();
}

void hardware_feed_watchdog(void)
{
    watchdog_feed();
}

bool hardware_random(uint32_t *out)
{
    return rng_read(RNG, out);
}

void hardware_wake_serial(void)
{
    usart_wake();
}

void hardware_set_led(hardware_led_t led, bool lit)
{
    gpio_write(led == LED_GAME ? PIN_LED_BLUE : PIN_LED_RED, !lit);
}

hardware_faults_t hardware_faults(void)
{
    return (hardware_faults_t){
        .sound_gaps = sound_gaps(),
        .display_timeouts = screen.timeouts,
        .input_failures = touch_failures(),
    };
}
