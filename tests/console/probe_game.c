#include "tests/console/probe_game.h"

#include <string.h>

enum { THOUGHTS_PER_PRESS = 100 };

static void start(void *state, game_io_t *io, game_start_t how)
{
    probe_t *probe = state;
    saves_record_t record;
    uint8_t presses;

    if (how == GAME_START_CONTINUE &&
        saves_read(&io->saves, GAME_KEY_PROGRESS, &presses, 1, &record)) {
        probe->presses = presses;
    }
}

static void update(void *state, game_io_t *io)
{
    probe_t *probe = state;

    probe->ticks++;
    probe->input = io->input;
    io->wants_text = true;
    if (strlen(probe->typed) + 1 < sizeof probe->typed) {
        probe->typed[strlen(probe->typed)] = io->input.typed;
    }
    probe->overfilling = io->input.held & BUTTON_B;
    if ((io->input.pressed & BUTTON_A) || io->input.touch.began) {
        const uint8_t presses = (uint8_t)++probe->presses;
        saves_write(&io->saves, GAME_KEY_PROGRESS, 1, &presses, 1);
        probe->chance = random_next(&io->random);
        probe->thoughts_left = THOUGHTS_PER_PRESS;
        io->led = true;
    }
}

static bool think(void *state, game_io_t *io)
{
    probe_t *probe = state;

    (void)io;
    if (probe->thoughts_left == 0) {
        return false;
    }
    probe->thoughts_left--;
    probe->thoughts++;
    return true;
}

static void draw(const void *state, gfx_t *gfx)
{
    const probe_t *probe = state;
    char text[96];

    text_format(text, sizeof text, "Presses %d. Thoughts %d. Chance %u. %s", probe->presses,
                probe->thoughts, (unsigned)probe->chance, probe->opened);
    ui_draw_page(gfx, "Probe");
    gfx_paragraph(gfx, &font_body, ui_page_body(gfx_screen(gfx)), ALIGN_LEFT, UI_TEXT, text);
    gfx_circle(gfx, 160 + probe->input.stick_x, 120 + probe->input.stick_y, 5, UI_GOOD);
    gfx_circle(gfx, probe->input.touch.x, probe->input.touch.y, 5, UI_BAD);
    for (int i = 0; probe->overfilling && i < GFX_ITEMS_MAX; i++) {
        gfx_rect(gfx, rect_at(i % 100, i / 100, 1, 1), UI_TEXT);
    }
}

static void suspend(void *state, game_io_t *io)
{
    (void)io;
    ((probe_t *)state)->suspensions++;
}

static void open_file(void *state, game_io_t *io, const files_t *files, const char *path)
{
    probe_t *probe = state;

    (void)io, (void)files;
    text_format(probe->opened, sizeof probe->opened, "Opened %s", path);
}

static bool ready(const void *state)
{
    return ((const probe_t *)state)->thoughts_left == 0;
}

static bool receive(void *state, game_io_t *io, char byte)
{
    (void)state;
    text_print(&io->serial, "%c", byte);
    return byte != '.';
}

static const game_command_t echo = {"echo", "say it back", ready, receive};

const game_t probe_game = {
    .id = "probe",
    .title = "Probe",
    .tagline = "Shows its input",
    .color = UI_GOOD,
    .stick_help = "Press A.\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\nThat is all.",
    .touch_help = "Touch anywhere.",
    .state_bytes = sizeof(probe_t),
    .start = start,
    .update = update,
    .draw = draw,
    .think = think,
    .suspend = suspend,
    .open = open_file,
    .file_endings = ".one .two",
    .command = &echo,
};
