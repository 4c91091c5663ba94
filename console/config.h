/* config.h - what a port hands to the console. Zero is the default of every optional field. */
#ifndef CONSOLE_CONFIG_H
#define CONSOLE_CONFIG_H

#include "console/cart/card.h"
#include "devices/display.h"
#include "devices/flash.h"
#include "devices/self_test.h"
#include "kit/game.h"

typedef enum {
    CONSOLE_CALIBRATE_NEVER,
    CONSOLE_CALIBRATE_IF_MISSING,
    CONSOLE_CALIBRATE_ALWAYS,
} console_calibrate_t;

typedef struct {
    const board_t *board;
    const game_t *const *games; /* ends in NULL */
    const display_t *display;
    const flash_t *flash;
    void *arena; /* board->arena_bytes, aligned to 8 */
    uint32_t seed;

    /* The rest is optional. */
    const files_t *card;
    text_sink_t serial;
    text_sink_t recording;     /* takes a recording of the run; end it with recorder_end */
    const game_t *first_game;  /* started in place of the launcher */
    const char *first_game_id; /* the same, for a game that may be a cartridge */
    console_calibrate_t calibrate;
    const self_test_t *self_tests;
    int self_test_count;
    const char *crash_report;   /* why the board restarted; shown before anything else */
    const game_t *crashed_game; /* the game that was running then (see console_t.game) */
    text_sink_t announcer;      /* takes a line for each thing that a screen reader should speak */
    bool plays_as_1_0;          /* for a recording made by that version */
    /* Takes an index of board->sound_outputs, at the start and at each change. */
    void (*choose_sound_output)(int index);
    int first_sound_output; /* until the player has chosen */
    uint32_t first_tick;    /* lets a test start near the counter's wrap */

    /* For cartridges, the first four together. */
    const cart_store_t *cartridges;
    const cart_runner_t *cart_runner;
    uint16_t *cart_order; /* a place for each that the launcher can show, the card's included */
    int cart_order_count;
    card_carts_t *card_carts; /* to find them on the card as well */
} console_config_t;

#endif
