#include "wiring.h"

#include "kit/audio/audio.h"
#include "sound.h"

enum { SOUND_PLL_N = 158, SOUND_PLL_DIVIDER = 7 };

const clock_plan_t wiring_clock_plan = {
    .crystal_hz = 24000000,
    .core = {.n = 280, .p = 2, .q = 4, .r = 2}, /* 280 MHz, and 140 MHz for the card */
    .sound = {.n = SOUND_PLL_N, .p = SOUND_PLL_DIVIDER, .q = SOUND_PLL_DIVIDER, .r = 2},
    .pixel = {.n = 106, .p = 2, .q = 2, .r = 22}, /* 9.64 MHz: 60.7 frames a second */
};

enum {
    CODEC_HZ = CLOCK_REFERENCE_HZ * SOUND_PLL_N / SOUND_PLL_DIVIDER / STEREO_RATE_DIVIDER,
    PITCH_PER_MILLE = (CODEC_HZ / SOUND_OVERSAMPLING * 1000 + AUDIO_RATE_HZ / 2) / AUDIO_RATE_HZ,
};
_Static_assert(PITCH_PER_MILLE == 1000, "the sound would be out of tune");

/* A Rocktech RK043FN48H, driven just as ST's board package drives it: by the sync pulses alone,
 * with data enable held low. */
const ltdc_config_t wiring_panel = {
    .regs = LTDC,
    .across =
        {.sync = 41, .back_porch = 2, .active = PANEL_WIDTH_PX, .margin = 11, .front_porch = 21},
    .down = {.sync = 10, .back_porch = 2, .active = PANEL_HEIGHT_PX, .front_porch = 2},
    .line_extra_bytes = 7,
};

__attribute__((weak)) wiring_feed_t wiring_first_feed(void)
{
    return FEED_I2S6;
}

enum { AF_I2C4 = 4, AF_I2S6 = 5, AF_SAI1 = 6, AF_USART1 = 7, AF_SDMMC1 = 12, AF_LTDC = 14 };

#define LTDC_PINS .mode = GPIO_ALTERNATE, .function = AF_LTDC, .speed = GPIO_MEDIUM
#define I2C_PINS                                                                                   \
    .mode = GPIO_ALTERNATE, .function = AF_I2C4, .pull = GPIO_PULL_UP, .open_drain = true
#define CARD_PINS                                                                                  \
    .mode = GPIO_ALTERNATE, .function = AF_SDMMC1, .pull = GPIO_PULL_UP, .speed = GPIO_FASTEST
#define I2S_PINS .mode = GPIO_ALTERNATE, .function = AF_I2S6, .speed = GPIO_FAST
#define SAI_PINS .mode = GPIO_ALTERNATE, .function = AF_SAI1, .speed = GPIO_FAST

void wiring_set_up_pins(void)
{
    const gpio_setup_t pins[] = {
        {PIN_LED_BLUE, .mode = GPIO_OUTPUT, .high = true},
        {PIN_LED_RED, .mode = GPIO_OUTPUT, .high = true},
        {PIN_BUTTON, .mode = GPIO_INPUT, .pull = GPIO_PULL_DOWN},
        {{GPIOA, BITS(10, 9)}, .mode = GPIO_ALTERNATE, .function = AF_USART1, .pull = GPIO_PULL_UP},

        {PIN_BACKLIGHT, .mode = GPIO_OUTPUT},
        {PIN_PANEL_ON, .mode = GPIO_OUTPUT},
        {{GPIOI, BITS(15, 12)}, LTDC_PINS},     /* both syncs, clock, R0 */
        {{GPIOJ, BITS(15, 0)}, LTDC_PINS},      /* R1-R7, G0-G4, B0-B3 */
        {{GPIOK, BITS(6, 0)}, LTDC_PINS},       /* G5-G7, B4-B7 */
        {{GPIOK, BIT(7)}, .mode = GPIO_OUTPUT}, /* data enable */

        {PIN_I2C_CLOCK, I2C_PINS},
        {PIN_I2C_DATA, I2C_PINS},
        {PIN_CODEC_RUN, .mode = GPIO_OUTPUT},

        {{GPIOC, BITS(12, 8)}, CARD_PINS}, /* D0-D3, clock */
        {{GPIOD, BIT(2)}, CARD_PINS},      /* command */
        {PIN_CARD_OUT, .mode = GPIO_INPUT, .pull = GPIO_PULL_UP},
    };

    const uint32_t ports_a_to_k = 2 * RCC_AHB4ENR_GPIOKEN - RCC_AHB4ENR_GPIOAEN;
    reg_enable(&RCC->AHB4ENR, ports_a_to_k);
    gpio_configure(pins, sizeof pins / sizeof *pins);
}

const stereo_out_t *wiring_connect_feed(wiring_feed_t feed)
{
    enum { GROUPS = 2 };
    static const gpio_setup_t pins[][GROUPS] = {
        [FEED_I2S6] = {{{GPIOA, BIT(0) | BIT(3)}, I2S_PINS}, /* word select, master clock */
                       {{GPIOG, BITS(14, 13)}, I2S_PINS}},   /* bit clock, data */
        [FEED_SAI1] = {{{GPIOE, BITS(6, 4)}, SAI_PINS},      /* word select, bit clock, data */
                       {{GPIOG, BIT(7)}, SAI_PINS}},         /* master clock */
    };
    /* Should a board join both to the codec, they must never drive against each other. */
    for (int group = 0; group < GROUPS; group++) {
        gpio_set_mode(pins[!feed][group].pins, GPIO_ANALOG);
    }
    gpio_configure(pins[feed], GROUPS);
    return feed == FEED_SAI1 ? &stereo_out_sai1 : &stereo_out_i2s6;
}
