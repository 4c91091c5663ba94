/* settings.h - the console's own saved records. */
#ifndef CONSOLE_SETTINGS_H
#define CONSOLE_SETTINGS_H

#include "console/axes.h"
#include "console/calibration.h"
#include "kit/storage/saves.h"

typedef struct {
    uint8_t volume;
    bool turned; /* the picture, by 180 degrees */
    axes_t stick, touch;
} settings_t;

extern const settings_t settings_default;

/* What is missing, impossible or from a newer version reads as the default. */
settings_t settings_load(save_log_t *log);
bool settings_store(save_log_t *log, const settings_t *settings);

/* False, leaving `*calibration` alone, if no usable one is stored. */
bool settings_load_calibration(save_log_t *log, calibration_t *calibration);
bool settings_store_calibration(save_log_t *log, const calibration_t *calibration);

/* An index of board_t.sound_outputs; `fallback` until the player has chosen. */
int settings_load_sound_output(save_log_t *log, int fallback);
bool settings_store_sound_output(save_log_t *log, int index);

#endif
