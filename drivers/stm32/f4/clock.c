#include "drivers/stm32/f4/clock.h"

#include "drivers/cortex/timebase.h"
#include "drivers/stm32/f4/regs/map.h"

enum { CRYSTAL_MHZ = 8, INTERNAL_MHZ = 16 };
enum { CRYSTAL_TIMEOUT_MS = 100, READY_TIMEOUT_MS = 1000 };
enum { SOURCE_PLL = 2, APB_HALF = 4, APB_QUARTER = 5, PLL_HALF = 0 };
enum { PLAIN_MHZ_MAX = 168, RNG_MHZ_MAX = 48 };
enum { STM32F2_IDENTITY = 0x411, FIRST_REVISION_WITH_OVER_DRIVE = 0x1007 };
enum { PIXEL_PLL_DIVIDER = 4, PIXEL_POST_DIVIDER = 8, PIXEL_POST_DIVIDER_CODE = 2 };

static bool becomes_set(const reg_t *reg, uint32_t flag)
{
    return wait_for(reg, flag, flag, READY_TIMEOUT_MS * US_PER_MS);
}

static bool start_crystal(void)
{
    RCC->CR |= RCC_CR_HSEON;
    if (sleep_for(&RCC->CR, RCC_CR_HSERDY, RCC_CR_HSERDY, CRYSTAL_TIMEOUT_MS)) {
        return true;
    }
    RCC->CR &= ~RCC_CR_HSEON;
    return false;
}

static bool start_pll(uint32_t core_mhz, bool crystal)
{
    const uint32_t vco_mhz = 2 * core_mhz;
    const uint32_t fields = RCC_PLLCFGR_PLLM | RCC_PLLCFGR_PLLN | RCC_PLLCFGR_PLLP |
                            RCC_PLLCFGR_PLLSRC | RCC_PLLCFGR_PLLQ;
    RCC->PLLCFGR = (RCC->PLLCFGR & ~fields) | FIELD(RCC_PLLCFGR_PLLSRC, crystal) |
                   FIELD(RCC_PLLCFGR_PLLM, crystal ? CRYSTAL_MHZ : INTERNAL_MHZ) |
                   FIELD(RCC_PLLCFGR_PLLN, vco_mhz) | FIELD(RCC_PLLCFGR_PLLP, PLL_HALF) |
                   FIELD(RCC_PLLCFGR_PLLQ, (vco_mhz + RNG_MHZ_MAX - 1) / RNG_MHZ_MAX);
    RCC->CR |= RCC_CR_PLLON;
    return becomes_set(&RCC->CR, RCC_CR_PLLRDY);
}

/* The F429's revisions A and Y have no over-drive (erratum ES0206 2.2.12). */
static uint32_t reachable_mhz(uint32_t wanted_mhz)
{
    const bool early =
        FIELD_OF(DBGMCU_IDCODE_REV_ID, DBGMCU->IDCODE) < FIRST_REVISION_WITH_OVER_DRIVE;
    return early && wanted_mhz > PLAIN_MHZ_MAX ? PLAIN_MHZ_MAX : wanted_mhz;
}

static bool start_over_drive(void)
{
    PWR->CR |= PWR_CR_ODEN;
    if (!becomes_set(&PWR->CSR, PWR_CSR_ODRDY)) {
        return false;
    }
    PWR->CR |= PWR_CR_ODSWEN;
    return becomes_set(&PWR->CSR, PWR_CSR_ODSWRDY);
}

/* The F407's revision A, on the first Discovery boards, cannot prefetch. It is known by a second
 * erratum: it gives the identity of an STM32F2. */
static bool can_prefetch(void)
{
    return FIELD_OF(DBGMCU_IDCODE_DEV_ID, DBGMCU->IDCODE) != STM32F2_IDENTITY;
}

/* Flash and the buses must be slowed down before the core speeds up. */
static bool switch_to_pll(const clock_plan_t *plan)
{
    FLASH->ACR = FIELD(FLASH_ACR_LATENCY, plan->flash_wait_states) |
                 FIELD(FLASH_ACR_PRFTEN, can_prefetch()) | FLASH_ACR_ICEN | FLASH_ACR_DCEN;
    if (FIELD_OF(FLASH_ACR_LATENCY, FLASH->ACR) != plan->flash_wait_states) {
        return false;
    }
    RCC->CFGR = FIELD(RCC_CFGR_PPRE1, APB_QUARTER) | FIELD(RCC_CFGR_PPRE2, APB_HALF);
    reg_put(&RCC->CFGR, RCC_CFGR_SW, SOURCE_PLL);
    if (wait_for(&RCC->CFGR, RCC_CFGR_SWS, FIELD(RCC_CFGR_SWS, SOURCE_PLL),
                 READY_TIMEOUT_MS * US_PER_MS)) {
        return true;
    }
    RCC->CFGR = 0;
    return false;
}

clock_rates_t clock_start(const clock_plan_t *plan)
{
    const uint32_t reset_hz = INTERNAL_MHZ * HZ_PER_MHZ;
    timebase_start(reset_hz);

    /* The voltage can be chosen only while the PLL is off. */
    reg_enable(&RCC->APB1ENR, RCC_APB1ENR_PWREN);
    reg_put(&PWR->CR, PWR_CR_VOS, plan->voltage_scale);

    const bool crystal = start_crystal();
    const uint32_t mhz = reachable_mhz(plan->core_mhz);
    if (!start_pll(mhz, crystal) || (mhz > PLAIN_MHZ_MAX && !start_over_drive()) ||
        !switch_to_pll(plan)) {
        return (clock_rates_t){reset_hz, reset_hz, reset_hz, reset_hz, .crystal = crystal};
    }
    const uint32_t hz = mhz * HZ_PER_MHZ;
    timebase_start(hz);
    return (clock_rates_t){.core_hz = hz,
                           .apb1_hz = hz / 4,
                           .apb2_hz = hz / 2,
                           .apb1_timer_hz = hz / 2, /* timers run at twice their bus's rate */
                           .crystal = crystal,
                           .pll = true};
}

bool clock_start_pixels(uint32_t pixel_mhz)
{
    reg_put(&RCC->PLLSAICFGR, RCC_PLLSAICFGR_PLLSAIN,
            pixel_mhz * PIXEL_PLL_DIVIDER * PIXEL_POST_DIVIDER);
    reg_put(&RCC->PLLSAICFGR, RCC_PLLSAICFGR_PLLSAIR, PIXEL_PLL_DIVIDER);
    reg_put(&RCC->DCKCFGR, RCC_DCKCFGR_PLLSAIDIVR, PIXEL_POST_DIVIDER_CODE);
    RCC->CR |= RCC_CR_PLLSAION;
    return becomes_set(&RCC->CR, RCC_CR_PLLSAIRDY);
}

bool clock_take_watchdog_reset(void)
{
    const bool watchdog = (RCC->CSR & RCC_CSR_WDGRSTF) != 0;
    RCC->CSR |= RCC_CSR_RMVF;
    return watchdog;
}
