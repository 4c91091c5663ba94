/* gun.h - the computer's gun. It never sees a fleet: only the answers to its own shots.
 *
 *     battleship_gun_start(gun, GUN_HARD, &habits, seed);
 *     while (battleship_gun_think_through(gun) != NO_CELL) {
 *         battleship_gun_hear(gun, gun->shot, fire_at(gun->shot));
 *     }
 */
#ifndef GAMES_BATTLESHIP_GUN_GUN_H
#define GAMES_BATTLESHIP_GUN_GUN_H

#include "games/battleship/gun/aim.h"
#include "games/battleship/gun/study.h"
#include "games/battleship/gun/survey.h"

typedef enum { GUN_EASY, GUN_NORMAL, GUN_HARD, GUN_LEVELS } gun_level_t;

/* "Easy", "Normal" and "Hard". */
extern const char *const battleship_gun_level_names[GUN_LEVELS];

typedef enum {
    GUN_STUDYING,
    GUN_ADOPTING_STUDY,
    GUN_STARTING_SURVEY,
    GUN_SURVEYING,
    GUN_ADDING_UP,
    GUN_SCORING,
    GUN_CHOOSING,
    GUN_READY,
} gun_stage_t;

/* The easy level's list of cells next to its hits, first in, first out. */
typedef struct {
    uint8_t cells[SEA_CELLS];
    int first, count;
    cells_t listed;
} neighbours_t;

typedef struct {
    gun_level_t level;
    gun_stage_t stage;
    int shot; /* once ready: a new cell, or NO_CELL when the fleet is sunk */
    random_t random;
    habits_t habits;
    neighbours_t neighbours;
    chart_t chart;
    aim_t aim;
    union {
        study_t study;
        survey_t survey;
    };
} gun_t;

/* `habits` is copied, and only the hard level heeds it. */
void battleship_gun_start(gun_t *gun, gun_level_t level, const habits_t *habits, uint32_t seed);

/* Does one slice of work and returns true; or returns false, as the gun is ready. */
bool battleship_gun_think(gun_t *gun);
/* Does all the slices that are left, and returns the shot. */
int battleship_gun_think_through(gun_t *gun);

/* Any new cell may be answered, ready or not, so a saved game can be told to a fresh gun. */
void battleship_gun_hear(gun_t *gun, int cell, answer_t answer);

/* Adds this game, won or lost, to `habits`. The gun must be ready. */
void battleship_gun_learn(gun_t *gun, habits_t *habits);

#endif
