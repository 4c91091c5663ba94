/* bench_harness.h - what tools/bench/figures/cartridge.py calls. */
#ifndef TESTS_CART_NATIVE_BENCH_HARNESS_H
#define TESTS_CART_NATIVE_BENCH_HARNESS_H

#include "kit/game.h"

/* Makes a cartridge ready to run where its file lies. */
const game_t *bench_install(uint8_t *file, uint32_t size);
void bench_start(const game_t *game, uint32_t seed);

/* All of a tick in which the game's code runs: it updates, thinks and describes its picture. */
void bench_update(uint32_t tick);
/* The rest. Returns a hash of all that has been sent to the display since the start. */
uint32_t bench_paint(void);

#endif
