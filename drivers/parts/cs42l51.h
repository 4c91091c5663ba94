/* cs42l51.h - the CS42L51 codec, playing 16-bit I2S at 32 to 48 kHz into headphones. */
#ifndef DRIVERS_PARTS_CS42L51_H
#define DRIVERS_PARTS_CS42L51_H

#include "drivers/common/bus.h"

bool cs42l51_answers(const i2c_bus_t *bus);

/* Call with the I2S clocks running, within 10 ms of releasing the codec's reset: if it hears
 * nothing by then, it takes its settings from its pins. `attenuation_db` is 0 to 100. */
bool cs42l51_start(const i2c_bus_t *bus, int attenuation_db);

#endif
