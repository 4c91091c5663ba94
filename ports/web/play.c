/* The exports that run the console and reach its saves. The page owns the loop. Those that return
 * text give NULL, or the cause of an error. */
#include <stdlib.h>

#include "kit/base/log.h"
#include "ports/games.h"
#include "ports/virtual/pacer.h"
#include "ports/virtual/sandbox/sandbox.h"
#include "ports/web/web.h"

enum { US_PER_MS = 1000, HALF_TICK_US = 1000000 / TICKS_PER_SECOND / 2 };

WEB_IMPORT(page, keep_saves) bool page_keep_saves(void);
WEB_IMPORT(page, announce) void page_announce(const char *text, size_t length);
WEB_IMPORT(page, log) void page_log(const char *line);

machine_t web_machine;
static pacer_t pacer;

static bool keep_saves(void *context)
{
    (void)context;
    return page_keep_saves();
}

static void announce(void *context, const char *text, size_t length)
{
    (void)context;
    page_announce(text, length);
}

void log_write_line(const char *line)
{
    page_log(line);
}

WEB_EXPORT(void, init, (void))
{
    machine_init(&web_machine, port_games);
    web_machine.config.card = &web_card;
    web_machine.config.announcer = (text_sink_t){.write = announce};
    web_machine.flash.flash.keep = keep_saves;
    sandbox_attach(&web_machine);
    web_machine.cartridges.keeper = &web_keeper;
}

/* Room for the arguments of the next call, or NULL. */
WEB_EXPORT(void *, lend, (size_t size))
{
    static void *lent;

    free(lent);
    return lent = malloc(size);
}

/* The board that has every part, with the narrowest screen of any. An upright phone shows that
 * half as large again. */
static const board_t *narrow_desktop(void)
{
    static board_t board;

    board = board_desktop;
    for (int i = 0; board_by_index(i) != NULL; i++) {
        if (board_by_index(i)->screen.width < board.screen.width) {
            board.screen = board_by_index(i)->screen;
        }
    }
    return &board;
}

WEB_EXPORT(const char *, start,
           (const char *board_id, const char *game_id, uint32_t seed, bool window_is_narrow))
{
    script_setup_t setup = {.board = board_find(board_id), .seed = seed};

    if (setup.board == &board_desktop && window_is_narrow) {
        setup.board = narrow_desktop();
    }
    text_format(setup.game_id, sizeof setup.game_id, "%s", game_id);
    return setup.board != NULL ? machine_start(&web_machine, &setup) : "there is no such board";
}

/* Ticks fall midway between the frames of a 60 Hz monitor, so that jitter cannot move one to the
 * next frame. */
WEB_EXPORT(void, set_clock, (double now_ms))
{
    pacer = pacer_start((uint64_t)(now_ms * US_PER_MS));
}

WEB_EXPORT(int, take_ticks, (double now_ms))
{
    return pacer_take_ticks(&pacer, (uint64_t)(now_ms * US_PER_MS) + HALF_TICK_US);
}

/* The stick is as the player sees the screen. A finger with a negative x is not down. */
WEB_EXPORT(const char *, tick,
           (bool a, bool b, bool menu, int stick_x, int stick_y, int touch_x, int touch_y,
            int second_x, int second_y, int typed))
{
    input_record_t record = {
        .a = a,
        .b = b,
        .menu = menu,
        .stick_x = (int8_t)stick_x,
        .stick_y = (int8_t)stick_y,
        .touch = touch_x >= 0 ? RECORD_TOUCH_PIXELS : RECORD_TOUCH_NONE,
        .touch_x = (int16_t)touch_x,
        .touch_y = (int16_t)touch_y,
        .card_present = true,
        .second_touch = second_x >= 0,
        .second_x = (int16_t)second_x,
        .second_y = (int16_t)second_y,
        .typed = (char)typed,
    };

    console_turn_stick(&web_machine.console, &record);
    return machine_tick(&web_machine, &record, 0);
}

WEB_EXPORT(bool, wants_text, (void))
{
    return console_wants_text(&web_machine.console);
}

WEB_EXPORT(bool, think, (void))
{
    return console_think(&web_machine.console);
}

WEB_EXPORT(bool, is_playing, (void))
{
    return web_machine.console.game != NULL;
}

WEB_EXPORT(void, pause, (void))
{
    console_pause(&web_machine.console);
}

WEB_EXPORT(void, leave_game, (void))
{
    console_leave_game(&web_machine.console);
}

WEB_EXPORT(void, open_file, (const char *name))
{
    console_open_file(&web_machine.console, &web_card, name);
}

WEB_EXPORT(uint8_t *, flash, (void))
{
    return web_machine.flash_bytes;
}

WEB_EXPORT(uint32_t, flash_size, (void))
{
    return sizeof web_machine.flash_bytes;
}

WEB_EXPORT(void, print_backup, (void))
{
    save_log_open(&web_machine.console.log, web_machine.config.flash);
    backup_write(&web_machine.console.log, &web_output);
}
