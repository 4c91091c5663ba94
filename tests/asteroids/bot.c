#include "tests/asteroids/bot.h"

#include <limits.h>

#include "games/asteroids/pilot.h"

enum {
    REST_TICKS = 5, /* hands off after each move, for longer than the debounce */
    TRIAL_TICKS = 90,
    FINGER_PX = 110,
    HUNTING_PX = 75,
    VALUE_OF_DEATH = -100000,
    VALUE_OF_LIVING_A_TICK = 200,
    VALUE_OF_HIT = 600,
    VALUE_OF_SHOT = -200,
    VALUE_OF_THRUST = -15,
    VALUE_OF_RESTLESS_THRUST = 500,
    VALUE_OF_STRAYING_A_PX = -3,
    RESTLESS_BELOW_SPEED = PX_PER_S(25),
};

static int move_ticks(const bot_move_t *move)
{
    return move->lead_ticks + move->action_ticks + REST_TICKS;
}

static input_record_t next_record(bot_t *bot)
{
    const bot_move_t *move = &bot->move;
    const int tick = bot->move_tick++;
    const vector_t stick = asteroids_vector_towards(move->heading, STICK_MAX);

    if (tick >= move->lead_ticks + move->action_ticks) {
        return (input_record_t){0};
    }
    if (bot->by_touch) {
        return (input_record_t){.touch = RECORD_TOUCH_PIXELS,
                                .touch_x = (int16_t)move->finger.x,
                                .touch_y = (int16_t)move->finger.y};
    }
    return (input_record_t){.a = move->kind == MOVE_FIRE && tick >= move->lead_ticks,
                            .b = move->kind == MOVE_THRUST && tick >= move->lead_ticks,
                            .stick_x = (int8_t)stick.x,
                            .stick_y = (int8_t)stick.y};
}

static int nearest_rock_px(const world_t *world)
{
    int nearest = world->rock_count == 0 ? HUNTING_PX : INT_MAX;

    for (int i = 0; i < world->rock_count; i++) {
        const vector_t offset =
            asteroids_body_offset(&world->ship.body, &world->rocks[i].body, world->space);

        nearest = int_min(nearest, asteroids_vector_length(offset));
    }
    return nearest;
}

/* Makes the move, then sits still, and says how well that turned out. */
static int try_move(bot_t bot, world_t world)
{
    const int lives = world.lives;
    const bool bored =
        bot.restless && asteroids_vector_length(world.ship.body.velocity) < RESTLESS_BELOW_SPEED;
    const int value_of_thrust = bored ? VALUE_OF_RESTLESS_THRUST : VALUE_OF_THRUST;
    int value = bot.move.kind == MOVE_THRUST ? value_of_thrust : 0;
    input_t input = {0};
    pilot_t pilot = {0};

    for (int tick = 0; tick < TRIAL_TICKS; tick++) {
        const input_record_t record = next_record(&bot);
        const int hits = world.hits;

        input_filter_step(&bot.filter, &record, &input);
        const helm_t helm = asteroids_pilot_read(&pilot, &input, &world.ship);
        asteroids_world_tick(&world, &helm);
        if (world.lives < lives) {
            return value + VALUE_OF_DEATH + tick * VALUE_OF_LIVING_A_TICK;
        }
        value += (world.hits - hits) * (VALUE_OF_HIT - tick);
        value += asteroids_world_had(&world, EVENT_FIRE) ? VALUE_OF_SHOT : 0;
    }
    if (bot.restless) {
        const body_t middle =
            asteroids_body_at(rect_middle_x(world.space), rect_middle_y(world.space));

        value +=
            asteroids_vector_length(asteroids_body_offset(&world.ship.body, &middle, world.space)) *
            VALUE_OF_STRAYING_A_PX;
    }
    return value - int_abs(nearest_rock_px(&world) - HUNTING_PX) / 2;
}

static bot_move_t plan_move(const bot_t *bot, const world_t *world, bot_move_kind_t kind,
                            int heading, int action_ticks)
{
    enum { ANGLE_PER_TICK = 22, TURN_START_TICKS = 7 };
    const vector_t ship = asteroids_body_pixel(&world->ship.body);
    const vector_t reach = asteroids_vector_towards(heading, FINGER_PX);
    const int turn = int_wrap(heading - world->ship.heading, ANGLE_TURN);
    bot_move_t move = {
        .kind = kind,
        .heading = heading,
        .action_ticks = action_ticks,
        .finger = {int_clamp(ship.x + reach.x, 0, world->space.width - 1),
                   int_clamp(ship.y + reach.y, 0, world->space.height - 1)},
    };

    if (bot->by_touch) {
        move.lead_ticks = kind == MOVE_THRUST ? PILOT_TAP_TICKS : 0;
    } else if (world->mode == MODE_ENDLESS) {
        move.lead_ticks = TURN_START_TICKS + int_min(turn, ANGLE_TURN - turn) / ANGLE_PER_TICK;
    }
    return move;
}

static void choose_move(bot_t *bot, const world_t *world)
{
    const struct {
        bot_move_kind_t kind;
        int headings, action_ticks;
    } options[] = {
        {MOVE_FIRE, world->mode == MODE_CLASSIC ? 8 : 32, 3},
        {MOVE_THRUST, 8, world->mode == MODE_CLASSIC ? 4 : 12},
        {MOVE_THRUST, 8, 24},
    };
    bot_t trial = *bot;

    trial.move_tick = 0;
    trial.move = (bot_move_t){.kind = MOVE_WAIT};
    *bot = trial;

    int best = try_move(trial, *world);
    for (int i = 0; i < COUNT_OF(options); i++) {
        for (int heading = 0; heading < ANGLE_TURN; heading += ANGLE_TURN / options[i].headings) {
            trial.move = plan_move(bot, world, options[i].kind, heading, options[i].action_ticks);

            const int value = try_move(trial, *world);
            if (value > best) {
                best = value;
                bot->move = trial.move;
            }
        }
    }
}

input_record_t bot_play(bot_t *bot, const world_t *world)
{
    input_t input = {0};

    if (bot->move_tick >= move_ticks(&bot->move)) {
        choose_move(bot, world);
    }
    const input_record_t record = next_record(bot);
    input_filter_step(&bot->filter, &record, &input);
    return record;
}
