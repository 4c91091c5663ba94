/* flash.h - the H7B3's flash controller, with the registers of bank 2. */
#ifndef DRIVERS_STM32_H7_REGS_FLASH_H
#define DRIVERS_STM32_H7_REGS_FLASH_H

#include "drivers/cortex/register.h"

typedef struct {
    reg_t ACR;
    RESERVED(0x04, 0x104);
    reg_t KEYR2;
    RESERVED(0x108, 0x10C);
    reg_t CR2, SR2, CCR2;
} flash_regs_t;

/* LATENCY, START and SNB are as in ST's device header. The SVD has the H743's. */
#define FLASH_ACR_LATENCY BITS(3, 0)
#define FLASH_ACR_WRHIGHFREQ BITS(5, 4)
#define FLASH_CR2_LOCK BIT(0)
#define FLASH_CR2_PG BIT(1)
#define FLASH_CR2_SER BIT(2)
#define FLASH_CR2_START BIT(5)
#define FLASH_CR2_SNB BITS(12, 6)
/* CCR2 clears a flag at the same position. */
#define FLASH_SR2_BSY BIT(0)
#define FLASH_SR2_WBNE BIT(1)
#define FLASH_SR2_QW BIT(2)
#define FLASH_SR2_EOP BIT(16)
#define FLASH_SR2_WRPERR BIT(17)
#define FLASH_SR2_PGSERR BIT(18)
#define FLASH_SR2_STRBERR BIT(19)
#define FLASH_SR2_INCERR BIT(21)
#define FLASH_SR2_RDPERR BIT(23)
#define FLASH_SR2_RDSERR BIT(24)
#define FLASH_SR2_SNECCERR BIT(25)
#define FLASH_SR2_DBECCERR BIT(26)

#endif
