/* Plays a game at random with the console of a firmware image, for
 * tools/bench/figures/cartridge.py. This stands in for the board, and its own instructions are not
 * counted. */
#include <string.h>

#include "console/cart/native.h"
#include "console/console.h"
#include "kit/storage/ram_flash.h"
#include "ports/firmware/cart_runner.h"
#include "ports/firmware/layout.h"
#include "tests/cart_native/bench_harness.h"

enum { TICKS_A_CHOICE = 6, SLICES_A_TICK = 2 };

static console_t console;
static random_t hands;
static uint32_t sent_hash;
static int window_width;

static void note(uint32_t number)
{
    sent_hash = (sent_hash ^ number) * 0x01000193;
}

static void open_window(void *context, int x, int y, int width, int height)
{
    (void)context;
    window_width = width;
    note((uint32_t)(x << 16 | y));
    note((uint32_t)(width << 16 | height));
}

static void write_rows(void *context, const uint16_t *pixels, int rows)
{
    (void)context;
    for (int i = 0; i < rows * window_width; i++) {
        note(pixels[i]);
    }
}

static void end_frame(void *context)
{
    (void)context;
}

static void set_turned(void *context, bool turned)
{
    (void)context, (void)turned;
}

const game_t *bench_install(uint8_t *file, uint32_t size)
{
    cart_header_t header;

    if (cart_read_header(file, size, &header) != CART_OK) {
        return NULL;
    }
    const cart_place_t place = {(uint32_t)(uintptr_t)file, firmware_cart_runner.globals_top};
    cart_mover_t mover = cart_mover_start(&header, file, (cart_place_t){0}, place);
    cart_relocate(&mover, file, header.wasm_at);
    firmware_cart_runner.unload(NULL);
    return firmware_cart_runner.load(NULL, &header, file);
}

void bench_start(const game_t *game, uint32_t seed)
{
    static _Alignas(uint32_t) uint16_t strips[2][DISPLAY_STRIP_PIXELS];
    static const display_t display = {.width = 320,
                                      .height = 240,
                                      .strips = {strips[0], strips[1]},
                                      .open_window = open_window,
                                      .write_rows = write_rows,
                                      .end_frame = end_frame,
                                      .set_turned = set_turned};
    static uint8_t saves[FLASH_SAVE_BYTES];
    static ram_flash_t flash;
    static const game_t *games[2];

    games[0] = game;
    hands = random_seeded(seed);
    sent_hash = 0;
    memset(saves, 0xFF, sizeof saves);
    console_start(&console, &(console_config_t){
                                .board = &board_f407,
                                .games = games,
                                .display = &display,
                                .flash = ram_flash_open(&flash, saves, (ram_flash_geometry_t){0}),
                                .arena = firmware_arena_start,
                                .seed = seed,
                                .first_game = game,
                            });
}

void bench_update(uint32_t tick)
{
    static input_record_t record;

    if (tick % TICKS_A_CHOICE == 0) {
        const bool presses = tick / TICKS_A_CHOICE % 2 == 1;
        /* The first presses take each menu's first choice, which leads into the game. */
        const int reach = tick < 3 * TICKS_PER_SECOND ? 0 : STICK_MAX;

        record = (input_record_t){.a = presses,
                                  .stick_x = (int8_t)(reach * random_between(&hands, -1, 1)),
                                  .stick_y = (int8_t)(reach * random_between(&hands, -1, 1))};
    }
    console_update(&console, &record);
    for (int slice = 0; slice < SLICES_A_TICK && console_think(&console); slice++) {
    }
    gfx_begin_frame(&console.gfx);
    screen_draw_all(&console, &console.gfx);
}

uint32_t bench_paint(void)
{
    gfx_end_frame(&console.gfx);
    return sent_hash;
}
