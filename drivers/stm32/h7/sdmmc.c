#include "drivers/stm32/h7/sdmmc.h"

#include <assert.h>
#include <string.h>

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "drivers/stm32/h7/regs/map.h"
#include "drivers/stm32/watchdog.h"

/* Field values, from the SDMMC chapter of RM0455. */
enum { POWER_ON = 3, FOUR_LINES = 1, BLOCKS_OF_512 = 9 };
enum { WAKE_MS = 2, COMMAND_TIMEOUT_MS = 10, IDLE_TIMEOUT_US = 1000 };

#define COMMAND_ENDS                                                                               \
    (SDMMC_STAR_CMDREND | SDMMC_STAR_CMDSENT | SDMMC_STAR_CCRCFAIL | SDMMC_STAR_CTIMEOUT)
#define DATA_ENDS                                                                                  \
    (SDMMC_STAR_DATAEND | SDMMC_STAR_DCRCFAIL | SDMMC_STAR_DTIMEOUT | SDMMC_STAR_TXUNDERR |        \
     SDMMC_STAR_RXOVERR)

static sdmmc_config_t slot;

/* It only wakes await. */
void sdmmc_interrupt(void)
{
    SDMMC1->MASKR = 0;
}

/* Returns those of `flags` that came, or none if time ran out. */
static uint32_t await(uint32_t flags, uint32_t timeout_ms)
{
    const deadline_t deadline = deadline_in_ms(timeout_ms);
    SDMMC1->MASKR = flags;
    /* A slow card, or the search of a full one, can outlast the watchdog and still be progress. */
    do {
        watchdog_feed();
    } while (!sleep_for(&SDMMC1->MASKR, flags, 0, COMMAND_TIMEOUT_MS) &&
             !deadline_passed(deadline));
    return SDMMC1->STAR & (flags | SDMMC_STAR_IDMATE);
}

static uint32_t clock_divider(uint32_t limit_hz)
{
    return (slot.kernel_hz + 2 * limit_hz - 1) / (2 * limit_hz);
}

/* A reset is the one way to stop the DMA and both state machines whatever they are doing. The card
 * keeps its power and its state. */
static void restart_controller(uint32_t clock_control)
{
    rcc_reset(&RCC->AHB3RSTR, RCC_AHB3RSTR_SDMMC1RST);
    SDMMC1->CLKCR = clock_control;
    SDMMC1->POWER = FIELD(SDMMC_POWER_PWRCTRL, POWER_ON);
    sleep_ms(WAKE_MS);
}

static bool card_present(__attribute__((unused)) void *context)
{
    return !gpio_read(slot.detect);
}

static void power_up(__attribute__((unused)) void *context)
{
    restart_controller(FIELD(SDMMC_CLKCR_CLKDIV, clock_divider(SD_IDENTIFY_HZ_MAX)));
}

static void speed_up(__attribute__((unused)) void *context)
{
    SDMMC1->CLKCR = FIELD(SDMMC_CLKCR_CLKDIV, clock_divider(SD_TRANSFER_HZ_MAX)) |
                    FIELD(SDMMC_CLKCR_WIDBUS, FOUR_LINES) | SDMMC_CLKCR_HWFC_EN;
}

static uint32_t now_ms(__attribute__((unused)) void *context)
{
    return timebase_ms();
}

static void wait_ms(__attribute__((unused)) void *context, uint32_t duration_ms)
{
    sleep_ms(duration_ms);
}

static bool send(sd_command_t *command, uint32_t options)
{
    static const struct {
        uint8_t waitresp;
        uint8_t good_ends;
    } replies[] = {
        [SD_REPLY_NONE] = {0, SDMMC_STAR_CMDSENT},
        [SD_REPLY_SHORT] = {1, SDMMC_STAR_CMDREND},
        [SD_REPLY_UNCHECKED] = {1, SDMMC_STAR_CMDREND | SDMMC_STAR_CCRCFAIL},
        [SD_REPLY_LONG] = {3, SDMMC_STAR_CMDREND},
    };

    SDMMC1->ICR = COMMAND_ENDS | DATA_ENDS | SDMMC_STAR_IDMATE;
    SDMMC1->ARGR = command->argument;
    SDMMC1->CMDR = FIELD(SDMMC_CMDR_CMDINDEX, command->index) |
                   FIELD(SDMMC_CMDR_WAITRESP, replies[command->expects].waitresp) | options |
                   SDMMC_CMDR_CPSMEN;
    const uint32_t ends = await(COMMAND_ENDS, COMMAND_TIMEOUT_MS);
    /* The command path rests for eight clocks after its flag, and takes no orders until then. */
    wait_for(&SDMMC1->STAR, SDMMC_STAR_CPSMACT, 0, IDLE_TIMEOUT_US);

    command->reply[0] = SDMMC1->RESP1R;
    if (command->expects == SD_REPLY_LONG) {
        command->reply[1] = SDMMC1->RESP2R;
        command->reply[2] = SDMMC1->RESP3R;
        command->reply[3] = SDMMC1->RESP4R;
    }
    return (ends & replies[command->expects].good_ends) != 0;
}

static bool send_command(__attribute__((unused)) void *context, sd_command_t *command)
{
    return send(command, command->stops_transfer ? SDMMC_CMDR_CMDSTOP : 0);
}

/* Between the card and the buffer. The command itself starts the data path. */
static bool move_data(sd_command_t *command, uint32_t sectors, uint32_t direction,
                      uint32_t sector_timeout_ms)
{
    const uint32_t card_clock_hz = slot.kernel_hz / (2 * clock_divider(SD_TRANSFER_HZ_MAX));
    SDMMC1->DTIMER = card_clock_hz / MS_PER_SECOND * sector_timeout_ms;
    SDMMC1->DLENR = sectors * CARD_SECTOR_BYTES;
    SDMMC1->DCTRL = FIELD(SDMMC_DCTRL_DBLOCKSIZE, BLOCKS_OF_512) | direction;
    SDMMC1->IDMABASE0R = (uint32_t)slot.buffer;
    SDMMC1->IDMACTRLR = SDMMC_IDMACTRLR_IDMAEN;
    __DSB();
    if (!send(command, SDMMC_CMDR_CMDTRANS) ||
        await(DATA_ENDS, sectors * sector_timeout_ms + COMMAND_TIMEOUT_MS) != SDMMC_STAR_DATAEND) {
        restart_controller(SDMMC1->CLKCR);
        return false;
    }
    SDMMC1->IDMACTRLR = 0;
    return true;
}

static bool read_data(__attribute__((unused)) void *context, sd_command_t *command, void *out,
                      uint32_t sectors)
{
    assert(sectors <= SDMMC_BUFFER_SECTORS);
    if (!move_data(command, sectors, SDMMC_DCTRL_DTDIR, SD_READ_TIMEOUT_MS)) {
        return false;
    }
    memcpy(out, slot.buffer, sectors * CARD_SECTOR_BYTES);
    return true;
}

static bool write_data(__attribute__((unused)) void *context, sd_command_t *command,
                       const void *data, uint32_t sectors)
{
    assert(sectors <= SDMMC_BUFFER_SECTORS);
    memcpy(slot.buffer, data, sectors * CARD_SECTOR_BYTES);
    return move_data(command, sectors, 0, SD_WRITE_TIMEOUT_MS);
}

const sd_bus_t *sdmmc_start(const sdmmc_config_t *config)
{
    static const sd_bus_t bus = {
        .sectors_max = SDMMC_BUFFER_SECTORS,
        .card_present = card_present,
        .power_up = power_up,
        .speed_up = speed_up,
        .wait_ms = wait_ms,
        .now_ms = now_ms,
        .command = send_command,
        .read = read_data,
        .write = write_data,
    };
    slot = *config;
    reg_enable(&RCC->AHB3ENR, RCC_AHB3ENR_SDMMC1EN);
    core_enable_interrupt(IRQ_SDMMC1, PRIORITY_DEVICE);
    return &bus;
}
