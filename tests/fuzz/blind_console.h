/* blind_console.h - a console for fuzzers. Painting pixels and scanning a whole save area would
 * take nearly all of their time, so it has a small flash, and its screen is only read out. */
#ifndef TESTS_FUZZ_BLIND_CONSOLE_H
#define TESTS_FUZZ_BLIND_CONSOLE_H

#include <string.h>

#include "console/screen_reader.h"
#include "ports/virtual/machine.h"
#include "tests/console/probe_game.h"

enum { BLIND_FLASH_BYTES = 2048, BLIND_ARENA_BYTES = 8192 };

/* With blank saves. It lasts until the next call. */
static inline console_config_t blind_config(void)
{
    static const game_t *const games[] = {&probe_game, NULL};
    static _Alignas(8) uint8_t arena[BLIND_ARENA_BYTES];
    static uint8_t bytes[BLIND_FLASH_BYTES];
    static memory_display_t screen;
    static ram_flash_t flash;
    static board_t board;

    board = board_f429;
    board.arena_bytes = sizeof arena;
    memset(bytes, 0xFF, sizeof bytes);
    return (console_config_t){
        .board = &board,
        .games = games,
        .display = memory_display_open(&screen, board.screen),
        .flash = ram_flash_open(&flash, bytes, (ram_flash_geometry_t){.size_bytes = sizeof bytes}),
        .arena = arena,
    };
}

#endif
