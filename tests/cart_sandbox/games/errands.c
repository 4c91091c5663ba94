/* A game whose buttons use each part of the kit that reaches outside it, and show the result. */
#include <stdio.h>
#include <string.h>

#include "kit/base/crc32.h"
#include "kit/base/log.h"
#include "kit/game.h"

enum { SAVE, FORGET, LIST, WRITE, READ, THINK, SAY, CROWD, STAIN, BUTTONS };
enum { KEY_COUNT = 1, KEY_BYTES, RECORD_VERSION = 3, FILE_BYTES = 20000, SLICES = 50 };

typedef struct {
    ui_screens_t screens;
    char result[120];
    int slices_left, pauses;
    bool is_crowded, is_stained;
    uint8_t bytes[FILE_BYTES + 1];
    files_entry_t entry;
} errands_t;

#define SHOW(game, ...) text_format((game)->result, sizeof(game)->result, __VA_ARGS__)

static void save(errands_t *game, game_io_t *io)
{
    const saves_t *saves = &io->saves;
    const int32_t count = saves_read_number(saves, KEY_COUNT, -5) + 1;
    const size_t size = random_below(&io->random, SAVES_RECORD_BYTES_MAX);
    saves_record_t record = {0};

    saves_make_room(saves);
    saves_write_number(saves, KEY_COUNT, count);
    saves_write(saves, KEY_BYTES, RECORD_VERSION, game->bytes, size);
    const bool fits_less = saves_read(saves, KEY_BYTES, game->bytes, size / 2, &record);
    saves_read(saves, KEY_BYTES, game->bytes, sizeof game->bytes, &record);
    SHOW(game, "Saved %d, whole %d, version %d, %d %d", (int)count, record.size == size,
         record.version, fits_less, saves_is_newer(saves, KEY_BYTES, KEY_COUNT));
}

static void forget(errands_t *game, const saves_t *saves)
{
    const bool by_older = saves_remove(saves, KEY_BYTES, RECORD_VERSION - 1);

    saves_remove(saves, KEY_BYTES, RECORD_VERSION);
    SHOW(game, "Forgot %d %d", by_older, saves_exists(saves, KEY_BYTES));
}

static int count_entries(errands_t *game, const files_t *files)
{
    int count = 0;

    files_briefly(files)->open_folder(files->context, "");
    while (files->next_entry(files->context, &game->entry) == FILES_OK) {
        count++;
    }
    return count;
}

static files_status_t write_file(errands_t *game, const files_t *files)
{
    for (int i = 0; i < FILE_BYTES; i++) {
        game->bytes[i] = (uint8_t)(i % 251);
    }
    files->create(files->context, "ERRAND.BIN");
    files_find_room(files);
    files->write(files->context, game->bytes, FILE_BYTES);
    return files->commit(files->context);
}

static void read_file(errands_t *game, const files_t *files, const char *path)
{
    uint32_t size = 0;
    size_t count = 0;

    memset(game->bytes, 0, sizeof game->bytes);
    files->open(files->context, path, &size);
    files->read(files->context, 1, game->bytes, sizeof game->bytes, &count);
    SHOW(game, "Read %d of %d, %08x", (int)count, (int)size,
         (unsigned)crc32_add(0, game->bytes, count));
}

static const ui_screen_t *run_errand(void *state, game_io_t *io, int chosen)
{
    errands_t *game = state;

    io->wants_text = true;
    if (io->input.typed != '\0') {
        SHOW(game, "Typed %c at %u on %s", io->input.typed, (unsigned)io->tick, io->board->name);
    } else if (chosen == SAVE) {
        save(game, io);
    } else if (chosen == FORGET) {
        forget(game, &io->saves);
    } else if (chosen >= LIST && chosen <= READ && !io->card_present) {
        SHOW(game, "No card");
    } else if (chosen == LIST) {
        const int count = count_entries(game, io->card);
        SHOW(game, "Listed %d, %.20s %d", count, game->entry.name, (int)game->entry.size);
    } else if (chosen == WRITE) {
        SHOW(game, "Wrote: %s", files_explain(write_file(game, io->card)));
    } else if (chosen == READ) {
        read_file(game, io->card, "errand.bin");
    } else if (chosen == THINK) {
        game->slices_left = SLICES;
    } else if (chosen == SAY) {
        io->led = !io->led;
        text_print(&io->announcer, "Errand <b>%d</b> is done\n", io->led);
        log_print("errand \x1B[2J%d", io->led);
    } else if (chosen == CROWD) {
        game->is_crowded = true;
    } else if (chosen == STAIN) {
        game->is_stained = true;
    }
    return NULL;
}

static void add_buttons(void *state, game_io_t *io)
{
    static const char *const labels[BUTTONS] = {"Save",  "Forget", "List",  "Write", "Read",
                                                "Think", "Say",    "Crowd", "Stain"};
    errands_t *game = state;
    /* The last two break the kit's rules, so they wait for a file that asks for them. */
    const int count = text_contains(game->result, "unruly") ? BUTTONS : CROWD;

    for (int i = 0; i < count; i++) {
        ui_add_button(&game->screens.menu, i, labels[i],
                      rect_cell(rect_at(0, 100, io->board->screen.width, 130), 3, 3, 4, i));
    }
}

static const char *describe(const void *context, int cell, char out[GFX_DESCRIPTION_BYTES])
{
    (void)context;
    return text_format(out, GFX_DESCRIPTION_BYTES, "cell %d", cell);
}

static void draw_result(const void *state, gfx_t *gfx)
{
    static uint16_t stain;
    const errands_t *game = state;

    gfx_text(gfx, &font_body, 4, 50, ALIGN_LEFT, UI_TEXT, game->result);
    gfx_described_grid(gfx, rect_at(200, 0, 40, 40), "xy", 2, 1, 1, -1, describe, NULL);
    for (int i = 0; game->is_crowded && i < GFX_ITEMS_MAX; i++) {
        gfx_rect(gfx, rect_at(i % 300, 80, 1, 1), UI_TEXT);
    }
    if (game->is_stained) {
        /* One solid pixel, which changes although a sprite must be const. */
        static uint8_t row[] = {8, 0, 0, 0, 1, 0, 0, 0};
        static const sprite_t sprite = {1, 1, {0, 0, 1, 1}, false, row};

        row[6] = (uint8_t)++stain;
        gfx_sprite(gfx, &sprite, 0, 90);
    }
}

static const ui_screen_t screen = {
    .heading = "Errands", .enter = add_buttons, .update = run_errand, .draw = draw_result};

static void start(void *state, game_io_t *io, game_start_t how)
{
    errands_t *game = state;

    /* Never, but it links what the C++ library does for a class with a pure virtual function. */
    if (game->pauses < 0) {
        fputs("aborting", stderr);
    }
    SHOW(game, "Started %d, count %d", how, (int)saves_read_number(&io->saves, KEY_COUNT, 0));
    ui_screens_show(&game->screens, game, io, &screen);
}

static void update(void *state, game_io_t *io)
{
    ui_screens_update(&((errands_t *)state)->screens, state, io);
}

static void draw(const void *state, gfx_t *gfx)
{
    ui_screens_draw(&((const errands_t *)state)->screens, state, gfx);
}

static bool think(void *state, game_io_t *io)
{
    errands_t *game = state;

    if (game->slices_left == 0) {
        return false;
    }
    SHOW(game, "Thinking %d, of %d", --game->slices_left, (int)random_below(&io->random, 100));
    return true;
}

static void suspend(void *state, game_io_t *io)
{
    saves_write_number(&io->saves, GAME_KEY_PROGRESS, ++((errands_t *)state)->pauses);
}

static void restart(void *state, game_io_t *io)
{
    errands_t *game = state;

    (void)io;
    SHOW(game, "Restarted after %d pauses", game->pauses);
}

static void open_file(void *state, game_io_t *io, const files_t *files, const char *path)
{
    errands_t *game = state;
    uint32_t size;

    if (text_contains(path, "nosy")) {
        const bool opens = files->open(files->context, "neighbour.txt", &size) == FILES_OK;
        const int count = count_entries(game, files);
        SHOW(game, "Opened %d, listed %d, wrote %d", opens, count,
             write_file(game, files) == FILES_OK);
    } else if (text_contains(path, "unruly")) {
        SHOW(game, "unruly");
        ui_screens_show(&game->screens, game, io, &screen);
    } else {
        read_file(game, files, path);
    }
}

const game_t errands_game = {
    .id = "errands",
    .title = "Errands",
    .stick_help = "Push the stick to an errand.",
    .state_bytes = sizeof(errands_t),
    .start = start,
    .update = update,
    .draw = draw,
    .think = think,
    .suspend = suspend,
    .restart = restart,
    .open = open_file,
    .file_endings = ".errand",
};
