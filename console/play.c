#include "console/play.h"

#include <string.h>

#include "console/cart/owners.h"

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
    console->cartridge = NULL;
}

static void begin(console_t *console, const game_t *game, game_start_t how)
{
    console->game = game;
    memset(console->config.arena, 0, console->config.board->arena_bytes);
    screen_show(console, &playing_screen);
    game->start(console->config.arena, &console->io, how);
}

bool play_start_cartridge(console_t *console, const uint8_t *cartridge, game_start_t how)
{
    const cart_runner_t *runner = console->config.cart_runner;
    const game_t *game = NULL;
    cart_header_t header;

    play_leave(console);
    cart_read_header(cartridge, CART_HEADER_BYTES, &header);
    const char *cause = cart_refusal(console->config.board, runner, &header);
    if (cause == NULL) {
        make_room_for_saves(console);
        console->io.saves =
            (saves_t){.log = &console->log, .owner = cart_owners_claim(console, cartridge)};
        console->cartridge = cartridge;
        game = runner->load(runner->context, &header, cartridge);
    }
    if (game == NULL) {
        play_leave(console);
        cause = cause == NULL && runner->fault != NULL ? runner->fault(runner->context) : cause;
        ui_tell(&console->screens, &console->io, "Cannot be played",
                cause != NULL ? cause : cart_explain(CART_DAMAGED), NULL);
        return false;
    }
    begin(console, game, how);
    return true;
}

bool play_start_id(console_t *console, const char *id)
{
    const game_t *game = play_find(console->config.games, id);

    for (int rank = 0; game == NULL && rank < console->shelf.count; rank++) {
        const uint8_t *head = cart_shelf_head(console, rank);
        if (cart_shelf_stored_at(console, rank) >= 0 && text_equal(cart_head_id(head), id)) {
            launcher_show_cartridge(console, rank);
            return play_start_cartridge(console, head, GAME_START_FRESH);
        }
    }
    return game != NULL && play_start(console, game, GAME_START_FRESH);
}

bool play_start(console_t *console, const game_t *game, game_start_t how)
{
    if (game == console->game && console->cartridge != NULL) {
        return play_start_cartridge(console, console->cartridge, how);
    }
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
    console->io.saves = play_saves(console, game);
    begin(console, game, how);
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
