/* themes.h - what a puzzle is about, and how hard it is. */
#ifndef CHESS_PUZZLES_THEMES_H
#define CHESS_PUZZLES_THEMES_H

#include "games/chess/puzzles/puzzle.h"

/* A bit for each chess_theme_t. A pattern counts only if the line makes use of it. */
unsigned themes_of(const chess_puzzle_t *puzzle);

/* A guess, from what is known to make tactics hard for people; nobody's results went into it. */
int themes_rating(const chess_puzzle_t *puzzle, int effort_nodes);

#endif
