#include "console/play.h"

#include <string.h>

saves_t play_saves(console_t *console, const game_t *game)
{
    return (saves_t){.log = &console->log, .owner = save_log_owner(game->id)};
}

bool play_can_continue(console_t *console, const game_t *game)
{
    const saves_t saves = play_saves(console, game);
    return saves_exists(&saves, GAME_KEY_PROGRESS);
}

const game_t *play_find(const game_t *const *games, const char *id)
{
    while (*games != NULL && !text_equal((*games)->id, id)) {
        games++;
    }
    return *games;
}

/* Erasing can stop the processor for seconds, so it is done while nobody is playing. */
static void make_room_for_saves(console_t *console)
{
    save_log_set_playing(&console->log, false);
    save_log_tidy(&console->log);
    save_log_set_playing(&console->log, true);
}

static void suspend(console_t *console)
{
    mixer_pause_game(&console->mixer);
    if (console->game->suspend != NULL) {
        console->game->suspend(console->config.arena, &console->io);
    }
}

void play_pause(console_t *console)
{
    suspend(console);
    make_room_for_saves(console);
    screen_show(console, &pause_screen);
}

void play_leave(console_t *console)
{
    if (console->screens.current == &playing_screen) {
        suspend(console);
    }
    mixer_end_game(&console->mixer);
    console->game_has_serial = false;
    console->io.led = false;
    save_log_set_playing(&console->log, false);
    /* The launcher looks at `game`, to put the focus on the one just left. */
    screen_show(console, &launcher_screen);
    console->game = NULL;
}

bool play_start(console_t *console, const game_t *game, game_start_t how)
{
    play_leave(console);
    if (game->state_bytes > console->config.board->arena_bytes) {
        char text[UI_DIALOG_TEXT_BYTES];
        text_format(text, sizeof text, "%s needs %u bytes more memory than this board has.",
                    game->title,
                    (unsigned)(game->state_bytes - console->config.board->arena_bytes));
        ui_tell(&console->screens, &console->io, "Too big", text, NULL);
        return false;
    }
    make_room_for_saves(console);
    console->game = game;
    console->io.saves = play_saves(console, game);
    memset(console->config.arena, 0, console->config.board->arena_bytes);
    screen_show(console, &playing_screen);
    game->start(console->config.arena, &console->io, how);
    return true;
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    console_t *console = state;

    (void)chosen;
    if (io->input.pressed & BUTTON_MENU) {
        play_pause(console);
    } else {
        mixer_tick_game(&console->mixer);
        console->game->update(console->config.arena, io);
    }
    return NULL;
}

static void draw(const void *state, gfx_t *gfx)
{
    const console_t *console = state;

    console->game->draw(console->config.arena, gfx);
    gfx_begin_overlay(gfx);
}

const ui_screen_t playing_screen = {.update = update, .draw = draw};
