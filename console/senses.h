/* senses.h - from what a port has measured to the input that screens and games see. */
#ifndef CONSOLE_SENSES_H
#define CONSOLE_SENSES_H

#include "console/state.h"

/* Records the tick, applies the calibration and the settings, and fills in console->io. */
void senses_take(console_t *console, const input_record_t *record);

#endif
