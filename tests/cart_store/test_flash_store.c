/* Cartridges in flash, with the power cut at every step of installing, replacing, removing and
 * packing, and again while the console recovers. `--full` is the whole proof. */
#include <stdio.h>
#include <string.h>

#include "console/cart/flash/store.h"
#include "console/cart/head.h"
#include "kit/base/crc32.h"
#include "tests/cart_native/made_cart.h"
#include "tests/saves/tearing_flash.h"
#include "tests/support/test.h"

enum { GAMES = 6, FILLER = GAMES, TOP = 0x08100000, GLOBALS_TOP = 0x20020000, DEPTHS = 3 };
enum { POINTERS = CART_ALIGN / 2, CODE_AT = CART_HEADER_BYTES + CART_ALIGN, NATIVE_CRC_AT = 32 };
enum { OVERHEAD = CODE_AT + CART_STORE_ENTRY_BYTES, SAVE_BYTES = 200, SMALL_BLOCK = 2048 };

typedef struct {
    uint8_t version; /* 0 if it is absent */
    uint32_t bytes;  /* of room */
} held_t;

typedef struct {
    tearing_flash_t saves, carts;
    save_log_t log;
    flash_store_t flash_store;
    const cart_store_t *store;
    uint16_t index[GAMES + 1];
} bench_t;

/* One word in so many is cut, at the first depth and in recoveries; every erase is, many times. */
typedef struct {
    uint32_t block_bytes, every, every_again, cuts_in_erase;
    int changes;
} plan_t;

static bench_t benches[DEPTHS];
static plan_t plan;
static random_t chance;
static unsigned long cuts[DEPTHS], packings;
static bool is_full;

/* What must be there after a cut: all as it was, but for the game that is being changed. */
static struct {
    held_t held[GAMES];
    bool has_saves[GAMES];
    int changing;
    held_t next;
    bool may_vanish, saves_may_go;
} truth;

static const char *id_of(int game)
{
    static const char *const ids[] = {"a", "b", "c", "d", "e", "f", "filler"};
    return ids[game];
}

static uint32_t pointer_step(held_t held)
{
    return (held.bytes - OVERHEAD) / 4 / POINTERS;
}

/* Its pointers are spread over all of its code, so that they fall into different blocks. */
static const uint8_t *make_file(int game, held_t held)
{
    static uint8_t file[FLASH_SAVE_BYTES];
    const uint32_t size = (uint32_t)made_cart_write(
        &(made_cart_t){
            .id = id_of(game), .version = held.version, .code_bytes = held.bytes - OVERHEAD},
        file, sizeof file);
    pack_t relocations = {.bytes = file + CART_HEADER_BYTES, .capacity = CART_ALIGN};

    for (uint32_t i = 0; i < POINTERS; i++) {
        pack_number(&relocations, (i > 0 ? pointer_step(held) : 0) | (1 + i % 2) << 14, 2);
    }
    pack_number(&(pack_t){.bytes = file + NATIVE_CRC_AT, .capacity = 4},
                crc32_add(0, file + CART_HEADER_BYTES, size - CART_HEADER_BYTES), 4);
    made_cart_seal(file);
    return file;
}

static bool is_stored_as(const bench_t *bench, const uint8_t *stored, int game, held_t held)
{
    const uint32_t offset = (uint32_t)(stored - bench->carts.bytes);
    const uint32_t address = TOP - bench->carts.flash.size_bytes + offset;

    if (held.version == 0 || offset + held.bytes > bench->carts.flash.size_bytes) {
        return false;
    }
    uint8_t *file = (uint8_t *)make_file(game, held);
    for (uint32_t i = 0; i < POINTERS; i++) {
        uint32_t word;
        memcpy(&word, file + CODE_AT + 4 * i * pointer_step(held), 4);
        word += i % 2 == 0 ? address : GLOBALS_TOP;
        memcpy(file + CODE_AT + 4 * i * pointer_step(held), &word, 4);
    }
    return memcmp(stored, file, held.bytes - CART_STORE_ENTRY_BYTES) == 0 &&
           !tearing_flash_is_weak(&bench->carts, offset, held.bytes);
}

static int find(const bench_t *bench, int game)
{
    int found = -1;

    for (int index = 0; index < bench->store->count(bench->store->context); index++) {
        if (strcmp(cart_head_id(bench->store->bytes(bench->store->context, index)), id_of(game)) ==
            0) {
            assert_int_equal(found, -1);
            found = index;
        }
    }
    return found;
}

static saves_t saves_of(bench_t *bench, int game)
{
    return (saves_t){&bench->log, save_log_owner(id_of(game))};
}

static void write_saves(bench_t *bench, int game)
{
    const saves_t saves = saves_of(bench, game);
    uint8_t value[SAVE_BYTES];

    assert_true(saves_write(&saves, 0, 1, memset(value, game, sizeof value), sizeof value));
    assert_true(saves_write_number(&saves, 1, game));
}

static void check_saves(bench_t *bench, int game)
{
    const saves_t saves = saves_of(bench, game);
    uint8_t value[SAVE_BYTES], expected[SAVE_BYTES];
    saves_record_t record;
    const bool are_there = saves_read(&saves, 0, value, sizeof value, &record);

    assert_int_equal(saves_read_number(&saves, 1, -1), are_there ? game : -1);
    assert_true(are_there == truth.has_saves[game] ||
                (game == truth.changing && truth.saves_may_go));
    assert_true(!are_there || memcmp(value, memset(expected, game, SAVE_BYTES), SAVE_BYTES) == 0);
}

/* Returns the room that must be left. */
static uint32_t check(bench_t *bench)
{
    uint32_t room = bench->carts.flash.size_bytes;

    for (int game = 0; game < GAMES; game++) {
        const int index = find(bench, game);
        const bool changes = game == truth.changing;

        check_saves(bench, game);
        if (index < 0) {
            assert_true(truth.held[game].version == 0 || (changes && truth.may_vanish));
            continue;
        }
        const uint8_t *stored = bench->store->bytes(bench->store->context, index);
        const bool is_old = is_stored_as(bench, stored, game, truth.held[game]);
        assert_true(is_old || (changes && is_stored_as(bench, stored, game, truth.next)));
        room -= is_old ? truth.held[game].bytes : truth.next.bytes;
    }
    return room;
}

static void go_on(console_t *console)
{
    (void)console;
}

static void count_packing(void)
{
    packings++;
}

static void switch_on(bench_t *bench)
{
    const flash_t *flash = &bench->carts.flash;

    save_log_open(&bench->log, &bench->saves.flash);
    bench->store = flash_store_init(
        &bench->flash_store, &(flash_store_config_t){flash,
                                                     bench->carts.bytes,
                                                     {TOP - flash->size_bytes, GLOBALS_TOP},
                                                     bench->index,
                                                     COUNT_OF(bench->index),
                                                     bench == benches ? count_packing : NULL});
    bench->store->recover(bench->store->context, &bench->log, (cart_patience_t){NULL, go_on});
}

static const char *install(bench_t *bench, int game, held_t held)
{
    static uint8_t files[DEPTHS][FLASH_SAVE_BYTES];
    const cart_store_t *store = bench->store;
    const uint32_t size = held.bytes - CART_STORE_ENTRY_BYTES;
    const uint8_t *file = memcpy(files[bench - benches], make_file(game, held), size);
    cart_header_t header;

    assert_int_equal(cart_read_file(file, size, &header), CART_OK);
    const char *cause = store->begin(store->context, &header);
    cause = cause != NULL ? cause : store->write(store->context, file, size);
    return cause != NULL ? cause : store->finish(store->context);
}

static void cut_here(tearing_flash_t *chip, flash_step_t step);

static void arm(bench_t *bench, bool cuts_power)
{
    bench->saves.context = bench->carts.context = bench;
    bench->saves.before_step = bench->carts.before_step = cuts_power ? cut_here : NULL;
}

/* After the cut, all the room that is left must take a cartridge, and saving must work. */
static void recover_and_check(bench_t *bench)
{
    arm(bench, bench - benches + 1 < DEPTHS && plan.every_again > 0);
    switch_on(bench);
    arm(bench, false);
    const uint32_t room = check(bench);
    assert_int_equal(bench->store->room(bench->store->context), room);
    if (room >= OVERHEAD + 4 * POINTERS) {
        assert_null(install(bench, FILLER, (held_t){1, room}));
    }
    write_saves(bench, FILLER);
    switch_on(bench);
    check(bench);
    assert_true(room < OVERHEAD + 4 * POINTERS || find(bench, FILLER) >= 0);
}

static void cut_here(tearing_flash_t *chip, flash_step_t step)
{
    bench_t *bench = chip->context, *after = bench + 1;
    const bool is_first = bench == benches;
    const uint32_t count = step.word == NULL ? (is_first ? plan.cuts_in_erase : 1) : 1;
    const uint32_t every = is_first ? plan.every : plan.every_again;

    /* Erases are few, so they are passed over only in recoveries. */
    if (random_below(&chance, step.word != NULL ? every : (is_first ? 1 : every / 64 + 1)) != 0) {
        return;
    }
    for (uint32_t cut = 0; cut < count; cut++) {
        const bool is_saves = chip == &bench->saves;
        tearing_flash_cut(chip, step, &chance, is_saves ? &after->saves : &after->carts);
        tearing_flash_copy(is_saves ? &bench->carts : &bench->saves,
                           is_saves ? &after->carts : &after->saves);
        cuts[after - benches]++;
        recover_and_check(after);
    }
}

static void open_bench(int board, uint32_t blocks)
{
    bench_t *bench = benches;

    tearing_flash_open(&bench->saves, board, 2 * plan.block_bytes);
    tearing_flash_open(&bench->carts, board, blocks * plan.block_bytes);
    if (bench->carts.flash.word_bytes == TEARING_WORD_BYTES_MIN) {
        bench->carts.flash.sector_bytes = plan.block_bytes;
    }
    memset(&truth, 0, sizeof truth);
    truth.changing = -1;
    chance = random_seeded((uint32_t)board);
    switch_on(bench);
}

/* With no room for both versions, the game may be absent for a while. */
static void change(int game, held_t next, bool with_saves)
{
    bench_t *bench = benches;
    const cart_store_t *store = bench->store;

    truth.changing = game;
    truth.next = next;
    truth.may_vanish = next.version == 0 || next.bytes > store->room(store->context);
    truth.saves_may_go = with_saves;
    arm(bench, plan.every > 0);
    if (next.version > 0) {
        assert_null(install(bench, game, next));
    } else {
        assert_null(store->remove(store->context, find(bench, game)));
        const uint32_t owner = save_log_owner(id_of(game));
        assert_true(!with_saves || save_log_remove_owners(&bench->log, &owner, 1));
    }
    arm(bench, false);
    truth.held[game] = next;
    truth.changing = -1;
    truth.has_saves[game] &= !with_saves;
    if (next.version > 0) {
        write_saves(bench, game);
        truth.has_saves[game] = true;
    }
    assert_int_equal(check(bench), store->room(store->context));
}

/* The same changes whatever is cut, so it has a generator of its own. */
static void play(int board, uint32_t blocks)
{
    random_t random = random_seeded(7 + (uint32_t)board);
    const uint32_t least = OVERHEAD + 4 * POINTERS;

    open_bench(board, blocks);
    for (int round = 1; round <= plan.changes; round++) {
        const int game = (int)random_below(&random, blocks > 1 ? GAMES : 3);
        const uint32_t room =
            benches->store->room(benches->store->context) + truth.held[game].bytes;
        const uint32_t most =
            (uint32_t)int_min((int)room, (int)(blocks * plan.block_bytes * 5 / 8));

        if (truth.held[game].version > 0 && random_below(&random, 3) == 0) {
            change(game, (held_t){0}, random_below(&random, 2) == 0);
        } else if (most >= least) {
            const uint32_t lines = random_below(&random, (most - least) / CART_ALIGN + 1);
            change(game, (held_t){(uint8_t)(round % 255 + 1), least + lines * CART_ALIGN}, false);
        }
    }
}

static void prove(const char *name, plan_t chosen, uint32_t blocks_beside_f407)
{
    plan = chosen;
    for (int board = 0; board < TEARING_BOARDS; board++) {
        memset(cuts, 0, sizeof cuts);
        packings = 0;
        play(board, board == 0 ? 1 : blocks_beside_f407);
        printf("%s, %s: %lu packings, %lu cuts, %lu more in recoveries\n", name,
               tearing_board_names[board], packings, cuts[1], cuts[2]);
        assert_true(packings > 1);
        assert_true(plan.every == 0 || cuts[1] > 0);
        assert_true(plan.every_again == 0 || cuts[2] > 0);
    }
}

TEST(a_cut_at_any_step_leaves_each_game_whole_or_absent)
{
    prove("every step",
          (plan_t){SMALL_BLOCK, is_full ? 1 : 11, 0, is_full ? 20 : 2, is_full ? 24 : 12}, 4);
}

TEST(so_does_a_second_cut_while_it_recovers)
{
    prove("cut twice",
          is_full ? (plan_t){SMALL_BLOCK, 150, 6, 1, 12} : (plan_t){SMALL_BLOCK, 2000, 400, 1, 8},
          4);
}

TEST(so_does_a_cut_in_blocks_of_full_size)
{
    prove("128 KB blocks", (plan_t){FLASH_AREA_BYTES, is_full ? 4000 : 0, 0, 1, 10}, 2);
}

TEST(removed_room_always_comes_back)
{
    prove("no cuts", (plan_t){SMALL_BLOCK, 0, 0, 0, is_full ? 20000 : 500}, 4);
}

static void open_with_three(void)
{
    plan = (plan_t){.block_bytes = SMALL_BLOCK};
    open_bench(1, 4);
    for (int game = 0; game < 3; game++) {
        change(game, (held_t){1, 1600}, false);
    }
}

TEST(a_larger_image_takes_only_the_cartridges_that_it_overwrites)
{
    bench_t *bench = benches;

    open_with_three();
    memmove(bench->carts.bytes, bench->carts.bytes + 2 * SMALL_BLOCK, 2 * SMALL_BLOCK);
    memmove(bench->carts.word_states, bench->carts.word_states + 2 * SMALL_BLOCK / 4,
            2 * SMALL_BLOCK / 4);
    bench->carts.flash.size_bytes = 2 * SMALL_BLOCK;
    truth.held[2] = (held_t){0};
    recover_and_check(bench);
}

TEST(a_flipped_bit_costs_at_most_one_cartridge)
{
    open_with_three();
    truth.changing = 1;
    truth.next = (held_t){0};
    truth.may_vanish = true;
    for (uint32_t at = 4 * SMALL_BLOCK - 3200; at < 4 * SMALL_BLOCK - 1600; at += 7) {
        tearing_flash_copy(&benches[0].saves, &benches[1].saves);
        tearing_flash_copy(&benches[0].carts, &benches[1].carts);
        benches[1].carts.bytes[at] ^= (uint8_t)(1 << at % 8);
        recover_and_check(&benches[1]);
    }
}

TEST(what_another_program_left_is_cleared_away)
{
    plan = (plan_t){.block_bytes = SMALL_BLOCK};
    open_bench(2, 4);
    for (uint32_t at = 0; at < 4 * SMALL_BLOCK; at++) {
        benches->carts.bytes[at] = (uint8_t)random_next(&chance);
    }
    recover_and_check(benches);
}

TEST(a_worn_flash_fails_the_install_and_loses_nothing)
{
    open_with_three();
    benches->carts.is_worn_out = true;
    assert_non_null(strstr(install(benches, 0, (held_t){2, 1600}), "flash"));
    benches->carts.is_worn_out = false;
    recover_and_check(benches);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(removed_room_always_comes_back),
        cmocka_unit_test(a_larger_image_takes_only_the_cartridges_that_it_overwrites),
        cmocka_unit_test(a_flipped_bit_costs_at_most_one_cartridge),
        cmocka_unit_test(what_another_program_left_is_cleared_away),
        cmocka_unit_test(a_worn_flash_fails_the_install_and_loses_nothing),
        cmocka_unit_test(a_cut_at_any_step_leaves_each_game_whole_or_absent),
        cmocka_unit_test(so_does_a_second_cut_while_it_recovers),
        cmocka_unit_test(so_does_a_cut_in_blocks_of_full_size),
    };

    is_full = argc == 2 && strcmp(argv[1], "--full") == 0;
    setvbuf(stdout, NULL, _IOLBF, 0);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
