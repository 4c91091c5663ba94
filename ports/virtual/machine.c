#include "ports/virtual/machine.h"

#include <string.h>

#include "console/play.h"

enum { VERIFIED_ROWS = 16 };

void machine_init(machine_t *machine, const game_t *const *games)
{
    memset(machine, 0, sizeof *machine);
    memset(machine->flash_bytes, 0xFF, sizeof machine->flash_bytes);
    machine->config.games = games;
    machine->config.flash =
        ram_flash_open(&machine->flash, machine->flash_bytes, (ram_flash_geometry_t){0});
}

/* Checking each pixel's address here would take over half of a soak run. */
__attribute__((no_sanitize("address", "undefined"))) static bool
equals_backwards(const uint16_t *last, const uint16_t *pixels, int count)
{
    uint16_t differences = 0;
    for (int i = 0; i < count; i++) {
        differences |= last[-i] ^ pixels[i];
    }
    return differences == 0;
}

static bool shows_rows(const memory_display_t *screen, int first, int count, const uint16_t *pixels)
{
    const int last = screen->display.width * screen->display.height - 1;

    return screen->turned
               ? equals_backwards(&screen->pixels[last - first], pixels, count)
               : memcmp(&screen->pixels[first], pixels, (size_t)count * sizeof *pixels) == 0;
}

static bool equals_full_repaint(const machine_t *machine)
{
    const rect_t screen = machine->config.board->screen;
    _Alignas(uint32_t) uint16_t pixels[BOARD_WIDTH_MAX * VERIFIED_ROWS];

    for (int y = 0; y < screen.height; y += VERIFIED_ROWS) {
        const int rows = int_min(VERIFIED_ROWS, screen.height - y);
        gfx_paint_rows(&machine->console.gfx, y, rows, pixels);
        if (!shows_rows(&machine->screen, y * screen.width, rows * screen.width, pixels)) {
            return false;
        }
    }
    return true;
}

/* Most frames repeat the last, and a repaint of the same list for the same panel shows nothing. */
static bool repeats_verified_frame(machine_t *machine)
{
    const gfx_t *gfx = &machine->console.gfx;
    const size_t item_bytes = (1 + (size_t)machine->frame.items) * sizeof gfx->slots[0];
    const bool repeats = machine->frame.panel_bytes == 0 &&
                         machine->frame.items == machine->verified.item_count &&
                         memcmp(machine->verified.slots, gfx->slots, item_bytes) == 0 &&
                         memcmp(machine->verified.text, gfx->text, sizeof gfx->text) == 0;

    if (!repeats) {
        machine->verified.item_count = machine->frame.items;
        memcpy(machine->verified.slots, gfx->slots, item_bytes);
        memcpy(machine->verified.text, gfx->text, sizeof gfx->text);
    }
    return repeats;
}

static const char *draw(machine_t *machine)
{
    machine->cartridge_differs = false;
    machine->frame = console_draw(&machine->console);
    if (machine->frame.dropped_items > 0) {
        return text_format(machine->cause, sizeof machine->cause,
                           "the display list is full: %d items were left out of a frame",
                           machine->frame.dropped_items);
    }
    const bool differs =
        machine->verifying && (machine->cartridge_differs ||
                               (!repeats_verified_frame(machine) && !equals_full_repaint(machine)));
    return differs ? "the picture differs from a full repaint" : NULL;
}

int machine_count_games(const machine_t *machine, const char *id)
{
    int count = play_find(machine->config.games, id) != NULL;

    for (int i = 0; i < machine->cartridges.count; i++) {
        count += text_equal(cart_head_id(machine->cartridges.items[i].bytes), id);
    }
    return count;
}

const char *machine_start(machine_t *machine, const script_setup_t *setup)
{
    console_config_t *config = &machine->config;

    config->board = setup->board;
    config->seed = setup->seed;
    config->calibrate = setup->calibrate ? CONSOLE_CALIBRATE_ALWAYS : CONSOLE_CALIBRATE_NEVER;
    config->plays_as_1_0 = setup->plays_as_1_0;
    if (config->card == NULL && !setup->plays_as_1_0) {
        config->card = machine->empty_slot;
    }
    config->display = memory_display_open(&machine->screen, setup->board->screen);
    config->arena = machine->arena;
    config->first_game = play_find(config->games, setup->game_id);
    config->first_game_id =
        text_format(machine->first_game_id, sizeof machine->first_game_id, "%s", setup->game_id);
    if (setup->game_id[0] != '\0' && machine_count_games(machine, setup->game_id) == 0) {
        return text_format(machine->cause, sizeof machine->cause, "there is no game \"%s\"",
                           setup->game_id);
    }
    console_start(&machine->console, config);
    const char *error = draw(machine);
    return error != NULL || machine->hooks.started == NULL
               ? error
               : machine->hooks.started(machine->hooks.context);
}

void machine_think(machine_t *machine, uint32_t slices)
{
    while (slices > 0 && console_think(&machine->console)) {
        slices--;
    }
}

const char *machine_tick(machine_t *machine, const input_record_t *input, uint32_t slices)
{
    machine_think(machine, slices);
    console_update(&machine->console, input);
    machine->ticks++;
    return draw(machine);
}
