/* Cuts the power at every step of a workload of saves, removals and restores, and again at every
 * step of the recovery from each cut. With --full it makes millions of cuts, which takes minutes.
 */
#include <stdio.h>
#include <string.h>

#include "kit/base/crc32.h"
#include "kit/base/maths.h"
#include "kit/storage/save_log.h"
#include "tests/saves/tearing_flash.h"
#include "tests/support/test.h"

enum {
    OWNERS = 3,
    RECORDS = 9,
    TEARS_PER_ERASE = 40, /* an erase can end in many more ways than a word */
    SAVES_PER_SITTING = 7,
    SITTINGS_PER_RESTORE = 4,
};

typedef struct {
    uint32_t flash_bytes;
    uint32_t value_bytes_max;
    uint32_t generations; /* each compaction or restore begins one */
    bool restores;        /* without them an area fills to its end */
    bool cuts_recovery;
} workload_t;

typedef enum { IN_SAVE, IN_COMPACTION, IN_RESTORE, IN_ERASE, KINDS } kind_t;

static const workload_t quick_workloads[] = {{4096, 150, 4, true, true}};
static const workload_t full_workloads[] = {
    {4096, 150, 25, true, true},
    {4096, 150, 650, true, false},
    {FLASH_SAVE_BYTES, SAVES_RECORD_BYTES_MAX, 2, false, false},
};

/* A value is its seed, from which its size and bytes follow. 0 is no record. */
typedef struct {
    uint32_t seeds[RECORDS];
} values_t;

/* A console after `depth` power cuts. */
typedef struct {
    int depth;
    values_t old, new; /* they differ while a change is under way */
    uint32_t area;     /* that held the log when it began */
    bool is_restoring;
    save_log_t log;
    tearing_flash_t chip;
} life_t;

static bool is_full;
static const workload_t *workload;
static life_t lives[3];
static random_t dice;
static uint32_t cuts[2][KINDS]; /* first cuts, and those in a recovery */

static size_t make_value(uint32_t seed, uint8_t *out)
{
    const size_t size = seed % (workload->value_bytes_max + 1);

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

static bool all_read_as(life_t *life, const values_t *values)
{
    bool agree = true;

    for (int record = 0; record < RECORDS && agree; record++) {
        agree = reads_as(life, record, values->seeds[record]);
    }
    return agree;
}

/* A restart shows all of the interrupted change or none, and has to keep to that from then on. */
static void restart_and_check(life_t *life)
{
    save_log_open(&life->log, &life->chip.flash);
    if (all_read_as(life, &life->new)) {
        life->old = life->new;
    } else {
        assert_true(all_read_as(life, &life->old));
        life->new = life->old;
    }
    life->is_restoring = false;
}

static void change(life_t *life, int record, uint32_t seed)
{
    const saves_t saves = saves_of(life, record);
    uint8_t value[SAVES_RECORD_BYTES_MAX];
    const size_t size = make_value(seed, value);

    life->area = life->log.area;
    life->new.seeds[record] = seed;
    assert_true(seed == 0 ? saves_remove(&saves, record / OWNERS, 1)
                          : saves_write(&saves, record / OWNERS, 1, value, size));
    life->old = life->new;
}

/* Every other record, by chance, as a backup with or without marks. */
static void restore(life_t *life)
{
    static uint8_t bytes[RECORDS * SAVES_RECORD_BYTES_MAX];
    save_log_record_t records[RECORDS];
    save_batch_t batch = {records, 0, bytes, .replaces_games = random_below(&dice, 2) == 0};
    values_t brought = {0};
    bool is_replaced[OWNERS] = {false};

    for (uint32_t i = 0, used = 0; i < RECORDS; i++) {
        if (random_below(&dice, 2) == 0) {
            brought.seeds[i] = random_next(&dice) | 1;
            const uint16_t size = (uint16_t)make_value(brought.seeds[i], bytes + used);
            records[batch.count++] = (save_log_record_t){
                i % OWNERS, i / OWNERS, 1, size, crc32_add(0, bytes + used, size), used};
            is_replaced[i % OWNERS] = batch.replaces_games && i % OWNERS != SAVE_LOG_CONSOLE_OWNER;
            used += size;
        }
    }
    for (int i = 0; i < RECORDS; i++) {
        if (brought.seeds[i] != 0 || is_replaced[i % OWNERS]) {
            life->new.seeds[i] = brought.seeds[i];
        }
    }
    life->is_restoring = true;
    assert_int_equal(save_log_restore(&life->log, &batch), SAVE_RESTORED);
    life->is_restoring = false;
    life->old = life->new;
}

/* Long enough for whichever way the board has to erase ahead. */
static void rest(life_t *life)
{
    life->area = life->log.area;
    save_log_tidy(&life->log);
    for (int tick = 0; tick < 2 * SAVE_LOG_QUIET_TICKS && save_log_needs_tidy(&life->log); tick++) {
        save_log_tick(&life->log);
    }
}

static void cut_here(tearing_flash_t *chip, flash_step_t step);

static void recover(life_t *life)
{
    enum { SHORT_VALUE_BYTES = 20 };
    const uint32_t short_value =
        (1 + random_below(&dice, 1000)) * (workload->value_bytes_max + 1) + SHORT_VALUE_BYTES;

    life->chip.context = life;
    life->chip.before_step = life->depth == 1 && workload->cuts_recovery ? cut_here : NULL;
    restart_and_check(life);
    rest(life);
    change(life, (int)random_below(&dice, RECORDS), short_value);
    restart_and_check(life);
}

static kind_t kind_of(const life_t *life, flash_step_t step)
{
    if (step.word == NULL) {
        return IN_ERASE;
    }
    if (life->is_restoring) {
        return IN_RESTORE;
    }
    return step.offset - life->area < workload->flash_bytes / 2 ? IN_SAVE : IN_COMPACTION;
}

static void cut_here(tearing_flash_t *chip, flash_step_t step)
{
    const life_t *life = chip->context;
    life_t *next = &lives[life->depth + 1];

    for (int i = 0; i < (life->depth == 0 && step.word == NULL ? TEARS_PER_ERASE : 1); i++) {
        next->depth = life->depth + 1;
        next->old = life->old;
        next->new = life->new;
        tearing_flash_cut(chip, step, &dice, &next->chip);
        cuts[life->depth][kind_of(life, step)]++;
        recover(next);
    }
}

/* A third of the sittings begin with no rest, so that a save has to erase for itself. */
static void sit_down(life_t *life, bool restores)
{
    life->chip.forbids_erase = false;
    save_log_set_playing(&life->log, false);
    if (restores) {
        restore(life);
    }
    if (life->chip.flash.erase_stalls || random_below(&dice, 3) > 0) {
        rest(life);
    }
    save_log_set_playing(&life->log, true);
    life->chip.forbids_erase = life->chip.flash.erase_stalls;
    for (int saves = 0; saves < SAVES_PER_SITTING; saves++) {
        const bool removes = random_below(&dice, 8) == 0;
        change(life, (int)random_below(&dice, RECORDS), removes ? 0 : random_next(&dice));
    }
}

static void run_workload(int board, bool starts_foreign)
{
    life_t *life = &lives[0];

    tearing_flash_open(&life->chip, board, workload->flash_bytes);
    for (uint32_t i = 0; i < workload->flash_bytes && starts_foreign; i++) {
        life->chip.bytes[i] = (uint8_t)random_next(&dice);
    }
    life->old = life->new = (values_t){0};
    life->chip.context = life;
    life->chip.before_step = cut_here;
    restart_and_check(life);
    while (life->log.generation < (starts_foreign ? 1 : workload->generations)) {
        sit_down(life, workload->restores && random_below(&dice, SITTINGS_PER_RESTORE) == 0);
    }
    sit_down(life, true);
    restart_and_check(life);
}

static void print_row(const char *board, const char *when, const uint32_t counts[KINDS])
{
    printf("| %u KB | %s | %s | %u | %u | %u | %u |\n", workload->flash_bytes / 1024, board, when,
           counts[IN_SAVE], counts[IN_COMPACTION], counts[IN_RESTORE], counts[IN_ERASE]);
    fflush(stdout);
}

static void cut_each_board(uint32_t totals[2][KINDS])
{
    for (int board = 0; board < TEARING_BOARDS; board++) {
        memset(cuts, 0, sizeof cuts);
        run_workload(board, false);
        run_workload(board, true);
        for (int depth = 0; depth <= workload->cuts_recovery; depth++) {
            print_row(tearing_board_names[board], depth == 0 ? "first" : "in recovery",
                      cuts[depth]);
            for (int kind = 0; kind < KINDS; kind++) {
                totals[depth][kind] += cuts[depth][kind];
            }
        }
    }
}

static uint32_t sum(const uint32_t counts[KINDS])
{
    return counts[IN_SAVE] + counts[IN_COMPACTION] + counts[IN_RESTORE] + counts[IN_ERASE];
}

TEST(no_cut_loses_a_record_or_leaves_half_a_restore)
{
    uint32_t totals[2][KINDS] = {0};

    dice = random_seeded(1);
    puts("| Flash | Board | Cut | Save | Compaction | Restore | Erase "
         "|\n|---|---|---|--:|--:|--:|--:|");
    for (int i = 0; i < (is_full ? COUNT_OF(full_workloads) : COUNT_OF(quick_workloads)); i++) {
        workload = is_full ? &full_workloads[i] : &quick_workloads[i];
        cut_each_board(totals);
    }
    printf("%u cuts, and %u more in recovery\n", sum(totals[0]), sum(totals[1]));
    assert_true(sum(totals[0]) + sum(totals[1]) >= 100000);
    assert_true(!is_full || sum(totals[0]) >= 1000000);
    for (int kind = 0; kind < KINDS; kind++) {
        assert_true(totals[0][kind] >= (is_full ? 10000 : 500));
    }
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_cut_loses_a_record_or_leaves_half_a_restore)};

    is_full = argc == 2 && strcmp(argv[1], "--full") == 0;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
