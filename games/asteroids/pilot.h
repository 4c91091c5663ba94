/* pilot.h - turns the player's hands into a helm. The stick and a finger both work wherever the
 * board has them. One finger does three things: a tap fires towards it, holding it near the ship
 * turns the ship, and holding it further off flies there. A finger that lands while another is
 * down is a trigger, until it lifts. */
#ifndef GAMES_ASTEROIDS_PILOT_H
#define GAMES_ASTEROIDS_PILOT_H

#include "games/asteroids/world/world.h"
#include "kit/input/input.h"

enum {
    PILOT_TAP_TICKS = 14, /* a touch that lasts longer is a hold */
    PILOT_NEAR_PX = 52,
};

typedef enum { GESTURE_NONE, GESTURE_AIM, GESTURE_TURN, GESTURE_THRUST } gesture_t;

/* What the finger is doing, for the screen to show. All zeros is no finger. */
typedef struct {
    gesture_t gesture;
    vector_t finger;
    bool is_trigger[2]; /* of the first touch and the second */
} pilot_t;

helm_t asteroids_pilot_read(pilot_t *pilot, const input_t *input, const ship_t *ship);

#endif
