/* bot.h - a player for tests and recordings. It looks at the world, tries each short move on a copy
 * of it, and plays the best one through ordinary input records. */
#ifndef TESTS_ASTEROIDS_BOT_H
#define TESTS_ASTEROIDS_BOT_H

#include "devices/input_record.h"
#include "games/asteroids/world/world.h"
#include "kit/input/filter.h"

typedef enum { MOVE_WAIT, MOVE_FIRE, MOVE_THRUST } bot_move_kind_t;

typedef struct {
    bot_move_kind_t kind;
    int heading;
    int lead_ticks;   /* turning, before it acts */
    int action_ticks; /* firing or thrusting */
    vector_t finger;
} bot_move_t;

/* Set the first two, and leave the rest zero. */
typedef struct {
    bool by_touch;
    bool restless; /* keeps moving, and away from the edges, which is better to watch */
    bot_move_t move;
    int move_tick;
    input_filter_t filter; /* follows the console's, so that trials see what the game will */
} bot_t;

/* What the bot's hands do in the next tick. */
input_record_t bot_play(bot_t *bot, const world_t *world);

#endif
