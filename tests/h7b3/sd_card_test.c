/* The SD protocol, against a card that keeps to the specification's states. */
#include "drivers/parts/sd_card.h"

#include <string.h>

#include "tests/support/test.h"

enum { IDLE, READY, IDENTIFIED, STANDBY, TRANSFER, SENDING, RECEIVING, PROGRAMMING };
enum { KEPT_SECTORS = 16, BUS_SECTORS = 4, NEVER = 1000000, ADDRESS = 0x12340000 };

typedef struct {
    bool version_1, high_capacity;
    uint32_t csd[SD_REPLY_WORDS];
    int wakes_after_ms, stores_after_ms;
    int pulled_after;  /* commands */
    int bad_checksums; /* of the next transfers */
    bool protected, dead;

    int state, now_ms, busy_until_ms;
    bool application, wide, fast;
    uint32_t last_sector;
    uint8_t sectors[KEPT_SECTORS][CARD_SECTOR_BYTES];
} fake_t;

static fake_t fake;
static sd_card_t driver;

/* 8 GB: C_SIZE 15,359. 2 GB: C_SIZE 4,095, C_SIZE_MULT 7 and blocks of 1,024 bytes. */
static const fake_t sdhc = {.high_capacity = true,
                            .csd = {0x400E0032, 0x5B590000, 0x3BFF7F80, 0x0A400001},
                            .wakes_after_ms = 300,
                            .stores_after_ms = 200,
                            .pulled_after = NEVER};
static const fake_t old_card = {.version_1 = true,
                                .csd = {0x00260032, 0x5F5A83FF, 0xFEFBCFFF, 0x92804001},
                                .pulled_after = NEVER};
enum { SDHC_SECTORS = 15360 * 1024, OLD_SECTORS = 4 * 1024 * 1024 };

static bool card_present(__attribute__((unused)) void *context)
{
    return fake.pulled_after > 0;
}

static void power_up(__attribute__((unused)) void *context)
{
    fake.fast = false;
}

static void speed_up(__attribute__((unused)) void *context)
{
    assert_true(fake.wide);
    fake.fast = true;
}

static void wait_ms(__attribute__((unused)) void *context, uint32_t ms)
{
    fake.now_ms += (int)ms;
}

static uint32_t now_ms(__attribute__((unused)) void *context)
{
    return (uint32_t)fake.now_ms;
}

static void move(int from, int to)
{
    assert_int_equal(fake.state, from);
    fake.state = to;
}

static void answer_application(sd_command_t *command)
{
    if (command->index == 6) {
        move(TRANSFER, TRANSFER);
        fake.wide = command->argument == 2;
        return;
    }
    assert_int_equal(command->index, 41);
    assert_int_equal(command->expects, SD_REPLY_UNCHECKED);
    assert_int_equal(command->argument, fake.version_1 ? 0x00100000 : 0x40100000);
    command->reply[0] = 0x00FF8000;
    if (fake.now_ms >= fake.wakes_after_ms) {
        move(IDLE, READY);
        command->reply[0] |= fake.high_capacity ? 0xC0000000 : 0x80000000;
    }
}

static void start_storing(void)
{
    fake.state = PROGRAMMING;
    fake.busy_until_ms = fake.now_ms + fake.stores_after_ms;
}

static void answer(sd_command_t *command)
{
    switch (command->index) {
    case 0:
        fake.state = IDLE;
        fake.wide = false;
        break;
    case 2:
        move(READY, IDENTIFIED);
        break;
    case 3:
        move(IDENTIFIED, STANDBY);
        command->reply[0] = ADDRESS | 0x0500;
        break;
    case 7:
        assert_int_equal(command->argument, ADDRESS);
        move(STANDBY, TRANSFER);
        break;
    case 8:
        command->reply[0] = command->argument;
        break;
    case 9:
        assert_int_equal(command->expects, SD_REPLY_LONG);
        memcpy(command->reply, fake.csd, sizeof fake.csd);
        break;
    case 12:
        assert_true(command->stops_transfer);
        if (fake.state == RECEIVING) {
            start_storing();
        } else {
            move(SENDING, TRANSFER);
            command->reply[0] |= 1u << 31; /* as a card may, after its last sector */
        }
        break;
    case 55:
        assert_int_equal(command->argument, fake.state == IDLE ? 0 : ADDRESS);
        /* A card of version 1 complains here of the question before. */
        command->reply[0] |= fake.version_1 ? 1u << 22 : 0;
        fake.application = true;
        break;
    default:
        break;
    }
}

static bool send_command(void *context, sd_command_t *command)
{
    if (!card_present(context) || --fake.pulled_after == 0 || fake.dead ||
        (command->index == 8 && fake.version_1)) {
        return command->expects == SD_REPLY_NONE;
    }
    if (fake.state == PROGRAMMING && fake.now_ms >= fake.busy_until_ms) {
        fake.state = TRANSFER;
    }
    command->reply[0] = (uint32_t)fake.state << 9 | 1u << 8;
    if (fake.application) {
        fake.application = false;
        answer_application(command);
    } else {
        answer(command);
    }
    return true;
}

static uint8_t *addressed_sector(const sd_command_t *command, uint32_t index)
{
    assert_true(fake.fast);
    assert_in_range(index, 0, BUS_SECTORS - 1);
    fake.last_sector = command->argument / (fake.high_capacity ? 1 : CARD_SECTOR_BYTES) + index;
    return fake.sectors[fake.last_sector % KEPT_SECTORS];
}

static bool bus_read(void *context, sd_command_t *command, void *out, uint32_t sectors)
{
    if (!send_command(context, command)) {
        return false;
    }
    assert_int_equal(command->index, sectors == 1 ? 17 : 18);
    move(TRANSFER, sectors == 1 ? TRANSFER : SENDING);
    if (fake.bad_checksums-- > 0) {
        return false;
    }
    for (uint32_t i = 0; i < sectors; i++) {
        memcpy((uint8_t *)out + i * CARD_SECTOR_BYTES, addressed_sector(command, i),
               CARD_SECTOR_BYTES);
    }
    return true;
}

static bool bus_write(void *context, sd_command_t *command, const void *data, uint32_t sectors)
{
    if (!send_command(context, command)) {
        return false;
    }
    assert_int_equal(command->index, sectors == 1 ? 24 : 25);
    if (fake.protected) {
        command->reply[0] |= 1u << 26;
        return true;
    }
    move(TRANSFER, RECEIVING);
    if (fake.bad_checksums-- > 0) {
        return false;
    }
    for (uint32_t i = 0; i < sectors; i++) {
        memcpy(addressed_sector(command, i), (const uint8_t *)data + i * CARD_SECTOR_BYTES,
               CARD_SECTOR_BYTES);
    }
    if (sectors == 1) {
        start_storing();
    }
    return true;
}

static const sd_bus_t bus = {.sectors_max = BUS_SECTORS,
                             .card_present = card_present,
                             .power_up = power_up,
                             .speed_up = speed_up,
                             .wait_ms = wait_ms,
                             .now_ms = now_ms,
                             .command = send_command,
                             .read = bus_read,
                             .write = bus_write};

static card_t card;
static uint32_t sector_count;
static uint8_t written[9 * CARD_SECTOR_BYTES], read_back[sizeof written];

static card_status_t insert(fake_t kind)
{
    fake = kind;
    card = sd_card_open(&driver, &bus);
    return card.start(card.context, &sector_count);
}

static void check_round_trip(uint32_t sector, uint32_t count)
{
    for (size_t i = 0; i < sizeof written; i++) {
        written[i] = (uint8_t)(i % 251 + sector + count);
    }
    assert_int_equal(card.write(card.context, sector, written, count), CARD_OK);
    assert_int_equal(fake.state, TRANSFER);
    assert_int_equal(fake.last_sector, sector + count - 1);
    assert_int_equal(card.read(card.context, sector, read_back, count), CARD_OK);
    assert_memory_equal(written, read_back, count * CARD_SECTOR_BYTES);
}

TEST(a_high_capacity_card_is_reached_to_its_end)
{
    assert_int_equal(insert(sdhc), CARD_OK);
    assert_int_equal(sector_count, SDHC_SECTORS);
    for (uint32_t count = 1; count <= 9; count++) {
        check_round_trip(SDHC_SECTORS - count, count);
    }
}

TEST(a_version_1_card_is_addressed_in_bytes)
{
    assert_int_equal(insert(old_card), CARD_OK);
    assert_int_equal(sector_count, OLD_SECTORS);
    check_round_trip(OLD_SECTORS - 9, 9);
}

TEST(sectors_past_the_end_are_refused)
{
    const uint32_t requests[][2] = {{SDHC_SECTORS, 1}, {SDHC_SECTORS - 1, 2}, {2, UINT32_MAX}};
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        assert_int_equal(insert(sdhc), CARD_OK);
        assert_int_equal(card.write(card.context, requests[i][0], written, requests[i][1]),
                         CARD_FAILED);
        assert_int_equal(fake.last_sector, 0);
    }
}

TEST(a_card_that_never_wakes_is_given_one_second)
{
    fake_t sleeper = sdhc;
    sleeper.wakes_after_ms = NEVER;
    assert_int_equal(insert(sleeper), CARD_FAILED);
    assert_in_range(fake.now_ms, 1000, 1010);
}

TEST(a_write_that_never_ends_is_given_two_seconds_and_two_more_to_recover)
{
    assert_int_equal(insert(sdhc), CARD_OK);
    fake.stores_after_ms = NEVER;
    fake.now_ms = 0;
    assert_int_equal(card.write(card.context, 0, written, 1), CARD_FAILED);
    assert_in_range(fake.now_ms, 4000, 4010);
}

TEST(a_bad_checksum_is_tried_twice_more)
{
    for (uint32_t count = 1; count <= 2; count++) {
        for (int bad = 1; bad <= 3; bad++) {
            const card_status_t wanted = bad < 3 ? CARD_OK : CARD_FAILED;
            memset(written, bad, sizeof written);
            assert_int_equal(insert(sdhc), CARD_OK);
            fake.bad_checksums = bad;
            assert_int_equal(card.write(card.context, 0, written, count), wanted);
            assert_int_equal(fake.sectors[count - 1][0], wanted == CARD_OK ? bad : 0);

            assert_int_equal(insert(sdhc), CARD_OK);
            fake.bad_checksums = bad;
            assert_int_equal(card.read(card.context, 0, read_back, count), wanted);
        }
    }
}

TEST(dead_unknown_and_protected_cards_fail)
{
    fake_t kind = sdhc;
    kind.dead = true;
    assert_int_equal(insert(kind), CARD_FAILED);
    kind = sdhc;
    kind.csd[0] = 0xC0000000;
    assert_int_equal(insert(kind), CARD_FAILED);
    kind = sdhc;
    kind.protected = true;
    assert_int_equal(insert(kind), CARD_OK);
    assert_int_equal(card.write(card.context, 0, written, 1), CARD_FAILED);
}

TEST(a_card_pulled_at_any_command_is_absent_and_works_when_put_back)
{
    card_status_t status = CARD_ABSENT;
    for (int commands = 0; status != CARD_OK; commands++) {
        fake_t kind = sdhc;
        kind.stores_after_ms = 2;
        kind.pulled_after = commands;
        status = insert(kind);
        status = status == CARD_OK ? card.write(card.context, 3, written, 9) : status;
        status = status == CARD_OK ? card.read(card.context, 3, read_back, 9) : status;
        if (status != CARD_OK) {
            assert_int_equal(status, CARD_ABSENT);
            fake = sdhc;
            assert_int_equal(card.write(card.context, 3, written, 1), CARD_FAILED);
            assert_int_equal(card.start(card.context, &sector_count), CARD_OK);
            check_round_trip(3, 9);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_high_capacity_card_is_reached_to_its_end),
        cmocka_unit_test(a_version_1_card_is_addressed_in_bytes),
        cmocka_unit_test(sectors_past_the_end_are_refused),
        cmocka_unit_test(a_card_that_never_wakes_is_given_one_second),
        cmocka_unit_test(a_write_that_never_ends_is_given_two_seconds_and_two_more_to_recover),
        cmocka_unit_test(a_bad_checksum_is_tried_twice_more),
        cmocka_unit_test(dead_unknown_and_protected_cards_fail),
        cmocka_unit_test(a_card_pulled_at_any_command_is_absent_and_works_when_put_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
