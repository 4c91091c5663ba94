/* A still picture that takes a little of everything that a cartridge must carry or reach, and
 * buttons that misbehave. */
#include "sampler_assets.h"

#include <assert.h>
#include <math.h>

#include "kit/base/log.h"
#include "kit/game.h"

enum { FAULT, ASSERT, RECURSE, HANG, CHURN, CHOICES };
enum { KEY_VISITS = 1, KEY_CHURN };

typedef struct sampler {
    ui_screens_t screens;
    map_t map;
    int (*descend)(struct sampler *sampler);
    char words[2][64];
} sampler_t;

static int starts, constructed;
static int counted_from_forty = 40;
static int *const volatile counters[] = {&starts, &counted_from_forty};
static const char *volatile pointer_among_globals = "Globals";
static const font_t *const fonts[] = {&font_small, &font_body,   &font_bold,
                                      &font_title, &sampler_own, &font_heading};

__attribute__((constructor)) static void construct(void)
{
    constructed += 7;
}

static int descend(sampler_t *sampler)
{
    volatile int level = 1;
    return sampler->descend(sampler) + level;
}

static void enter(void *state, game_io_t *io)
{
    static const char *const labels[] = {"Fault", "Assert", "Deep", "Hang", "Churn"};
    const rect_t row = rect_at(0, io->board->screen.height - 40, io->board->screen.width, 36);

    for (int i = 0; i < CHOICES; i++) {
        ui_add_button(&((sampler_t *)state)->screens.menu, i, labels[i],
                      rect_cell(row, CHOICES, 1, 2, i));
    }
}

static const ui_screen_t *misbehave(void *state, game_io_t *io, int chosen)
{
    sampler_t *sampler = state;

    if (chosen == FAULT) {
        __builtin_trap();
    }
    assert(chosen != ASSERT);
    if (chosen == RECURSE) {
        sampler->descend(sampler);
    }
    for (volatile bool hanging = chosen == HANG; hanging;) {
    }
    // NOLINTNEXTLINE(bugprone-infinite-loop)
    for (int32_t round = 0; chosen == CHURN; round = (round + 1) % 2) {
        saves_make_room(&io->saves);
        saves_write_number(&io->saves, KEY_CHURN, round);
    }
    return NULL;
}

static void draw_picture(const void *state, gfx_t *gfx)
{
    const sampler_t *sampler = state;

    gfx_clear(gfx, color_mix(UI_NIGHT, UI_FOCUS, 40));
    gfx_map(gfx, &sampler->map, 0, 0, 0);
    gfx_sprite_turned(gfx, &sampler_hare[1], 260, 120, GFX_FLIP_X, 2, angle_of(3, 1));
    gfx_rect(gfx, rect_at(0, 0, 320, 80), UI_PANEL);
    for (int i = 0; i < COUNT_OF(fonts); i++) {
        gfx_text(gfx, fonts[i], 4 + 50 * i, 76 - fonts[i]->line_height, ALIGN_LEFT, UI_TEXT, "42");
    }
    for (int i = 0; i < COUNT_OF(sampler->words); i++) {
        gfx_text(gfx, &font_body, 4, 2 + 18 * i, ALIGN_LEFT, UI_TEXT, sampler->words[i]);
    }
}

static const ui_screen_t screen = {.enter = enter, .update = misbehave, .draw = draw_picture};

static void start(void *state, game_io_t *io, game_start_t how)
{
    sampler_t *sampler = state;
    const float one = (float)(io->board->screen.x + 1); /* which the compiler cannot know */
    const int32_t visits = saves_read_number(&io->saves, KEY_VISITS, 0) + 1;

    (void)how;
    ++*counters[0];
    ++*counters[1];
    saves_write_number(&io->saves, KEY_VISITS, visits);
    text_format(sampler->words[0], sizeof sampler->words[0], "%s %d %d %d, visit %d",
                pointer_among_globals, starts, counted_from_forty, constructed, (int)visits);
    text_format(sampler->words[1], sizeof sampler->words[1], "%.*s %.4f %.4f, %s",
                (int)sizeof sampler_word - 1, (const char *)sampler_word, (double)sinf(one),
                sqrt((double)one + 1), io->board == &board_f407 ? "the F407" : "no F407");
    log_print("sampler %d", starts);
    sampler->descend = descend;
    map_start(&sampler->map, &sampler_field);
    music_loop(io->audio, &sampler_trot);
    audio_play(io->audio, &ui_sound_choose);
    ui_screens_show(&sampler->screens, sampler, io, &screen);
}

static void update(void *state, game_io_t *io)
{
    ui_screens_update(&((sampler_t *)state)->screens, state, io);
}

static void draw(const void *state, gfx_t *gfx)
{
    ui_screens_draw(&((const sampler_t *)state)->screens, state, gfx);
}

const game_t sampler_game = {
    .id = "sampler",
    .title = "Sampler",
    .tagline = "A little of everything",
    .icon = &sampler_hare[0],
    .color = COLOR(0x3060FF),
    .state_bytes = sizeof(sampler_t),
    .start = start,
    .update = update,
    .draw = draw,
};
