/* state.h - all that the console remembers. A port allocates it, and may read `game` and `mixer`.
 */
#ifndef CONSOLE_STATE_H
#define CONSOLE_STATE_H

#include "console/cart/shelf.h"
#include "console/config.h"
#include "console/recorder.h"
#include "console/screens/screens.h"
#include "console/settings.h"
#include "kit/audio/mixer.h"
#include "kit/gfx/renderer.h"
#include "kit/input/filter.h"
#include "kit/storage/save_log.h"

struct console {
    mixer_t mixer; /* first, as a restart clears all but this: an interrupt may be using it */
    console_config_t config;
    save_log_t log;
    gfx_t gfx;
    recorder_t recorder;

    settings_t settings;
    struct {
        settings_t before;
        int ticks_left;
    } axes_trial; /* leaving its screen in any way but by Keep undoes it */
    calibration_t calibration;
    int sound_output;
    input_record_t record; /* of this tick, as the port gave it */
    input_filter_t filter;
    game_io_t io;

    const game_t *game;       /* NULL unless one is being played or is paused */
    const uint8_t *cartridge; /* that `game` is from, if it is from one */
    bool game_has_serial;
    uint32_t slices; /* since the last update */

    shelf_t shelf;
    card_search_t card;
    int launcher_place; /* of the game that it opens on: the built-in ones, then the shelf's */
    char cause[80];

    ui_screens_t screens;
    screen_state_t state; /* zeroed as each screen is entered */
    const char *notice;
};

#endif
