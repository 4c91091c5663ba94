#include "drivers/stm32/f4/adc.h"

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "drivers/stm32/f4/regs/map.h"

enum { QUARTER_OF_APB2 = 1, POWER_UP_US = 3, CONVERSION_TIMEOUT_MS = 2 };

/* 480 cycles on each of the ten channels: with less, one channel bleeds into the next. */
#define LONGEST_SAMPLING BITS(29, 0)

void adc_start(void)
{
    /* The divider at reset gives 42 MHz, and the limit is 36. */
    ADC_COMMON->CCR = FIELD(ADC_COMMON_CCR_ADCPRE, QUARTER_OF_APB2);
    ADC1->SMPR2 = LONGEST_SAMPLING;
    ADC1->CR2 = ADC_CR2_ADON;
    wait_us(POWER_UP_US);
    core_enable_interrupt(IRQ_ADC, PRIORITY_DEVICE);
}

/* It only wakes adc_read. */
void adc_interrupt(void)
{
    ADC1->CR1 = 0;
}

bool adc_read(int channel, uint16_t *out)
{
    ADC1->SQR3 = (uint32_t)channel;
    ADC1->CR1 = ADC_CR1_EOCIE;
    ADC1->CR2 = ADC_CR2_ADON | ADC_CR2_SWSTART;
    if (!sleep_for(&ADC1->SR, ADC_SR_EOC, ADC_SR_EOC, CONVERSION_TIMEOUT_MS)) {
        return false;
    }
    *out = (uint16_t)ADC1->DR;
    return true;
}
