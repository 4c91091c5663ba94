/* trial.h - the gun against fleets laid in set ways, for tests and measurements. */
#ifndef TOOLS_BATTLESHIP_TRIAL_H
#define TOOLS_BATTLESHIP_TRIAL_H

#include "games/battleship/gun/gun.h"

typedef enum {
    LAYOUT_UNIFORM,
    LAYOUT_EDGES,   /* every ship lies wholly on the outermost cells */
    LAYOUT_SHORE,   /* every ship has a cell there */
    LAYOUT_CORNER,  /* all in the top left 6x6 */
    LAYOUT_HUDDLED, /* all in the middle 5x5: the most work for the gun */
    LAYOUTS,
} layout_t;

extern const char *const layout_names[LAYOUTS];

/* Drawn uniformly from the legal fleets that are laid in this way. */
fleet_t trial_fleet(layout_t layout, random_t *random);

/* The shots that a started gun takes to sink the fleet. It is left ready to learn. */
int trial_play(gun_t *gun, const fleet_t *fleet);

/* The shots for one fleet, after learning from `lessons` others. The seed settles everything, and
 * that last fleet is the same whatever the number of lessons. */
int trial_run(gun_t *gun, gun_level_t level, layout_t layout, int lessons, uint64_t seed);

#endif
