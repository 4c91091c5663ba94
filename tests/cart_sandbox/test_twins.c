/* Two monkeys of one mind play a game, one built in and one as a cartridge, with --verify on.
 * test_sandbox_twins [TICKS]: with a count, each game is played that long on every board. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "console/play.h"
#include "host/storage/desktop_card.h"
#include "host/text_file.h"
#include "kit/base/crc32.h"
#include "ports/games.h"
#include "ports/virtual/sandbox/sandbox.h"
#include "tests/cart_native/made_cart.h"
#include "tests/soak/monkey.h"
#include "tests/support/test.h"

enum { BUILT_IN, CARTRIDGE, TWINS };
enum { QUICK_TICKS = 500, TICKS_BETWEEN_PAUSES = 230, TICK_SAMPLES = 368 };
/* A cartridge's samples lose the bits of their headroom. */
enum { SAMPLE_ERROR_MAX = 8 };

extern const game_t carrot_run_game, embers_game, errands_game, moon_hop_game;

typedef struct {
    machine_t machine;
    monkey_t monkey;
    files_t *card;
    char folder[32];
    uint32_t told; /* a checksum of its words, controls, announcements and saves */
    int16_t samples[TICK_SAMPLES];
    double seconds;
} twin_t;

static twin_t twins[TWINS];
static int ticks = QUICK_TICKS;
static bool is_thorough;

static void note(void *twin, const char *bytes, size_t size)
{
    ((twin_t *)twin)->told = crc32_add(((twin_t *)twin)->told, bytes, size);
}

static void note_words(void *twin, const char *text)
{
    note(twin, text, strlen(text) + 1);
}

static void note_control(void *twin, const char *label, rect_t rect, bool focused)
{
    note_words(twin, label);
    note(twin, (const char *)&rect, sizeof rect);
    note_words(twin, focused ? "focused" : "");
}

static void note_cover(void *twin)
{
    note_words(twin, "covered");
}

static void note_record(void *twin, const save_log_record_t *record)
{
    if (record->owner != SAVE_LOG_CONSOLE_OWNER) {
        note(twin, (const char *)record, offsetof(save_log_record_t, offset));
    }
}

static void install(machine_t *machine, const game_t *game)
{
    static uint8_t file[1 << 20];
    const cart_store_t *store = machine->config.cartridges;
    char path[FILENAME_MAX];
    cart_header_t header;
    size_t size;
    char *wasm =
        text_file_read(text_format(path, sizeof path, MODULES "/%s.wasm", game->id), &size);

    if (wasm == NULL) {
        printf("Skipped: there is no %s. `make twin-modules` builds it.\n", path);
        exit(TEST_SKIPPED);
    }
    size = made_cart_write(&(made_cart_t){.id = game->id,
                                          .title = game->title,
                                          .state_bytes = game->state_bytes,
                                          .wasm = (uint8_t *)wasm,
                                          .wasm_bytes = (uint32_t)size},
                           file, sizeof file);
    free(wasm);
    assert_int_equal(cart_read_file(file, size, &header), CART_OK);
    assert_null(store->begin(store->context, &header));
    assert_null(store->write(store->context, file, (uint32_t)size));
    assert_null(store->finish(store->context));
}

static void switch_on(twin_t *twin, const game_t *game, const board_t *board)
{
    static const game_t *games[2];
    script_setup_t setup = {.board = board, .seed = (uint32_t)ticks + board->arena_bytes};

    games[0] = game;
    machine_init(&twin->machine, twin == &twins[BUILT_IN] ? games : games + 1);
    if (twin == &twins[CARTRIDGE]) {
        sandbox_attach(&twin->machine);
        install(&twin->machine, game);
    }
    assert_non_null(mkdtemp(strcpy(twin->folder, "/tmp/twin-XXXXXX")));
    twin->machine.config.card = twin->card = desktop_card_open(twin->folder);
    twin->machine.config.announcer = (text_sink_t){twin, note};
    twin->told = 0;
    twin->seconds = 0;
    text_format(setup.game_id, sizeof setup.game_id, "%s", game->id);
    assert_null(monkey_start(&twin->monkey, &twin->machine, setup));
}

static void switch_off(twin_t *twin)
{
    char command[64];

    memory_store_empty(&twin->machine.cartridges);
    desktop_card_close(twin->card);
    assert_int_equal(system(text_format(command, sizeof command, "rm -r %s", twin->folder)), 0);
}

/* The launchers differ, as these cartridges have no icons, so the monkeys do not stay there. */
static void return_to_game(machine_t *machine, const game_t *game, game_start_t how)
{
    if (machine->cartridges.count > 0) {
        assert_true(
            play_start_cartridge(&machine->console, machine->cartridges.items[0].bytes, how));
    } else {
        assert_true(play_start(&machine->console, game, how));
    }
}

static void play_tick(twin_t *twin, const game_t *game, int tick)
{
    console_t *console = &twin->machine.console;
    const gfx_listener_t listener = {twin, note_words, note_control, note_cover, note_words};

    if (console->game == NULL) {
        return_to_game(&twin->machine, game,
                       play_can_continue(console, game) ? GAME_START_CONTINUE : GAME_START_FRESH);
    } else if (tick % TICKS_BETWEEN_PAUSES == TICKS_BETWEEN_PAUSES - 1 && tick % 3 != 0) {
        console_pause(console);
    }
    twin->monkey.ticks_away = 0;

    const clock_t before = clock();
    assert_null(monkey_tick(&twin->monkey));
    if (twin == &twins[CARTRIDGE]) {
        sandbox_mix_ahead(TICK_SAMPLES);
    }
    mixer_render(&console->mixer, twin->samples, TICK_SAMPLES);
    twin->seconds += (double)(clock() - before) / CLOCKS_PER_SEC;

    if (console->game != NULL) {
        screen_listen(console, &listener);
    }
    save_log_each(&console->log, note_record, twin);
    note(twin, (const char[]){console_led(console), console_wants_text(console)}, 2);
}

static int loudest(const int16_t *samples, const int16_t *less)
{
    int most = 0;

    for (int i = 0; i < TICK_SAMPLES; i++) {
        most = int_max(most, int_abs(samples[i] - (less != NULL ? less[i] : 0)));
    }
    return most;
}

/* Returns the ticks in which there was sound. */
static int compare(const game_t *game, const board_t *board)
{
    const twin_t *a = &twins[BUILT_IN], *b = &twins[CARTRIDGE];
    int loud_ticks = 0, unlike_ticks = 0;

    switch_on(&twins[BUILT_IN], game, board);
    switch_on(&twins[CARTRIDGE], game, board);
    for (int tick = 0; tick < ticks; tick++) {
        play_tick(&twins[BUILT_IN], game, tick);
        play_tick(&twins[CARTRIDGE], game, tick);
        if (a->told != b->told || (a->machine.console.game != NULL &&
                                   memcmp(a->machine.screen.pixels, b->machine.screen.pixels,
                                          sizeof a->machine.screen.pixels) != 0)) {
            fail_msg("%s on %s differs at tick %d, in its %s", game->id, board->id, tick,
                     a->told != b->told ? "words or saves" : "pixels");
        }
        loud_ticks += loudest(a->samples, NULL) > SAMPLE_ERROR_MAX;
        unlike_ticks += loudest(a->samples, b->samples) > SAMPLE_ERROR_MAX;
    }
    printf("%-10s on %-7s %d ticks alike; sound in %d, unlike in %d; %.2f ms a tick, and %.2f as a "
           "cartridge\n",
           game->id, board->id, ticks, loud_ticks, unlike_ticks, 1000 * a->seconds / ticks,
           1000 * b->seconds / ticks);
    /* Built in, a game's sounds and those of the pause menu take each other's voices. */
    assert_true(unlike_ticks <= loud_ticks / 100);
    switch_off(&twins[BUILT_IN]);
    switch_off(&twins[CARTRIDGE]);
    return loud_ticks;
}

static void compare_all(const game_t *const *games)
{
    const board_t *const boards[] = {&board_h7b3, &board_f407, &board_f429, &board_desktop};
    int loud_ticks = 0;

    for (int game = 0; games[game] != NULL; game++) {
        for (int i = 0; i < (is_thorough ? COUNT_OF(boards) : 1); i++) {
            loud_ticks += compare(games[game], boards[(game + i) % COUNT_OF(boards)]);
        }
    }
    assert_true(loud_ticks > 0);
}

TEST(our_games_look_read_save_and_sound_the_same_as_cartridges)
{
    compare_all(port_games);
}

TEST(so_do_the_examples_and_a_game_that_uses_all_that_crosses)
{
    compare_all(
        (const game_t *[]){&errands_game, &carrot_run_game, &embers_game, &moon_hop_game, NULL});
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_games_look_read_save_and_sound_the_same_as_cartridges),
        cmocka_unit_test(so_do_the_examples_and_a_game_that_uses_all_that_crosses),
    };

    is_thorough = argc > 1;
    ticks = is_thorough ? (int)strtol(argv[1], NULL, 10) : ticks;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
