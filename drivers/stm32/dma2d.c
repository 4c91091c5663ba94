#include "drivers/stm32/dma2d.h"

#include "devices/display.h"
#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"

enum { FORMAT_RGB565 = 2, COPY_TIMEOUT_MS = 50, ABORT_TIMEOUT_US = 100 };

static dma2d_regs_t *dma2d;
static bool copying;

void dma2d_start(dma2d_regs_t *regs, int irq)
{
    dma2d = regs;
    dma2d->FGPFCCR = FORMAT_RGB565;
    dma2d->OPFCCR = FORMAT_RGB565;
    core_enable_interrupt(irq, PRIORITY_DEVICE);
}

/* It only wakes dma2d_wait. */
void dma2d_interrupt(void)
{
    dma2d->IFCR = DMA2D_IFCR_CTCIF;
}

void dma2d_copy(uint16_t *to, int to_pitch, const uint16_t *from, int from_pitch, int width,
                int height)
{
    const bool strip = from_pitch == width && width * height <= DISPLAY_STRIP_PIXELS;
    core_publish(from, strip ? (size_t)(width * height) * sizeof *from : 0);
    dma2d->FGMAR = (uint32_t)from;
    dma2d->FGOR = (uint32_t)(from_pitch - width);
    dma2d->OMAR = (uint32_t)to;
    dma2d->OOR = (uint32_t)(to_pitch - width);
    dma2d->NLR = FIELD(DMA2D_NLR_PL, width) | FIELD(DMA2D_NLR_NL, height);
    dma2d->CR = DMA2D_CR_TCIE | DMA2D_CR_START;
    copying = true;
}

bool dma2d_wait(void)
{
    const bool done = !copying || sleep_for(&dma2d->CR, DMA2D_CR_START, 0, COPY_TIMEOUT_MS);
    if (!done) {
        dma2d->CR = DMA2D_CR_ABORT; /* writing START back could begin the copy anew */
        wait_for(&dma2d->CR, DMA2D_CR_START, 0, ABORT_TIMEOUT_US);
    }
    copying = false;
    return done;
}
