/* Cuts the power at every step of a workload, and again during the recovery from each cut.
 * The areas are small unless --full is given, which takes minutes. */
#include <stdio.h>
#include <string.h>

#include "kit/storage/save_log.h"
#include "tests/storage/tearing_flash.h"
#include "tests/support/test.h"

enum {
    OWNERS = 3,
    RECORDS = 9,
    CUTS_MIN = 100000,
    TEARS_PER_ERASE = 10, /* an erase can end in many more ways than a word */
    SAVES_PER_SITTING = 7,
};

typedef struct {
    uint32_t flash_bytes;
    uint32_t value_bytes_max;
    uint32_t compactions;
    uint32_t second_cut_odds; /* one word in so many, of those that a recovery writes */
} workload_t;

static workload_t workload = {4096, 150, 24, 12};
static const workload_t full_workload = {FLASH_SAVE_BYTES, SAVES_RECORD_BYTES_MAX, 2, 1024};

/* A value is its seed, from which its size and bytes follow. 0 is no record. */
typedef struct {
    uint32_t values[RECORDS];
    int changing; /* the record being written, which may already read as `new_value` */
    uint32_t new_value;
} expected_t;

/* A console after `depth` power cuts. */
typedef struct {
    int depth;
    expected_t expected;
    save_log_t log;
    tearing_flash_t chip;
} life_t;

static life_t lives[3];
static random_t dice;
static uint32_t cuts[3]; /* by depth */

static size_t make_value(uint32_t seed, uint8_t *out)
{
    const size_t size = seed % (workload.value_bytes_max + 1);

    /* Some values look like erased flash. */
    memset(out, seed % 5 == 0 ? 0xFF : (int)seed, size);
    memcpy(out, &seed, size < sizeof seed ? size : sizeof seed);
    return size;
}

static saves_t saves_of(life_t *life, int record)
{
    return (saves_t){&life->log, (uint32_t)(record % OWNERS)};
}

static bool reads_as(life_t *life, int record, uint32_t seed)
{
    const saves_t saves = saves_of(life, record);
    uint8_t wanted[SAVES_RECORD_BYTES_MAX];
    uint8_t found[SAVES_RECORD_BYTES_MAX];
    saves_record_t facts;

    if (!saves_read(&saves, record / OWNERS, found, sizeof found, &facts)) {
        return seed == 0;
    }
    return seed != 0 && facts.size == make_value(seed, wanted) &&
           memcmp(found, wanted, facts.size) == 0;
}

/* Whichever value a restart shows for the interrupted record, it has to keep from then on. */
static void restart_and_check(life_t *life)
{
    expected_t *expected = &life->expected;

    save_log_open(&life->log, &life->chip.flash);
    if (reads_as(life, expected->changing, expected->new_value)) {
        expected->values[expected->changing] = expected->new_value;
    }
    expected->new_value = expected->values[expected->changing];
    for (int record = 0; record < RECORDS; record++) {
        assert_true(reads_as(life, record, expected->values[record]));
    }
}

static void change(life_t *life, int record, uint32_t seed)
{
    const saves_t saves = saves_of(life, record);
    uint8_t value[SAVES_RECORD_BYTES_MAX];
    const size_t size = make_value(seed, value);

    life->expected.changing = record;
    life->expected.new_value = seed;
    assert_true(seed == 0 ? saves_remove(&saves, record / OWNERS, 1)
                          : saves_write(&saves, record / OWNERS, 1, value, size));
    life->expected.values[record] = seed;
}

static void cut_here(tearing_flash_t *chip, flash_step_t step);

static void recover(life_t *life)
{
    enum { SHORT_VALUE_BYTES = 20 };
    const uint32_t short_value =
        (1 + random_below(&dice, 1000)) * (workload.value_bytes_max + 1) + SHORT_VALUE_BYTES;

    life->chip.context = life;
    life->chip.before_step = life->depth == 1 ? cut_here : NULL;
    restart_and_check(life);
    save_log_tidy(&life->log);
    change(life, (int)random_below(&dice, RECORDS), short_value);
    restart_and_check(life);
}

static void cut_here(tearing_flash_t *chip, flash_step_t step)
{
    const life_t *life = chip->context;
    life_t *next = &lives[life->depth + 1];
    const bool is_first_cut = life->depth == 0;

    if (!is_first_cut && step.word != NULL && random_below(&dice, workload.second_cut_odds) != 0) {
        return;
    }
    for (int i = 0; i < (is_first_cut && step.word == NULL ? TEARS_PER_ERASE : 1); i++) {
        next->depth = life->depth + 1;
        next->expected = life->expected;
        tearing_flash_cut(chip, step, &dice, &next->chip);
        cuts[next->depth]++;
        recover(next);
    }
}

static void run_workload(int board, bool starts_foreign)
{
    life_t *life = &lives[0];

    tearing_flash_open(&life->chip, board, workload.flash_bytes);
    for (uint32_t i = 0; i < workload.flash_bytes && starts_foreign; i++) {
        life->chip.bytes[i] = (uint8_t)random_next(&dice);
    }
    life->expected = (expected_t){0};
    life->chip.context = life;
    life->chip.before_step = cut_here;
    restart_and_check(life);
    const uint32_t last_generation = 1 + (starts_foreign ? 0 : workload.compactions);
    for (int saves = 0; life->log.generation < last_generation || saves % SAVES_PER_SITTING != 1;
         saves++) {
        if (saves % SAVES_PER_SITTING == 0) {
            life->chip.forbids_erase = false;
            save_log_set_playing(&life->log, false);
            save_log_tidy(&life->log);
            save_log_set_playing(&life->log, true);
            life->chip.forbids_erase = life->chip.flash.erase_stalls;
        }
        const bool removes = random_below(&dice, 8) == 0;
        change(life, (int)random_below(&dice, RECORDS), removes ? 0 : random_next(&dice));
    }
    restart_and_check(life);
}

TEST(no_cut_loses_a_record)
{
    uint32_t total = 0;

    dice = random_seeded(1);
    for (int board = 0; board < TEARING_BOARDS; board++) {
        memset(cuts, 0, sizeof cuts);
        run_workload(board, false);
        run_workload(board, true);
        printf("%s: %u cuts, and %u more during recovery\n", tearing_board_names[board], cuts[1],
               cuts[2]);
        fflush(stdout);
        total += cuts[1] + cuts[2];
    }
    assert_true(total >= CUTS_MIN);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_cut_loses_a_record)};

    if (argc == 2 && strcmp(argv[1], "--full") == 0) {
        workload = full_workload;
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
