#include "console/console.h"

#include <string.h>

#include "console/cart/owners.h"
#include "console/play.h"
#include "console/senses.h"

static void discard_text(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
}

static text_sink_t or_discard(text_sink_t sink)
{
    return sink.write != NULL ? sink : (text_sink_t){.write = discard_text};
}

static const ui_screen_t *discard_crashed_game(void *state, game_io_t *io)
{
    (void)state;
    saves_remove(&io->saves, GAME_KEY_PROGRESS, UINT8_MAX);
    return &launcher_screen;
}

/* `title` is that of the game whose saves are in `io`, or NULL if none was running. */
static void tell_of_failure(console_t *console, const char *heading, const char *report,
                            const char *title)
{
    char text[UI_DIALOG_TEXT_BYTES];

    if (title == NULL || !saves_exists(&console->io.saves, GAME_KEY_PROGRESS)) {
        ui_tell(&console->screens, &console->io, heading, report, NULL);
        return;
    }
    text_format(text, sizeof text, "%s\nKeep the %s game in progress?", report, title);
    ui_ask(&console->screens, &console->io, heading, text, "Discard", discard_crashed_game, "Keep",
           NULL);
}

/* The console always wakes in the launcher, so no saved game can trap it in a loop of crashes. */
static void tell_of_crash(console_t *console)
{
    const game_t *crashed = console->config.crashed_game;
    const char *title = NULL;
    cart_header_t header;

    for (const game_t *const *game = console->config.games; *game != NULL; game++) {
        if (*game == crashed) {
            title = crashed->title;
            console->io.saves = play_saves(console, crashed);
        }
    }
    for (int rank = 0; rank < console->shelf.count; rank++) {
        const uint8_t *head = cart_shelf_head(console, rank);
        if ((uintptr_t)crashed - (uintptr_t)head <
            cart_shelf_read_stored(console, cart_shelf_stored_at(console, rank), &header)) {
            title = cart_head_title(head);
            console->io.saves =
                (saves_t){.log = &console->log, .owner = cart_owners_find(console, head)};
            launcher_show_cartridge(console, rank);
        }
    }
    tell_of_failure(console, "The console restarted", console->config.crash_report, title);
}

/* A cartridge in a sandbox fails without taking the console with it. */
static void leave_failed_cartridge(console_t *console)
{
    const cart_runner_t *runner = console->config.cart_runner;
    const uint8_t *cartridge = console->cartridge;
    const char *report =
        cartridge != NULL && runner->fault != NULL ? runner->fault(runner->context) : NULL;

    if (report != NULL) {
        play_leave(console);
        tell_of_failure(console, "The game has stopped", report, cart_head_title(cartridge));
    }
}

void console_load_settings(console_t *console)
{
    console->settings = settings_load(&console->log);
    console->calibration = calibration_none;
    settings_load_calibration(&console->log, &console->calibration);
    console->sound_output =
        settings_load_sound_output(&console->log, console->config.first_sound_output);
    console_apply_settings(console);
}

void console_apply_settings(console_t *console)
{
    const display_t *display = console->config.display;

    mixer_set_volume(&console->mixer, console->settings.volume);
    if (console->config.choose_sound_output != NULL) {
        console->config.choose_sound_output(console->sound_output);
    }
    display->set_turned(display->context, console->settings.turned);
    gfx_forget_screen(&console->gfx);
}

static bool must_calibrate(console_t *console)
{
    calibration_t stored;

    return console->config.calibrate == CONSOLE_CALIBRATE_ALWAYS ||
           (console->config.calibrate == CONSOLE_CALIBRATE_IF_MISSING &&
            !settings_load_calibration(&console->log, &stored));
}

void console_start(console_t *console, const console_config_t *config)
{
    const console_config_t kept = *config; /* it may be the console's own */
    const size_t first_cleared = offsetof(console_t, config);

    memset((char *)console + first_cleared, 0, sizeof *console - first_cleared);
    mixer_stop_all(&console->mixer);
    mixer_end_game(&console->mixer);
    console->config = kept;
    console->io = (game_io_t){
        .board = kept.board,
        .tick = kept.first_tick,
        .random = random_seeded(kept.seed),
        .audio = &console->mixer,
        .card = kept.board->has_card_slot ? kept.card : NULL,
        .serial = or_discard(kept.serial),
        .announcer = or_discard(kept.announcer),
        .plays_as_1_0 = kept.plays_as_1_0,
        .input.guard.is_off = kept.plays_as_1_0,
    };
    gfx_init(&console->gfx, kept.display);
    save_log_open(&console->log, kept.flash);
    for (const game_t *const *game = kept.games; *game != NULL; game++) {
        save_log_add_game(&console->log, (*game)->id);
    }
    console_load_settings(console);
    screens_start(console);
    cart_install_open_store(console);

    const bool calibrating = must_calibrate(console);
    screen_show(console, calibrating ? &calibration_screen : &launcher_screen);
    if (kept.recording.write != NULL) {
        recorder_begin(&console->recorder, &kept, &console->log, calibrating);
    }
    if (kept.crash_report != NULL) {
        tell_of_crash(console);
    } else if (kept.first_game != NULL && !calibrating) {
        play_start(console, kept.first_game, GAME_START_FRESH);
    } else if (kept.first_game_id != NULL && !calibrating) {
        play_start_id(console, kept.first_game_id);
    }
}

void console_update(console_t *console, const input_record_t *record)
{
    senses_take(console, record);
    console->io.tick++;
    console->io.wants_text = false;
    ui_screens_update(&console->screens, console, &console->io);
    leave_failed_cartridge(console);
    save_log_tick(&console->log);
    if (save_log_take_failure(&console->log)) {
        console_tell(console, "Saving failed. The last save is kept.");
    }
}

gfx_frame_stats_t console_draw(console_t *console)
{
    gfx_begin_frame(&console->gfx);
    screen_draw_all(console, &console->gfx);
    return gfx_end_frame(&console->gfx);
}

bool console_think(console_t *console)
{
    /* A program on the serial port is still answered while the pause menu is up. */
    const bool running = console->screens.current == &playing_screen || console->game_has_serial;

    const bool has_thought = running ? console->game->think != NULL &&
                                           console->game->think(console->config.arena, &console->io)
                                     : cart_card_install_step(console) || launcher_think(console);

    if (!has_thought) {
        return false;
    }
    console->slices++;
    return true;
}

bool console_led(const console_t *console)
{
    return console->io.led;
}

bool console_is_calibrating(const console_t *console)
{
    return console->screens.current == &calibration_screen;
}

bool console_wants_text(const console_t *console)
{
    return console->io.wants_text;
}

void console_turn_stick(const console_t *console, input_record_t *record)
{
    if (console->settings.turned) {
        record->stick_x = (int8_t)-record->stick_x;
        record->stick_y = (int8_t)-record->stick_y;
    }
}

void console_leave_game(console_t *console)
{
    console_record_line(console, "leave");
    play_leave(console);
}

void console_pause(console_t *console)
{
    if (console->screens.current == &playing_screen) {
        console_record_line(console, "pause");
        play_pause(console);
    }
}

void console_tell(console_t *console, const char *text)
{
    ui_toast_show(&console->screens.toast, text);
}

void console_set_notice(console_t *console, const char *text)
{
    console->notice = text;
}

void console_record_line(console_t *console, const char *line)
{
    recorder_line(&console->recorder, line, console->slices);
    console->slices = 0;
}
