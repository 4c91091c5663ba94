/* The handheld: an STM32F4 Discovery with an SPI panel, a stick and two buttons. */
#include "drivers/common/stick_axis.h"
#include "drivers/cortex/timebase.h"
#include "drivers/parts/ili9341.h"
#include "drivers/stm32/f4/adc.h"
#include "drivers/stm32/f4/dac.h"
#include "drivers/stm32/f4/internal_flash.h"
#include "drivers/stm32/f4/spi_panel.h"
#include "drivers/stm32/f4/usart.h"
#include "pins.h"
#include "ports/firmware/boards/f4_family/family.h"
#include "ports/firmware/busiest_tick.h"
#include "ports/firmware/cartridges.h"
#include "ports/firmware/hardware.h"
#include "ports/firmware/layout.h"

enum { AF_SPI1 = 5, AF_USART2 = 7 };
enum { PANEL_RESET_MS = 10, PANEL_WAKE_MS = 120, CENTRING_READINGS = 16 };

static const gpio_setup_t pins[] = {
    {ACCELEROMETER_SELECT, .mode = GPIO_OUTPUT, .high = true},
    {MICROPHONE_CLOCK, .mode = GPIO_OUTPUT, .high = false},
    {PANEL_SELECT, .mode = GPIO_OUTPUT, .speed = GPIO_FAST, .high = true},
    {PANEL_DATA_COMMAND, .mode = GPIO_OUTPUT, .speed = GPIO_FAST},
    {PANEL_RESET, .mode = GPIO_OUTPUT, .high = false},
    {PANEL_SCK, .mode = GPIO_ALTERNATE, .function = AF_SPI1, .speed = GPIO_FASTEST,
     .pull = GPIO_PULL_DOWN},
    {PANEL_MOSI, .mode = GPIO_ALTERNATE, .function = AF_SPI1, .speed = GPIO_FASTEST},
    {GPIO_PIN(GPIOA, STICK_X_CHANNEL), .mode = GPIO_ANALOG},
    {GPIO_PIN(GPIOA, STICK_Y_CHANNEL), .mode = GPIO_ANALOG},
    {BUTTON_FIRE, .mode = GPIO_INPUT, .pull = GPIO_PULL_UP},
    {BUTTON_THRUST, .mode = GPIO_INPUT, .pull = GPIO_PULL_UP},
    {BUTTON_BLUE, .mode = GPIO_INPUT},
    {SOUND, .mode = GPIO_ANALOG},
    {SERIAL_TX, .mode = GPIO_ALTERNATE, .function = AF_USART2},
    {SERIAL_RX, .mode = GPIO_ALTERNATE, .function = AF_USART2, .pull = GPIO_PULL_UP},
    {LED_GREEN, .mode = GPIO_OUTPUT},
    {LED_RED, .mode = GPIO_OUTPUT},
};

const f4_board_t f4_board = {
    .clock = {.core_mhz = CORE_MHZ, .voltage_scale = 1, .flash_wait_states = 5},
    .ahb1 = RCC_AHB1ENR_GPIOAEN | RCC_AHB1ENR_GPIOBEN | RCC_AHB1ENR_GPIOCEN | RCC_AHB1ENR_GPIODEN |
            RCC_AHB1ENR_GPIOEEN | RCC_AHB1ENR_DMA2EN,
    .apb1 = RCC_APB1ENR_USART2EN,
    .apb2 = RCC_APB2ENR_ADC1EN | RCC_APB2ENR_SPI1EN,
    .pins = pins,
    .pin_count = COUNT_OF(pins),
    .usart = USART2,
    .usart_irq = IRQ_USART2,
    .dac_channel = 1,
    .game_led = LED_GREEN,
    .alarm_led = LED_RED,
};

static const spi_panel_wiring_t panel_wiring = {
    .regs = SPI1,
    .select = PANEL_SELECT,
    .data_command = PANEL_DATA_COMMAND,
    .dma = {DMA2, .stream = 3, .channel = 3, .irq = IRQ_DMA2_STREAM3},
};

INTERRUPT_TABLE = {
    [IRQ_DMA1_STREAM5] = dac_interrupt,
    [IRQ_ADC] = adc_interrupt,
    [IRQ_USART2] = usart_interrupt,
    [IRQ_DMA2_STREAM3] = spi_panel_interrupt,
};

static ARENA_RAM uint64_t arena[THIS_BOARD_ARENA_BYTES / sizeof(uint64_t)];
static _Alignas(uint32_t) uint16_t strips[2][DISPLAY_STRIP_PIXELS]; /* where DMA can reach */
static ili9341_t panel;
static stick_axis_t stick_x, stick_y;
static uint32_t input_failures;

static bool start_panel(void)
{
    const panel_bus_t *bus = spi_panel_start(&panel_wiring);
    sleep_ms(PANEL_RESET_MS);
    gpio_write((gpio_pins_t)PANEL_RESET, true);
    sleep_ms(PANEL_WAKE_MS);
    const bool started = ili9341_start_serial(&panel, bus, strips);
    spi_panel_set_divider(SPI_DIVIDER);
    return started;
}

static stick_axis_t centre_axis(int channel)
{
    int sum = 0;
    for (int i = 0; i < CENTRING_READINGS; i++) {
        uint16_t reading = 0;
        input_failures += !adc_read(channel, &reading);
        sum += reading;
    }
    return stick_axis_centred(sum / CENTRING_READINGS);
}

const char *hardware_start_devices(console_config_t *config)
{
    enum { CARTRIDGES_MAX = 160 };
    static CORE_RAM uint16_t index[CARTRIDGES_INDEX_COUNT(CARTRIDGES_MAX, 0)];
    static ram_block_t ram = {arena, sizeof arena};
    static flash_t flash;
    static const tick_estimate_t estimates[] = {
        {"asteroids", 18, 26}, {"battleship", 21, 28}, {"chess", 17, 23}, {"wick", 21, 29}, {0}};
    static const self_test_t self_tests[] = {
        {"Clock", &f4_clock_state, check_clock},
        {"RAM", &ram, check_ram},
        {"RNG", NULL, check_rng},
        {"Flash", &flash, check_flash},
        {"Worst tick", (void *)estimates, busiest_tick_check},
    };

    if (!start_panel()) {
        return "the panel's SPI controller does not send";
    }
    adc_start();
    stick_x = centre_axis(STICK_X_CHANNEL);
    stick_y = centre_axis(STICK_Y_CHANNEL);
    flash = internal_flash_start(&(internal_flash_config_t){.bank = 1, .stalling = dac_set_muted});
    cartridges_start(config, internal_flash_after(image_end, false), index, CARTRIDGES_MAX);

    config->board = &THIS_BOARD;
    config->display = &panel.display;
    config->flash = &flash;
    config->arena = arena;
    config->self_tests = self_tests;
    config->self_test_count = COUNT_OF(self_tests);
    return NULL;
}

static int8_t read_axis(stick_axis_t *axis, int channel)
{
    uint16_t reading;
    if (!adc_read(channel, &reading)) {
        input_failures++;
        return 0;
    }
    return stick_axis_percent(axis, reading);
}

void hardware_sample(input_record_t *record)
{
    record->a = !gpio_read((gpio_pins_t)BUTTON_FIRE);
    record->b = !gpio_read((gpio_pins_t)BUTTON_THRUST);
    record->menu = gpio_read((gpio_pins_t)BUTTON_BLUE);
    record->stick_x = read_axis(&stick_x, STICK_X_CHANNEL);
    record->stick_y = (int8_t)-read_axis(&stick_y, STICK_Y_CHANNEL);
}

const char *hardware_service(void)
{
    return NULL; /* no part of this board can tell that it has come loose */
}

bool hardware_display_busy(void)
{
    return false; /* a frame ends only when its last pixel has left */
}

hardware_faults_t hardware_faults(void)
{
    return (hardware_faults_t){dac_gaps(), panel.timeouts, input_failures};
}
