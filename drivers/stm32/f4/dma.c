#include "drivers/stm32/f4/dma.h"

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"

enum { TO_PERIPHERAL = 1, HALF_WORDS = 1, HIGH_PRIORITY = 2, STOP_TIMEOUT_US = 100 };

#define ALL_FLAGS                                                                                  \
    (DMA_LISR_FEIF0 | DMA_LISR_DMEIF0 | DMA_LISR_TEIF0 | DMA_LISR_HTIF0 | DMA_LISR_TCIF0)

uint32_t dma_take_flags(const dma_route_t *route)
{
    static const uint8_t shifts[] = {0, 6, 16, 22};
    const int shift = shifts[route->stream % sizeof shifts];
    const bool low = route->stream < sizeof shifts;
    const uint32_t flags = (low ? route->regs->LISR : route->regs->HISR) & ALL_FLAGS << shift;
    *(low ? &route->regs->LIFCR : &route->regs->HIFCR) = flags;
    return flags >> shift;
}

static void start(const dma_route_t *route, reg_t *to, const uint16_t *values, size_t count,
                  uint32_t options)
{
    dma_stream_regs_t *stream = &route->regs->S[route->stream];
    const uint32_t control = FIELD(DMA_SxCR_CHSEL, route->channel) |
                             FIELD(DMA_SxCR_DIR, TO_PERIPHERAL) |
                             FIELD(DMA_SxCR_PSIZE, HALF_WORDS) | FIELD(DMA_SxCR_MSIZE, HALF_WORDS) |
                             DMA_SxCR_MINC | DMA_SxCR_TCIE | options;
    core_publish(values, count * sizeof *values);
    dma_take_flags(route); /* a stream will not start while an old flag is set */
    stream->PAR = (uint32_t)to;
    stream->M0AR = (uint32_t)values;
    stream->NDTR = count;
    stream->CR = control;
    stream->CR = control | DMA_SxCR_EN;
}

void dma_send(const dma_route_t *route, reg_t *to, const uint16_t *values, size_t count)
{
    start(route, to, values, count, 0);
}

void dma_circulate(const dma_route_t *route, reg_t *to, const uint16_t *ring, size_t count)
{
    start(route, to, ring, count,
          DMA_SxCR_CIRC | DMA_SxCR_HTIE | FIELD(DMA_SxCR_PL, HIGH_PRIORITY));
}

bool dma_wait(const dma_route_t *route, uint32_t timeout_ms)
{
    dma_stream_regs_t *stream = &route->regs->S[route->stream];
    if (sleep_for(&stream->CR, DMA_SxCR_EN, 0, timeout_ms)) {
        return stream->NDTR == 0; /* a bus error also ends a transfer */
    }
    stream->CR &= ~DMA_SxCR_EN;
    wait_for(&stream->CR, DMA_SxCR_EN, 0, STOP_TIMEOUT_US);
    return false;
}

size_t dma_remaining(const dma_route_t *route)
{
    return route->regs->S[route->stream].NDTR;
}
