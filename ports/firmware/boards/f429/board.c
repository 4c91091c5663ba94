/* The STM32F429I-DISC1, as it comes out of its packet. */
#include "drivers/stm32/dma2d.h"
#include "drivers/stm32/f4/dac.h"
#include "drivers/stm32/f4/i2c.h"
#include "drivers/stm32/f4/internal_flash.h"
#include "drivers/stm32/f4/usart.h"
#include "drivers/stm32/ltdc.h"
#include "pins.h"
#include "ports/firmware/boards/f4_family/family.h"
#include "ports/firmware/busiest_tick.h"
#include "ports/firmware/cartridges.h"
#include "ports/firmware/hardware.h"
#include "ports/firmware/layout.h"
#include "screen.h"
#include "touch.h"

enum { AF_I2C3 = 4, AF_SPI5 = 5, AF_USART1 = 7, AF_LTDC_SPARE = 9, AF_FMC = 12, AF_LTDC = 14 };
enum { FIRST_MENDED_REVISION = 0x2001 };

#define BUS(port, mask, number)                                                                    \
    {                                                                                              \
        {(port), (mask)}, .mode = GPIO_ALTERNATE, .function = (number), .speed = GPIO_FAST         \
    }

static const gpio_setup_t pins[] = {
    {GYROSCOPE_SELECT, .mode = GPIO_OUTPUT, .high = true},
    {PANEL_SELECT, .mode = GPIO_OUTPUT, .speed = GPIO_FAST, .high = true},
    {PANEL_DATA_COMMAND, .mode = GPIO_OUTPUT, .speed = GPIO_FAST},
    {PANEL_READ, .mode = GPIO_OUTPUT, .high = true},
    {PANEL_SCK, .mode = GPIO_ALTERNATE, .function = AF_SPI5, .speed = GPIO_FAST,
     .pull = GPIO_PULL_DOWN},
    {PANEL_MOSI, .mode = GPIO_ALTERNATE, .function = AF_SPI5, .speed = GPIO_FAST},
    {TOUCH_SCL, .mode = GPIO_ALTERNATE, .function = AF_I2C3, .open_drain = true},
    {TOUCH_SDA, .mode = GPIO_ALTERNATE, .function = AF_I2C3, .open_drain = true},
    {BUTTON_BLUE, .mode = GPIO_INPUT},
    {SOUND, .mode = GPIO_ANALOG},
    {SERIAL_TX, .mode = GPIO_ALTERNATE, .function = AF_USART1},
    {SERIAL_RX, .mode = GPIO_ALTERNATE, .function = AF_USART1, .pull = GPIO_PULL_UP},
    {LED_GREEN, .mode = GPIO_OUTPUT},
    {LED_RED, .mode = GPIO_OUTPUT},

    BUS(GPIOA, BIT(3) | BIT(4) | BIT(6) | BITS(12, 11), AF_LTDC), /* B5, VSYNC, G2, R4-5 */
    BUS(GPIOB, BITS(1, 0), AF_LTDC_SPARE),                        /* R3, R6 */
    BUS(GPIOB, BITS(11, 8), AF_LTDC),                             /* B6-7, G4-5 */
    BUS(GPIOC, BIT(6) | BIT(7) | BIT(10), AF_LTDC),               /* HSYNC, G6, R2 */
    BUS(GPIOD, BIT(3) | BIT(6), AF_LTDC),                         /* G7, B2 */
    BUS(GPIOF, BIT(10), AF_LTDC),                                 /* DE */
    BUS(GPIOG, BIT(6) | BIT(7) | BIT(11), AF_LTDC),               /* R7, CLK, B3 */
    BUS(GPIOG, BIT(10) | BIT(12), AF_LTDC_SPARE),                 /* G3, B4 */

    BUS(GPIOB, BIT(5) | BIT(6), AF_FMC),                            /* SDCKE1, SDNE1 */
    BUS(GPIOC, BIT(0), AF_FMC),                                     /* NWE */
    BUS(GPIOD, BITS(1, 0) | BITS(10, 8) | BITS(15, 14), AF_FMC),    /* D2-3, D13-15, D0-1 */
    BUS(GPIOE, BITS(1, 0) | BITS(15, 7), AF_FMC),                   /* NBL0-1, D4-12 */
    BUS(GPIOF, BITS(5, 0) | BIT(11) | BITS(15, 12), AF_FMC),        /* A0-5, NRAS, A6-9 */
    BUS(GPIOG, BITS(1, 0) | BITS(5, 4) | BIT(8) | BIT(15), AF_FMC), /* A10-11, BA0-1, CLK, NCAS */
};

const f4_board_t f4_board = {
    .clock = {.core_mhz = 180, .voltage_scale = 3, .flash_wait_states = 5},
    .ahb1 = RCC_AHB1ENR_GPIOAEN | RCC_AHB1ENR_GPIOBEN | RCC_AHB1ENR_GPIOCEN | RCC_AHB1ENR_GPIODEN |
            RCC_AHB1ENR_GPIOEEN | RCC_AHB1ENR_GPIOFEN | RCC_AHB1ENR_GPIOGEN | RCC_AHB1ENR_DMA2DEN,
    .ahb3 = RCC_AHB3ENR_FMCEN,
    .apb1 = RCC_APB1ENR_I2C3EN,
    .apb2 = RCC_APB2ENR_USART1EN | RCC_APB2ENR_SPI5EN | RCC_APB2ENR_LTDCEN,
    .pins = pins,
    .pin_count = COUNT_OF(pins),
    .usart = USART1,
    .usart_irq = IRQ_USART1,
    .dac_channel = 2,
    .game_led = LED_GREEN,
    .alarm_led = LED_RED,
};

INTERRUPT_TABLE = {
    [IRQ_DMA1_STREAM6] = dac_interrupt, [IRQ_USART1] = usart_interrupt,
    [IRQ_I2C3_EV] = i2c_interrupt,      [IRQ_I2C3_ER] = i2c_interrupt,
    [IRQ_DMA2D] = dma2d_interrupt,
};

static ARENA_RAM uint64_t arena[THIS_BOARD_ARENA_BYTES / sizeof(uint64_t)];
static frame_display_t screen;

/* Early silicon misreads bank 2 while PA12 toggles (erratum ES0206 2.2.14), and PA12 carries a bit
 * of red. Holding it low for a moment costs a flicker. */
static void hold_red_bit(bool held)
{
    gpio_set_mode((gpio_pins_t)PANEL_RED_5, held ? GPIO_OUTPUT : GPIO_ALTERNATE);
}

const char *hardware_start_devices(console_config_t *config)
{
    enum { CARTRIDGES_MAX = 512 };
    static CORE_RAM uint16_t index[CARTRIDGES_INDEX_COUNT(CARTRIDGES_MAX, 0)];
    static ram_block_t ram = {arena, sizeof arena};
    static flash_t flash;
    static const tick_estimate_t estimates[] = {
        {"asteroids", 18, 27}, {"battleship", 24, 32}, {"chess", 21, 31}, {"wick", 28, 42}, {0}};
    static const self_test_t self_tests[] = {
        {"Clock", &f4_clock_state, check_clock},
        {"RAM", &ram, check_ram},
        {"SDRAM", &screen_spare_sdram, check_ram},
        {"Touch chip", NULL, touch_check},
        {"RNG", NULL, check_rng},
        {"Flash", &flash, check_flash},
        {"Worst tick", (void *)estimates, busiest_tick_check},
    };

    const bool button_held = gpio_read((gpio_pins_t)BUTTON_BLUE);
    const char *fault = screen_start(&screen);
    if (fault) {
        return fault;
    }
    touch_start();
    const bool early = FIELD_OF(DBGMCU_IDCODE_REV_ID, DBGMCU->IDCODE) < FIRST_MENDED_REVISION;
    flash = internal_flash_start(&(internal_flash_config_t){
        .bank = 2, .stalling = dac_set_muted, .accessing = early ? hold_red_bit : NULL});
    /* Code cannot run from a bank that is misread. */
    cartridges_start(config, internal_flash_after(image_end, early), index, CARTRIDGES_MAX);

    config->board = &THIS_BOARD;
    config->display = &screen.display;
    config->flash = &flash;
    config->arena = arena;
    config->calibrate = button_held ? CONSOLE_CALIBRATE_ALWAYS : CONSOLE_CALIBRATE_IF_MISSING;
    config->self_tests = self_tests;
    config->self_test_count = COUNT_OF(self_tests);
    return NULL;
}

void hardware_sample(input_record_t *record)
{
    record->menu = gpio_read((gpio_pins_t)BUTTON_BLUE);
    touch_sample(record);
}

const char *hardware_service(void)
{
    return touch_service();
}

bool hardware_display_busy(void)
{
    return ltdc_swap_pending();
}

hardware_faults_t hardware_faults(void)
{
    return (hardware_faults_t){dac_gaps(), screen.timeouts, touch_failures()};
}
