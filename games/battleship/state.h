/* state.h - all of Battleship's state. */
#ifndef GAMES_BATTLESHIP_STATE_H
#define GAMES_BATTLESHIP_STATE_H

#include "games/battleship/records.h"
#include "games/battleship/view/blast.h"
#include "kit/game.h"

typedef enum { STAGE_MENUS, STAGE_PLAYING, STAGE_ENDED } stage_t;

typedef struct {
    int held;      /* the ship in the player's hand, or NO_SHIP */
    berth_t berth; /* where that hovers; the fleet changes only when it is put down */
    int grip;      /* the step along it that is held */
    bool dragged;
    bool refused;  /* the last attempt to put it down */
    fleet_t shown; /* follows the fleet a ship at a time, to spare the panel */
    uint32_t ticks;
} placing_t;

typedef struct {
    bool is_open; /* its controls are in the menu */
    bool has_cursor;
    bool locked;             /* A was pressed on a cell, so the next press fires */
    int cursor;              /* as it was in the last tick */
    int target;              /* of the shell in the air */
    blast_t blasts[PLAYERS]; /* by who fired */
    bool new_best;
} battle_t;

typedef struct {
    ui_screens_t screens;
    stage_t stage;
    career_t career;
    bool result_is_unsaved; /* the saved game is counted in `career`, however far it got */
    progress_t progress;
    int next_opponent;
    int viewer; /* the player whose ships may be shown */
    placing_t placing;
    battle_t battle;
    gun_t gun;
} battleship_t;

static inline bool has_two_players(const battleship_t *game)
{
    return game->progress.opponent == OPPONENT_PERSON;
}

#endif
