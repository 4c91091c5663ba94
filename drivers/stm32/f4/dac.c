#include "drivers/stm32/f4/dac.h"

#include "drivers/cortex/core.h"
#include "drivers/stm32/f4/regs/map.h"

enum { HALF_SAMPLES = 256, RING_SAMPLES = 2 * HALF_SAMPLES };
enum { TRIGGER_TIM6 = 0, TRIGGER_ON_UPDATE = 2, CHANNEL_2_SHIFT = 16, DMA_CHANNEL = 7 };

/* The output buffer cannot reach the rails, so sound swings this far around the middle. */
enum { MIDDLE = 0x800, SWING = 0x71C, SAMPLE_BITS = 15 };

static const dma_route_t routes[] = {
    {DMA1, .stream = 5, .channel = DMA_CHANNEL, .irq = IRQ_DMA1_STREAM5},
    {DMA1, .stream = 6, .channel = DMA_CHANNEL, .irq = IRQ_DMA1_STREAM6},
};

static uint16_t ring[RING_SAMPLES]; /* in RAM that DMA can reach */
static dac_config_t sound;
static const dma_route_t *route;
static int rest_level; /* climbs to MIDDLE after the start, so that the speaker does not click */
static volatile bool silenced;
static uint32_t gaps;

static void fill(uint16_t *half)
{
    int16_t *samples = (int16_t *)half;
    if (rest_level < MIDDLE) {
        for (int i = 0; i < HALF_SAMPLES; i++) {
            half[i] = (uint16_t)rest_level++;
        }
        return;
    }
    sound.render(sound.context, samples, HALF_SAMPLES);
    for (int i = 0; i < HALF_SAMPLES; i++) {
        half[i] = (uint16_t)(MIDDLE + (samples[i] * SWING >> SAMPLE_BITS));
    }
}

static int playing_half(void)
{
    return dma_remaining(route) <= HALF_SAMPLES;
}

void dac_interrupt(void)
{
    const uint32_t both = DMA_LISR_HTIF0 | DMA_LISR_TCIF0;
    const uint32_t flags = dma_take_flags(route) & both;
    if (flags == 0 || silenced) {
        return;
    }
    const int idle = !playing_half();
    fill(&ring[idle * HALF_SAMPLES]);
    gaps += flags == both || playing_half() == idle;
}

void dac_set_muted(bool muted)
{
    silenced = muted;
    for (int i = 0; muted && i < RING_SAMPLES; i++) {
        ring[i] = (uint16_t)rest_level;
    }
}

uint32_t dac_gaps(void)
{
    return gaps;
}

void dac_start(const dac_config_t *config)
{
    const bool first = config->channel == 1;
    const int shift = first ? 0 : CHANNEL_2_SHIFT;
    sound = *config;
    route = &routes[!first];
    fill(&ring[0]);
    fill(&ring[HALF_SAMPLES]);

    core_enable_interrupt(route->irq, PRIORITY_SOUND);
    dma_circulate(route, first ? &DAC->DHR12R1 : &DAC->DHR12R2, ring, RING_SAMPLES);
    /* The trigger cannot be chosen once the channel is on. */
    DAC->CR = (FIELD(DAC_CR_TSEL1, TRIGGER_TIM6) | DAC_CR_TEN1 | DAC_CR_DMAEN1) << shift;
    DAC->CR |= DAC_CR_EN1 << shift;

    TIM6->ARR = (config->timer_hz + config->rate_hz / 2) / config->rate_hz - 1;
    TIM6->CR2 = FIELD(TIM_CR2_MMS, TRIGGER_ON_UPDATE);
    TIM6->CR1 = TIM_CR1_CEN;
}
