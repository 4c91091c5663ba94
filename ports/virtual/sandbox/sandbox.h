/* sandbox.h - plays cartridges by their WebAssembly, which can reach nothing but what requests.c
 * gives it. docs/internals/sandbox.md tells how. A program has one sandbox. */
#ifndef PORTS_VIRTUAL_SANDBOX_SANDBOX_H
#define PORTS_VIRTUAL_SANDBOX_SANDBOX_H

#include "ports/virtual/machine.h"

enum { SANDBOX_SAMPLES_AHEAD_MAX = 4096 };

/* Lets a machine take cartridges, and play them. Call it before the start. */
void sandbox_attach(machine_t *owner);

/* Has the running cartridge, if there is one, mix its sound so far ahead of mixer_render. Call it
 * between ticks. A port that makes no sound need not. */
void sandbox_mix_ahead(uint32_t samples);

#endif
