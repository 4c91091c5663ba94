#include "games/asteroids/pilot.h"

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

helm_t asteroids_pilot_read(pilot_t *pilot, const input_t *input, const ship_t *ship)
{
    const touch_t *touch = &input->touch;
    helm_t helm = read_stick(input);

    *pilot = (pilot_t){GESTURE_NONE, {touch->x, touch->y}};
    if (!touch->down && !touch->ended) {
        return helm;
    }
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
