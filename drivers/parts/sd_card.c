#include "drivers/parts/sd_card.h"

#include <stddef.h>

enum {
    GO_IDLE_STATE = 0,
    ALL_SEND_CID = 2,
    SEND_RELATIVE_ADDR = 3,
    SELECT_CARD = 7,
    SEND_IF_COND = 8,
    SEND_CSD = 9,
    STOP_TRANSMISSION = 12,
    SEND_STATUS = 13,
    SET_BLOCKLEN = 16,
    READ_SINGLE_BLOCK = 17,
    READ_MULTIPLE_BLOCK = 18,
    WRITE_BLOCK = 24,
    WRITE_MULTIPLE_BLOCK = 25,
    APP_CMD = 55,
    APP_SET_BUS_WIDTH = 6,
    APP_SEND_OP_COND = 41,
};

enum {
    IF_COND_3V3_AND_PATTERN = 0x1AA,
    IF_COND_ECHO_MASK = 0xFFF,
    BUS_WIDTH_4 = 2,
    STATE_TRANSFER = 4,
    STATE_SENDING = 5,
    STATE_RECEIVING = 6,
    TRIES = 3,
    POWER_UP_TIMEOUT_MS = 1000,
    POWER_UP_POLL_MS = 5,
};

#define OCR_3V2_TO_3V3 (1u << 20)
#define OCR_HIGH_CAPACITY (1u << 30)
#define OCR_POWERED_UP (1u << 31)
#define ADDRESS_MASK 0xFFFF0000u
#define STATUS_READY_FOR_DATA (1u << 8)
#define STATUS_STATE(status) (((status) >> 9) & 0xFu)
/* Without "illegal command" and "checksum error", which speak of the command before this one. */
#define STATUS_ERRORS 0xFD398008u

static bool send(const sd_card_t *card, sd_command_t *command)
{
    return card->bus->command(card->bus->context, command);
}

static uint32_t now_ms(const sd_card_t *card)
{
    return card->bus->now_ms(card->bus->context);
}

static sd_command_t short_command(uint8_t index, uint32_t argument)
{
    return (sd_command_t){.index = index, .argument = argument, .expects = SD_REPLY_SHORT};
}

/* For the commands that a card answers with its status. */
static bool order(const sd_card_t *card, uint8_t index, uint32_t argument)
{
    sd_command_t command = short_command(index, argument);
    return send(card, &command) && (command.reply[0] & STATUS_ERRORS) == 0;
}

static bool wake(sd_card_t *card)
{
    sd_command_t reset = {.index = GO_IDLE_STATE, .expects = SD_REPLY_NONE};
    sd_command_t voltage = short_command(SEND_IF_COND, IF_COND_3V3_AND_PATTERN);
    if (!send(card, &reset)) {
        return false;
    }
    /* Cards of version 1 do not know this question, nor high capacity. */
    const bool version_2 = send(card, &voltage);
    if (version_2 && (voltage.reply[0] & IF_COND_ECHO_MASK) != IF_COND_3V3_AND_PATTERN) {
        return false;
    }

    sd_command_t start = {.index = APP_SEND_OP_COND,
                          .argument = OCR_3V2_TO_3V3 | (version_2 ? OCR_HIGH_CAPACITY : 0),
                          .expects = SD_REPLY_UNCHECKED};
    for (const uint32_t began_ms = now_ms(card); now_ms(card) - began_ms <= POWER_UP_TIMEOUT_MS;) {
        if (!order(card, APP_CMD, 0) || !send(card, &start)) {
            return false;
        }
        if (start.reply[0] & OCR_POWERED_UP) {
            card->counts_in_bytes = (start.reply[0] & OCR_HIGH_CAPACITY) == 0;
            return true;
        }
        card->bus->wait_ms(card->bus->context, POWER_UP_POLL_MS);
    }
    return false;
}

/* Bits `high` to `low` of the card-specific data, numbered as in section 5.3. */
static uint32_t csd_field(const uint32_t csd[SD_REPLY_WORDS], int high, int low)
{
    uint32_t value = 0;
    for (int bit = high; bit >= low; bit--) {
        value = value << 1 | ((csd[SD_REPLY_WORDS - 1 - bit / 32] >> (bit % 32)) & 1u);
    }
    return value;
}

/* 0 for a layout that we do not know. */
static uint32_t csd_sector_count(const uint32_t csd[SD_REPLY_WORDS])
{
    enum { STANDARD_CAPACITY = 0, HIGH_CAPACITY = 1, HIGH_CAPACITY_UNIT_BYTES = 512 * 1024 };
    const uint32_t structure = csd_field(csd, 127, 126);
    uint64_t bytes = 0;
    if (structure == STANDARD_CAPACITY) {
        const uint32_t read_bl_len = csd_field(csd, 83, 80);
        const uint32_t c_size = csd_field(csd, 73, 62);
        const uint32_t c_size_mult = csd_field(csd, 49, 47);
        bytes = (uint64_t)(c_size + 1) << (c_size_mult + 2 + read_bl_len);
    } else if (structure == HIGH_CAPACITY) {
        bytes = (uint64_t)(csd_field(csd, 69, 48) + 1) * HIGH_CAPACITY_UNIT_BYTES;
    }
    const uint64_t sectors = bytes / CARD_SECTOR_BYTES;
    return sectors > UINT32_MAX ? UINT32_MAX : (uint32_t)sectors;
}

/* Returns the card's size in sectors, or 0. */
static uint32_t identify(sd_card_t *card)
{
    sd_command_t identity = {.index = ALL_SEND_CID, .expects = SD_REPLY_LONG};
    sd_command_t naming = short_command(SEND_RELATIVE_ADDR, 0);
    if (!send(card, &identity) || !send(card, &naming)) {
        return 0;
    }
    card->address = naming.reply[0] & ADDRESS_MASK;

    sd_command_t csd = {.index = SEND_CSD, .argument = card->address, .expects = SD_REPLY_LONG};
    if (!send(card, &csd)) {
        return 0;
    }
    /* A card that counts in bytes cannot be addressed past 4 GB, whatever it claims. */
    const uint32_t sectors = csd_sector_count(csd.reply);
    const uint32_t reachable = UINT32_MAX / CARD_SECTOR_BYTES + 1;
    return card->counts_in_bytes && sectors > reachable ? reachable : sectors;
}

static bool select_for_transfers(const sd_card_t *card)
{
    return order(card, SELECT_CARD, card->address) &&
           order(card, SET_BLOCKLEN, CARD_SECTOR_BYTES) && order(card, APP_CMD, card->address) &&
           order(card, APP_SET_BUS_WIDTH, BUS_WIDTH_4);
}

static card_status_t give_up(sd_card_t *card)
{
    card->sector_count = 0;
    return card->bus->card_present(card->bus->context) ? CARD_FAILED : CARD_ABSENT;
}

static card_status_t start(void *context, uint32_t *sector_count)
{
    sd_card_t *card = context;
    const sd_bus_t *bus = card->bus;
    if (!bus->card_present(bus->context)) {
        return give_up(card);
    }
    bus->power_up(bus->context);
    card->sector_count = wake(card) ? identify(card) : 0;
    if (card->sector_count == 0 || !select_for_transfers(card)) {
        return give_up(card);
    }
    bus->speed_up(bus->context);
    *sector_count = card->sector_count;
    return CARD_OK;
}

static bool stop_transfer(const sd_card_t *card)
{
    /* A card that has run ahead past its last sector says "out of range" here (section 4.3.3). */
    const uint32_t out_of_range = 1u << 31;
    sd_command_t stop = short_command(STOP_TRANSMISSION, 0);
    stop.stops_transfer = true;
    return send(card, &stop) && (stop.reply[0] & STATUS_ERRORS & ~out_of_range) == 0;
}

/* Until the card has stored what it was sent, and can take another transfer. One that is still in
 * a broken transfer is told to stop. False if its status shows any of `errors`. */
static bool wait_until_ready(const sd_card_t *card, uint32_t errors)
{
    for (const uint32_t began_ms = now_ms(card); now_ms(card) - began_ms <= SD_WRITE_TIMEOUT_MS;) {
        sd_command_t status = short_command(SEND_STATUS, card->address);
        if (!send(card, &status) || (status.reply[0] & errors)) {
            return false;
        }
        const uint32_t state = STATUS_STATE(status.reply[0]);
        if (state == STATE_TRANSFER && (status.reply[0] & STATUS_READY_FOR_DATA)) {
            return true;
        }
        if (state == STATE_SENDING || state == STATE_RECEIVING) {
            stop_transfer(card);
        }
        card->bus->wait_ms(card->bus->context, 1);
    }
    return false;
}

static sd_command_t data_command(const sd_card_t *card, uint8_t index, uint32_t sector)
{
    return short_command(index, card->counts_in_bytes ? sector * CARD_SECTOR_BYTES : sector);
}

static bool read_run(const sd_card_t *card, uint32_t sector, void *out, uint32_t count)
{
    sd_command_t command =
        data_command(card, count == 1 ? READ_SINGLE_BLOCK : READ_MULTIPLE_BLOCK, sector);
    return card->bus->read(card->bus->context, &command, out, count) &&
           (command.reply[0] & STATUS_ERRORS) == 0 && (count == 1 || stop_transfer(card));
}

static bool write_run(const sd_card_t *card, uint32_t sector, const void *data, uint32_t count)
{
    sd_command_t command =
        data_command(card, count == 1 ? WRITE_BLOCK : WRITE_MULTIPLE_BLOCK, sector);
    return card->bus->write(card->bus->context, &command, data, count) &&
           (command.reply[0] & STATUS_ERRORS) == 0 && (count == 1 || stop_transfer(card)) &&
           wait_until_ready(card, STATUS_ERRORS);
}

/* Reads into `out`, or writes `data` if that is NULL, in runs as long as the bus takes. */
static card_status_t transfer(sd_card_t *card, uint32_t sector, uint8_t *out, const uint8_t *data,
                              uint32_t count)
{
    if (sector >= card->sector_count || count > card->sector_count - sector) {
        return give_up(card);
    }
    for (uint32_t done = 0; done < count;) {
        const uint32_t left = count - done;
        const uint32_t run = left < card->bus->sectors_max ? left : card->bus->sectors_max;
        const size_t at = (size_t)done * CARD_SECTOR_BYTES;
        /* The card is not started afresh for another try, so one put in its place stays silent. */
        for (int tries = 1; !(out ? read_run(card, sector + done, out + at, run)
                                  : write_run(card, sector + done, data + at, run));
             tries++) {
            if (tries == TRIES || !wait_until_ready(card, 0)) {
                return give_up(card);
            }
        }
        done += run;
    }
    return CARD_OK;
}

static card_status_t read_sectors(void *context, uint32_t sector, void *out, uint32_t count)
{
    return transfer(context, sector, out, NULL, count);
}

static card_status_t write_sectors(void *context, uint32_t sector, const void *data, uint32_t count)
{
    return transfer(context, sector, NULL, data, count);
}

card_t sd_card_open(sd_card_t *card, const sd_bus_t *bus)
{
    *card = (sd_card_t){.bus = bus};
    return (card_t){.context = card, .start = start, .read = read_sectors, .write = write_sectors};
}
