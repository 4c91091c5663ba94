/* The exports that run the console and reach its saves. The page owns the loop. Those that return
 * text give NULL, or the cause of an error. */
#include "ports/games.h"
#include "ports/virtual/pacer.h"
#include "ports/web/web.h"

enum { US_PER_MS = 1000, HALF_TICK_US = 1000000 / TICKS_PER_SECOND / 2 };

machine_t web_machine;
static pacer_t pacer;

WEB_EXPORT(void, init, (void))
{
    machine_init(&web_machine, port_games);
    web_machine.config.card = &web_card;
}

WEB_EXPORT(const char *, start, (const char *board_id, const char *game_id, uint32_t seed))
{
    script_setup_t setup = {.board = board_find(board_id), .seed = seed};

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

/* A negative `touch_x` means that nothing touches the screen. */
WEB_EXPORT(const char *, tick,
           (bool a, bool b, bool menu, int stick_x, int stick_y, int touch_x, int touch_y))
{
    const input_record_t record = {
        .a = a,
        .b = b,
        .menu = menu,
        .stick_x = (int8_t)stick_x,
        .stick_y = (int8_t)stick_y,
        .touch = touch_x >= 0 ? RECORD_TOUCH_PIXELS : RECORD_TOUCH_NONE,
        .touch_x = (int16_t)touch_x,
        .touch_y = (int16_t)touch_y,
        .card_present = true,
    };
    return machine_tick(&web_machine, &record, 0);
}

WEB_EXPORT(bool, think, (void))
{
    return console_think(&web_machine.console);
}

WEB_EXPORT(void, pause, (void))
{
    console_pause(&web_machine.console);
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

WEB_EXPORT(uint32_t, flash_changes, (void))
{
    return web_machine.flash.change_count;
}

WEB_EXPORT(void, print_backup, (void))
{
    backup_write(&web_machine.console.log, &web_output);
}
