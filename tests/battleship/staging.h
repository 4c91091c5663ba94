/* staging.h - cells, fleets and games, written as a player would say them. */
#ifndef TESTS_BATTLESHIP_STAGING_H
#define TESTS_BATTLESHIP_STAGING_H

#include "games/battleship/records.h"

/* Each ship's first cell, and '-' for across or '|' for down. */
#define ROWS_FLEET "A1- A3- A5- A7- A9-"
#define ROWS_CELLS_BUT_B9 "A1 B1 C1 D1 E1 A3 B3 C3 D3 A5 B5 C5 A7 B7 C7 A9"
#define ROWS_CELLS ROWS_CELLS_BUT_B9 " B9"
#define OPEN_WATER "J1 J2 J3 J4 J5 J6 J7 J8 J9 J10 I1 I2 I3 I4 I5 I6 I7"

int cell_of(const char *name);
berth_t berth_of(const char *name);
fleet_t fleet_of(const char *berths);
/* What follows the first word, or "" after the last. */
const char *next_word(const char *words);

/* Both fleets are laid as ROWS_FLEET. The two lists of cells are fired in turn, until the player
 * whose turn it is has none left. */
progress_t progress_of(int opponent, const char *first_shots, const char *second_shots);

#endif
