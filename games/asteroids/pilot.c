#include "games/asteroids/pilot.h"

#include <stddef.h>

enum {
    STICK_STEERS_FROM = 35, /* a stick springing back overshoots by less */
    FINGER_STEERS_FROM_PX = 10,
};

static helm_t read_stick(const input_t *input)
{
    return (helm_t){
        .steer = asteroids_vector_length((vector_t){input->stick_x, input->stick_y}) >=
                 STICK_STEERS_FROM,
        .heading = angle_of(input->stick_x, input->stick_y),
        .thrust = (input->held & BUTTON_B) != 0,
        .fire = (input->pressed & BUTTON_A) != 0,
        .fire_held = (input->held & BUTTON_A) != 0,
    };
}

/* Pulls the trigger, and returns the finger that steers, or NULL. */
static const touch_t *sort_fingers(pilot_t *pilot, const input_t *input, helm_t *helm)
{
    const touch_t *const fingers[] = {&input->touch, &input->second_touch};
    const touch_t *steering = NULL;

    for (int i = 0; i < COUNT_OF(fingers); i++) {
        const touch_t *finger = fingers[i];
        const touch_t *other = fingers[1 - i];

        if (finger->began) {
            pilot->is_trigger[i] =
                other->down && (other->began ? i == 1 : !pilot->is_trigger[1 - i]);
        }
        if (pilot->is_trigger[i]) {
            helm->fire = helm->fire || finger->began;
            helm->fire_held = helm->fire_held || finger->down;
        } else if (finger->down || finger->ended) {
            steering = finger;
        }
    }
    return steering;
}

helm_t asteroids_pilot_read(pilot_t *pilot, const input_t *input, const ship_t *ship)
{
    helm_t helm = read_stick(input);
    const touch_t *touch = sort_fingers(pilot, input, &helm);

    pilot->gesture = GESTURE_NONE;
    if (touch == NULL) {
        return helm;
    }
    pilot->finger = (vector_t){touch->x, touch->y};
    /* Straight across the screen, never round an edge: the ship faces what the player sees. */
    const vector_t at = asteroids_body_pixel(&ship->body);
    const vector_t way = {touch->x - at.x, touch->y - at.y};
    const int distance = asteroids_vector_length(way);
    const bool brief = touch->ticks <= PILOT_TAP_TICKS;

    if (distance >= FINGER_STEERS_FROM_PX) {
        helm.steer = true;
        helm.snap = true;
        helm.heading = angle_of(way.x, way.y);
    }
    if (touch->ended) {
        helm.fire = helm.fire || brief;
    } else if (brief) {
        pilot->gesture = GESTURE_AIM;
    } else if (distance <= PILOT_NEAR_PX) {
        pilot->gesture = GESTURE_TURN;
    } else {
        pilot->gesture = GESTURE_THRUST;
        helm.thrust = true;
    }
    return helm;
}
