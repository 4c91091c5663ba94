/* flash.h - the flash controller. */
#ifndef DRIVERS_STM32_F4_REGS_FLASH_H
#define DRIVERS_STM32_F4_REGS_FLASH_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t ACR, KEYR, OPTKEYR, SR, CR;
} flash_regs_t;

#define FLASH_ACR_LATENCY BITS(3, 0) /* the F407 has only three of these bits */
#define FLASH_ACR_PRFTEN BIT(8)
#define FLASH_ACR_ICEN BIT(9)
#define FLASH_ACR_DCEN BIT(10)
#define FLASH_ACR_ICRST BIT(11)
#define FLASH_ACR_DCRST BIT(12)
#define FLASH_SR_EOP BIT(0)
#define FLASH_SR_OPERR BIT(1)
#define FLASH_SR_WRPERR BIT(4)
#define FLASH_SR_PGAERR BIT(5)
#define FLASH_SR_PGPERR BIT(6)
#define FLASH_SR_PGSERR BIT(7)
#define FLASH_SR_BSY BIT(16)
#define FLASH_CR_PG BIT(0)
#define FLASH_CR_SER BIT(1)
#define FLASH_CR_SNB BITS(7, 3)
#define FLASH_CR_PSIZE BITS(9, 8)
#define FLASH_CR_STRT BIT(16)
#define FLASH_CR_LOCK BIT(31)

#endif
