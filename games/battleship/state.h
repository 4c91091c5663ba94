/* state.h - all of Battleship's state, and the phases that it moves through:
 *
 *     TITLE - LEVELS - PLACING - AIMING - FIRING - LANDED - WAITING - REVEAL - RESULT
 *       |                          ^         ^       |        |
 *     STATISTICS                   |         '-------|--------'  the computer's turn
 *                                  '-----------------'
 *
 * With two players, COVER comes before each PLACING and AIMING. */
#ifndef GAMES_BATTLESHIP_STATE_H
#define GAMES_BATTLESHIP_STATE_H

#include "games/battleship/records.h"
#include "games/battleship/view/blast.h"
#include "kit/game.h"

typedef enum {
    PHASE_TITLE,
    PHASE_LEVELS,
    PHASE_STATISTICS,
    PHASE_COVER,   /* the console changes hands */
    PHASE_PLACING, /* a fleet is laid out */
    PHASE_AIMING,
    PHASE_FIRING,  /* a shell is in the air */
    PHASE_LANDED,  /* a pause, to see what it did */
    PHASE_WAITING, /* for the gun to finish thinking */
    PHASE_REVEAL,
    PHASE_RESULT,
    PHASES,
    PHASE_SAME, /* from an update: stay. Returning its own phase enters that again. */
} phase_t;

typedef struct battleship battleship_t;

/* Does something, and returns the phase to go on in. */
typedef phase_t action_t(battleship_t *game, game_io_t *io);

typedef struct {
    void (*enter)(battleship_t *game, game_io_t *io);
    action_t *update;
    void (*draw)(const battleship_t *game, gfx_t *gfx);
} phase_handlers_t;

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
    bool has_cursor;
    bool locked;             /* A was pressed on a cell, so the next press fires */
    int target;              /* of the shell in the air */
    blast_t blasts[PLAYERS]; /* by who fired */
    bool new_best;
} battle_t;

struct battleship {
    phase_t phase;
    int phase_ticks;
    ui_menu_t menu;
    ui_dialog_t dialog;
    action_t *on_yes;
    ui_toast_t toast;

    career_t career;
    progress_t progress;
    int next_opponent;
    int viewer; /* the player whose ships may be shown */
    placing_t placing;
    battle_t battle;
    gun_t gun;
};

extern const phase_handlers_t battleship_title_phase, battleship_levels_phase,
    battleship_statistics_phase, battleship_cover_phase, battleship_placing_phase,
    battleship_aiming_phase, battleship_firing_phase, battleship_landed_phase,
    battleship_waiting_phase, battleship_reveal_phase, battleship_result_phase;

static inline bool has_two_players(const battleship_t *game)
{
    return game->progress.opponent == OPPONENT_PERSON;
}

#endif
