/* adc.h - an analogue to digital converter, and what the three have in common. */
#ifndef DRIVERS_STM32_F4_REGS_ADC_H
#define DRIVERS_STM32_F4_REGS_ADC_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t SR, CR1, CR2, SMPR1, SMPR2;
    RESERVED(0x14, 0x2C);
    reg_t SQR1, SQR2, SQR3;
    RESERVED(0x38, 0x4C);
    reg_t DR;
} adc_regs_t;

typedef struct {
    reg_t CSR, CCR;
} adc_common_regs_t;

#define ADC_SR_EOC BIT(1)
#define ADC_CR1_EOCIE BIT(5)
#define ADC_CR2_ADON BIT(0)
#define ADC_CR2_SWSTART BIT(30)
#define ADC_COMMON_CCR_ADCPRE BITS(17, 16)

#endif
