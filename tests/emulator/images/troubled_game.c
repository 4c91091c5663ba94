/* The only game of the test images. Its buttons misbehave, and it crashes when it is resumed. */
#include <assert.h>

#include "kit/storage/save_log.h"
#include "ports/games.h"

enum { SAVE, TRESPASS, FILL, BABBLE, RECURSE, CHOICES };
enum { KEY_FILLER = 1, FILLER_WRITES = 70 }; /* enough to fill both halves of the flash */

typedef struct troubled {
    ui_menu_t menu;
    int (*descend)(struct troubled *game);
    int writes_left, writes_failed;
    uint8_t filler[SAVES_RECORD_BYTES_MAX];
    char outcome[64];
} troubled_t;

/* Through a pointer, which hides the recursion from the build's check. */
static int descend(troubled_t *game)
{
    volatile int level = 1;
    return game->descend(game) + level;
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    static const char *const labels[] = {"Save", "Trespass", "Fill", "Babble", "Recurse"};
    troubled_t *game = state;

    assert(how != GAME_START_CONTINUE);
    game->descend = descend;
    ui_menu_open(&game->menu, io);
    for (int i = 0; i < CHOICES; i++) {
        ui_add_button(&game->menu, i, labels[i],
                      rect_cell(ui_page_body(io->board->screen), 1, CHOICES, UI_GAP, i));
    }
}

/* Goes behind the save log's back, and asks the driver for what lies around the save area. */
static void trespass(troubled_t *game, const flash_t *flash)
{
    const uint32_t word = flash->word_bytes, sector = flash->sector_bytes, end = flash->size_bytes;
    const struct {
        uint32_t offset, size;
    } outside[] = {{end, word},   {end - word, 2 * word}, {-word, word},       {-word, 2 * word},
                   {word, -word}, {-sector, word},        {end + sector, word}};
    int allowed = 0;

    for (int i = 0; i < COUNT_OF(outside); i++) {
        allowed += flash->read(flash->context, outside[i].offset, game->filler, outside[i].size);
        allowed += flash->program(flash->context, outside[i].offset, game->filler, outside[i].size);
        allowed += flash->erase(flash->context, outside[i].offset);
    }
    text_format(game->outcome, sizeof game->outcome, "Allowed %d of %d", allowed,
                3 * COUNT_OF(outside));
}

static void write_filler(troubled_t *game, game_io_t *io)
{
    game->filler[0]++;
    game->writes_failed +=
        !saves_write(&io->saves, KEY_FILLER, 1, game->filler, sizeof game->filler);
    if (--game->writes_left == 0) {
        text_format(game->outcome, sizeof game->outcome, "Filled, %d refused", game->writes_failed);
    }
}

static void update(void *state, game_io_t *io)
{
    troubled_t *game = state;

    switch (ui_menu_update(&game->menu, io)) {
    case SAVE:
        saves_write(&io->saves, GAME_KEY_PROGRESS, 1, game->filler, 1);
        break;
    case TRESPASS:
        trespass(game, io->saves.log->flash);
        break;
    case FILL:
        game->writes_left = FILLER_WRITES;
        break;
    case BABBLE:
        for (;;) {
            text_print(&io->serial, "babble\n");
        }
    case RECURSE:
        game->descend(game);
        break;
    default:
        break;
    }
    if (game->writes_left > 0) {
        write_filler(game, io);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const troubled_t *game = state;

    ui_draw_page(gfx, game->outcome);
    ui_menu_draw(&game->menu, gfx);
}

static const game_t troubled_game = {
    .id = "troubled",
    .title = "Troubled",
    .stick_help = "Pick a misdeed.",
    .touch_help = "Pick a misdeed.",
    .state_bytes = sizeof(troubled_t),
    .start = start,
    .update = update,
    .draw = draw,
};

const game_t *const port_games[] = {&troubled_game, NULL};
