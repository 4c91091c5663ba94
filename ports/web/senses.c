/* The exports that let the page see, hear and read the console. */
#include <assert.h>

#include "ports/games.h"
#include "ports/virtual/sandbox/sandbox.h"
#include "ports/web/web.h"

enum { SOUND_SAMPLES_MAX = SANDBOX_SAMPLES_AHEAD_MAX };

WEB_IMPORT(page, print) void page_print(const char *text, size_t length);
WEB_IMPORT(page, game) void page_game(const char *title, uint32_t owner, const char *file_endings);
WEB_IMPORT(page, board)
void page_board(const char *id, const char *name, int width, int height, bool has_stick,
                bool has_touch, bool has_card_slot);
WEB_IMPORT(page, words) void page_words(const char *text);
WEB_IMPORT(page, control)
void page_control(const char *label, int x, int y, int width, int height, bool focused,
                  bool too_soon);
WEB_IMPORT(page, description) void page_description(const char *text);
WEB_IMPORT(page, cover_controls) void page_cover_controls(void);

static void print(void *context, const char *text, size_t length)
{
    (void)context;
    page_print(text, length);
}

const text_sink_t web_output = {.write = print};

WEB_EXPORT(void, tell_games, (void))
{
    for (const game_t *const *game = port_games; *game != NULL; game++) {
        page_game((*game)->title, save_log_owner((*game)->id),
                  (*game)->open != NULL ? (*game)->file_endings : NULL);
    }
}

static void tell_board(const board_t *board)
{
    page_board(board->id, board->name, board->screen.width, board->screen.height, board->has_stick,
               board->has_touch, board->has_card_slot);
}

WEB_EXPORT(void, tell_boards, (void))
{
    tell_board(&board_desktop);
    for (int i = 0; board_by_index(i) != NULL; i++) {
        tell_board(board_by_index(i));
    }
}

WEB_EXPORT(void, tell_own_board, (void))
{
    tell_board(web_machine.config.board);
}

static void hear_words(void *context, const char *text)
{
    (void)context;
    page_words(text);
}

static void hear_control(void *context, const char *label, rect_t drawn, bool focused)
{
    const console_t *console = context;
    const rect_t rect = screen_rect_for_hands(console, drawn);

    page_control(label, rect.x, rect.y, rect.width, rect.height, focused,
                 screen_is_too_soon_for(console, drawn));
}

static void hear_description(void *context, const char *text)
{
    (void)context;
    page_description(text);
}

static void hear_cover(void *context)
{
    (void)context;
    page_cover_controls();
}

WEB_EXPORT(void, tell_screen, (void))
{
    const gfx_listener_t listener = {.context = &web_machine.console,
                                     .words = hear_words,
                                     .control = hear_control,
                                     .cover_controls = hear_cover,
                                     .description = hear_description};

    screen_listen(&web_machine.console, &listener);
}

WEB_EXPORT(const uint16_t *, pixels, (void))
{
    return web_machine.screen.pixels;
}

WEB_EXPORT(uint32_t, frames_shown, (void))
{
    return web_machine.screen.frames_shown;
}

WEB_EXPORT(bool, led, (void))
{
    return console_led(&web_machine.console);
}

WEB_EXPORT(uint32_t, sound_rate_hz, (void))
{
    return AUDIO_RATE_HZ;
}

WEB_EXPORT(const int16_t *, render_sound, (uint32_t count))
{
    static int16_t samples[SOUND_SAMPLES_MAX];

    assert(count <= SOUND_SAMPLES_MAX);
    sandbox_mix_ahead(count);
    mixer_render(&web_machine.console.mixer, samples, count);
    return samples;
}
