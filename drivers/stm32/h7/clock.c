#include "drivers/stm32/h7/clock.h"

#include "drivers/cortex/timebase.h"
#include "drivers/stm32/h7/regs/map.h"

enum {
    HSI_HZ = 64000000,
    SUPPLY_POLLS_MAX = 1000000, /* over 50 ms, counted because no timer runs yet */
    READY_TIMEOUT_US = 10000,
    CRYSTAL_TIMEOUT_MS = 100,
};

/* Field values, from the PWR, FLASH and RCC chapters of RM0455. */
enum {
    SCALE_0 = 3, /* the highest core voltage, which allows 280 MHz */
    WAIT_STATES_AT_280_MHZ = 6,
    WRITE_DELAY_AT_280_MHZ = 3,
    PLL_FROM_HSI = 0,
    PLL_FROM_HSE = 2,
    REFERENCE_2_TO_4_MHZ = 1,
    APB_AT_HALF = 4,
    CORE_FROM_PLL1 = 3,
};

void clock_choose_direct_smps(void)
{
    const uint32_t supply =
        PWR_CR3_BYPASS | PWR_CR3_LDOEN | PWR_CR3_SMPSEN | PWR_CR3_SMPSEXTHP | PWR_CR3_SMPSLEVEL;
    PWR->CR3 = (PWR->CR3 & ~supply) | PWR_CR3_SMPSEN;
    for (int polls = 0; polls < SUPPLY_POLLS_MAX && !(PWR->CSR1 & PWR_CSR1_ACTVOSRDY); polls++) {
    }
}

static bool wait_until_set(const reg_t *reg, uint32_t bits)
{
    return wait_for(reg, bits, bits, READY_TIMEOUT_US);
}

/* The voltage and the flash must both be ready for the speed before it comes. */
static bool prepare_for_full_speed(void)
{
    reg_put(&PWR->SRDCR, PWR_SRDCR_VOS, SCALE_0);
    const uint32_t timing = FIELD(FLASH_ACR_LATENCY, WAIT_STATES_AT_280_MHZ) |
                            FIELD(FLASH_ACR_WRHIGHFREQ, WRITE_DELAY_AT_280_MHZ);
    FLASH->ACR = timing;
    return wait_until_set(&PWR->SRDCR, PWR_SRDCR_VOSRDY) &&
           wait_for(&FLASH->ACR, FLASH_ACR_LATENCY | FLASH_ACR_WRHIGHFREQ, timing,
                    READY_TIMEOUT_US);
}

static bool start_crystal(void)
{
    RCC->CR |= RCC_CR_HSEON;
    return sleep_for(&RCC->CR, RCC_CR_HSERDY, RCC_CR_HSERDY, CRYSTAL_TIMEOUT_MS);
}

static uint32_t dividers(pll_t pll)
{
    return FIELD(RCC_PLL1DIVR_DIVN1, pll.n - 1) | FIELD(RCC_PLL1DIVR_DIVP1, pll.p - 1) |
           FIELD(RCC_PLL1DIVR_DIVQ1, pll.q - 1) | FIELD(RCC_PLL1DIVR_DIVR1, pll.r - 1);
}

static bool start_plls(const clock_plan_t *plan, bool crystal)
{
    const uint32_t m = (crystal ? plan->crystal_hz : HSI_HZ) / CLOCK_REFERENCE_HZ;
    RCC->PLLCKSELR = FIELD(RCC_PLLCKSELR_PLLSRC, crystal ? PLL_FROM_HSE : PLL_FROM_HSI) |
                     FIELD(RCC_PLLCKSELR_DIVM1, m) | FIELD(RCC_PLLCKSELR_DIVM2, m) |
                     FIELD(RCC_PLLCKSELR_DIVM3, m);
    RCC->PLLCFGR = FIELD(RCC_PLLCFGR_PLL1RGE, REFERENCE_2_TO_4_MHZ) |
                   FIELD(RCC_PLLCFGR_PLL2RGE, REFERENCE_2_TO_4_MHZ) |
                   FIELD(RCC_PLLCFGR_PLL3RGE, REFERENCE_2_TO_4_MHZ) | RCC_PLLCFGR_DIVP1EN |
                   RCC_PLLCFGR_DIVQ1EN | RCC_PLLCFGR_DIVR1EN | RCC_PLLCFGR_DIVP2EN |
                   RCC_PLLCFGR_DIVQ2EN | RCC_PLLCFGR_DIVR3EN;
    RCC->PLL1DIVR = dividers(plan->core);
    RCC->PLL2DIVR = dividers(plan->sound);
    RCC->PLL3DIVR = dividers(plan->pixel);
    RCC->CR |= RCC_CR_PLL1ON | RCC_CR_PLL2ON | RCC_CR_PLL3ON;
    return wait_until_set(&RCC->CR, RCC_CR_PLL1RDY | RCC_CR_PLL2RDY | RCC_CR_PLL3RDY);
}

static void halve_peripheral_buses(void)
{
    RCC->CDCFGR1 = FIELD(RCC_CDCFGR1_CDPPRE, APB_AT_HALF);
    RCC->CDCFGR2 =
        FIELD(RCC_CDCFGR2_CDPPRE1, APB_AT_HALF) | FIELD(RCC_CDCFGR2_CDPPRE2, APB_AT_HALF);
    RCC->SRDCFGR = FIELD(RCC_SRDCFGR_SRDPPRE, APB_AT_HALF);
}

static bool switch_to_pll(void)
{
    reg_put(&RCC->CFGR, RCC_CFGR_SW, CORE_FROM_PLL1);
    return wait_for(&RCC->CFGR, RCC_CFGR_SWS, FIELD(RCC_CFGR_SWS, CORE_FROM_PLL1),
                    READY_TIMEOUT_US);
}

clock_rates_t clock_start(const clock_plan_t *plan)
{
    /* The core mostly sleeps, and a probe can attach only while the core has its clock. */
    DBGMCU->CR |= DBGMCU_CR_DBGSLEEP_CD;
    timebase_start(HSI_HZ);
    halve_peripheral_buses();
    /* The random number generator waits for this one, and says so if it fails. */
    RCC->CR |= RCC_CR_HSI48ON;

    clock_rates_t rates = {.crystal = start_crystal()};
    rates.pll_running =
        prepare_for_full_speed() && start_plls(plan, rates.crystal) && switch_to_pll();

    const uint32_t vco_hz = (uint32_t)CLOCK_REFERENCE_HZ * plan->core.n;
    const uint32_t core_hz = rates.pll_running ? vco_hz / plan->core.p : HSI_HZ;
    timebase_start(core_hz);
    rates.apb_hz = core_hz / 2;
    rates.card_hz = vco_hz / plan->core.q;
    return rates;
}

bool clock_take_watchdog_reset(void)
{
    const bool watchdog = (RCC->RSR & RCC_RSR_IWDGRSTF) != 0;
    RCC->RSR |= RCC_RSR_RMVF;
    RCC->RSR &= ~RCC_RSR_RMVF;
    return watchdog;
}
