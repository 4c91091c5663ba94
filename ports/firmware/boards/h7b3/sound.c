#include "sound.h"

#include <string.h>

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "drivers/parts/cs42l51.h"
#include "touch.h"
#include "wiring.h"

enum {
    HALF_SAMPLES = 256, /* of the mixer's: 11.6 ms */
    HALF_FRAMES = HALF_SAMPLES * SOUND_OVERSAMPLING,
    HEADPHONE_ATTENUATION_DB = 24,
    CODEC_RESET_MS = 1,
};

typedef struct {
    _Alignas(uint32_t) int16_t left;
    int16_t right;
} frame_t;

__attribute__((section(".bss.sound_ram"))) static frame_t ring[2][HALF_FRAMES];

static mixer_t *source;
static wiring_feed_t feed, wanted_feed;
static const stereo_out_t *volatile transmitter;
static int16_t last_sample;
static bool codec_started;
static volatile uint32_t samples_sent, gaps;

/* Each sample is preceded by the mean of it and the one before. */
static void fill(frame_t *frames)
{
    static int16_t samples[HALF_SAMPLES];
    mixer_render(source, samples, HALF_SAMPLES);
    int16_t before = last_sample;
    for (size_t i = 0; i < HALF_SAMPLES; i++) {
        const int16_t sample = samples[i], between = (int16_t)((before + sample) / 2);
        *frames++ = (frame_t){between, between};
        *frames++ = (frame_t){sample, sample};
        before = sample;
    }
    last_sample = before;
    samples_sent += HALF_SAMPLES;
}

void sound_interrupt(void)
{
    const stereo_played_t played = transmitter->take_played();
    if (played.first) {
        fill(ring[0]);
    }
    if (played.second) {
        fill(ring[1]);
    }
    gaps += played.first && played.second;
}

static void start_feed(void)
{
    memset(ring, 0, sizeof ring);
    feed = wanted_feed;
    transmitter = wiring_connect_feed(feed);

    /* The codec wants its clocks first, and they never stop while it runs. */
    transmitter->start(&ring[0][0].left, sizeof ring / sizeof(int16_t));
    core_enable_interrupt(transmitter->irq, PRIORITY_SOUND);
    sleep_ms(CODEC_RESET_MS);
    gpio_write(PIN_CODEC_RUN, true);
    sleep_ms(CODEC_RESET_MS);
    codec_started = cs42l51_start(touch_lend_bus(), HEADPHONE_ATTENUATION_DB);
    touch_return_bus();
}

void sound_start(mixer_t *mixer)
{
    source = mixer;
    reg_enable(&RCC->AHB4ENR, RCC_AHB4ENR_SRDSRAMEN);
    start_feed();
}

void sound_choose_feed(int index)
{
    wanted_feed = (wiring_feed_t)index;
}

void sound_service(void)
{
    if (feed != wanted_feed) {
        gpio_write(PIN_CODEC_RUN, false);
        transmitter->stop();
        start_feed();
    }
}

bool sound_codec_started(void)
{
    return codec_started;
}

uint32_t sound_samples_sent(void)
{
    return samples_sent;
}

uint32_t sound_gaps(void)
{
    return gaps;
}
