#include "drivers/stm32/f4/sdram.h"

#include "drivers/cortex/timebase.h"
#include "drivers/stm32/f4/regs/map.h"

enum { CLOCK_ON = 1, PRECHARGE_ALL = 2, AUTO_REFRESH = 3, LOAD_MODE = 4 };
enum { HALF_OF_CORE = 2, READ_DELAY_CYCLES = 1, SIXTEEN_BITS = 1 };
enum { COLUMN_BITS_MIN = 8, ROW_BITS_MIN = 11 };
enum { POWER_UP_MS = 1, FIRST_REFRESHES = 8, REFRESH_MARGIN_CYCLES = 20, BUSY_TIMEOUT_US = 1000 };

/* The chip's own mode register. Zero elsewhere is a sequential burst of one. */
#define MODE_CAS_LATENCY BITS(6, 4)
#define MODE_SINGLE_WRITES BIT(9)

static bool idle(void)
{
    return wait_for(&FMC->SDSR, FMC_SDSR_BUSY, 0, BUSY_TIMEOUT_US);
}

static bool command(uint32_t mode, uint32_t arguments)
{
    if (!idle()) {
        return false;
    }
    FMC->SDCMR = FIELD(FMC_SDCMR_MODE, mode) | FMC_SDCMR_CTB2 | arguments;
    return idle();
}

static void describe(const sdram_chip_t *chip)
{
    /* The clock, the read delay, TRC and TRP count only in bank 1's registers, even for bank 2. */
    const uint32_t shared =
        FIELD(FMC_SDTR2_TRC, chip->t_rc - 1) | FIELD(FMC_SDTR2_TRP, chip->t_rp - 1);
    FMC->SDCR1 = FIELD(FMC_SDCR1_SDCLK, HALF_OF_CORE) | FIELD(FMC_SDCR1_RPIPE, READ_DELAY_CYCLES);
    FMC->SDCR2 = FIELD(FMC_SDCR2_NC, chip->column_bits - COLUMN_BITS_MIN) |
                 FIELD(FMC_SDCR2_NR, chip->row_bits - ROW_BITS_MIN) |
                 FIELD(FMC_SDCR2_MWID, SIXTEEN_BITS) | FMC_SDCR2_NB |
                 FIELD(FMC_SDCR2_CAS, chip->cas_latency);
    FMC->SDTR1 = (FMC->SDTR1 & ~(FMC_SDTR2_TRC | FMC_SDTR2_TRP)) | shared;
    FMC->SDTR2 = FIELD(FMC_SDTR2_TMRD, chip->t_mrd - 1) | FIELD(FMC_SDTR2_TXSR, chip->t_xsr - 1) |
                 FIELD(FMC_SDTR2_TRAS, chip->t_ras - 1) | FIELD(FMC_SDTR2_TWR, chip->t_wr - 1) |
                 FIELD(FMC_SDTR2_TRCD, chip->t_rcd - 1) | shared;
}

bool sdram_start(const sdram_chip_t *chip, uint32_t core_hz)
{
    const uint32_t mode = FIELD(MODE_CAS_LATENCY, chip->cas_latency) | MODE_SINGLE_WRITES;
    const uint32_t cycles_per_ms = core_hz / HALF_OF_CORE / MS_PER_SECOND;
    const uint32_t cycles_per_row = cycles_per_ms * chip->refresh_ms >> chip->row_bits;

    describe(chip);
    if (!command(CLOCK_ON, 0)) {
        return false;
    }
    sleep_ms(POWER_UP_MS);
    if (!command(PRECHARGE_ALL, 0) ||
        !command(AUTO_REFRESH, FIELD(FMC_SDCMR_NRFS, FIRST_REFRESHES - 1)) ||
        !command(LOAD_MODE, FIELD(FMC_SDCMR_MRD, mode))) {
        return false;
    }
    FMC->SDRTR = FIELD(FMC_SDRTR_COUNT, cycles_per_row - REFRESH_MARGIN_CYCLES);
    return idle();
}
