/* monkey.h - a player who does anything that hands can do: mostly to the controls on the screen, so
 * that games get somewhere, but also pulling the card and the plug. A seed decides it all. */
#ifndef TESTS_SOAK_MONKEY_H
#define TESTS_SOAK_MONKEY_H

#include "ports/virtual/machine.h"

typedef struct {
    machine_t *machine;
    script_setup_t setup;
    random_t random;
    input_record_t input;
    point_t drag;   /* pixels a tick, while the finger is down */
    int ticks_left; /* of this gesture */
    int ticks_away; /* from the game */
    bool is_resting;
} monkey_t;

/* Switches the machine on, in the game. Both return NULL, or what went wrong. */
const char *monkey_start(monkey_t *monkey, machine_t *machine, script_setup_t setup);
const char *monkey_tick(monkey_t *monkey);

#endif
