#include "drivers/stm32/ltdc.h"

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"

enum { FORMAT_RGB565 = 2, SWAP_TIMEOUT_MS = 50 };

static ltdc_regs_t *ltdc;

static uint32_t halves(uint32_t high, uint32_t low)
{
    return high << 16 | low;
}

void ltdc_start(const ltdc_config_t *config, const uint16_t *frame)
{
    const ltdc_axis_t *h = &config->across, *v = &config->down;
    /* Every position counts from the start of the sync pulse. */
    const uint32_t left = h->sync + h->back_porch, right = left + h->active - 1;
    const uint32_t top = v->sync + v->back_porch, bottom = top + v->active - 1;
    const uint32_t line_bytes = h->active * sizeof *frame;

    ltdc = config->regs;
    ltdc->SSCR = halves(h->sync - 1, v->sync - 1);
    ltdc->BPCR = halves(left - 1, top - 1);
    ltdc->AWCR = halves(right + h->margin, bottom + v->margin);
    ltdc->TWCR = halves(right + h->margin + h->front_porch, bottom + v->margin + v->front_porch);

    ltdc->L1WHPCR = halves(right, left);
    ltdc->L1WVPCR = halves(bottom, top);
    ltdc->L1PFCR = FORMAT_RGB565;
    ltdc->L1CACR = UINT8_MAX;
    ltdc->L1CFBAR = (uint32_t)frame;
    ltdc->L1CFBLR = halves(line_bytes, line_bytes + config->line_extra_bytes);
    ltdc->L1CFBLNR = v->active;
    ltdc->L1CR = LTDC_L1CR_LEN;
    ltdc->SRCR = LTDC_SRCR_IMR;
    ltdc->GCR |= LTDC_GCR_LTDCEN;
}

void ltdc_show(const uint16_t *frame)
{
    __DSB();
    ltdc->L1CFBAR = (uint32_t)frame;
    ltdc->SRCR = LTDC_SRCR_VBR;
}

bool ltdc_swap_pending(void)
{
    return (ltdc->SRCR & LTDC_SRCR_VBR) != 0;
}

bool ltdc_wait_shown(void)
{
    return sleep_for(&ltdc->SRCR, LTDC_SRCR_VBR, 0, SWAP_TIMEOUT_MS);
}
