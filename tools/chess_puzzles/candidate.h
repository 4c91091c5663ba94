/* candidate.h - puzzles on their way to the set, as lines of EPD that any engine can be tested on.
 * The comment c9 holds the game's number, the position before the mistake, and the line. */
#ifndef CHESS_PUZZLES_CANDIDATE_H
#define CHESS_PUZZLES_CANDIDATE_H

#include "games/chess/puzzles/puzzle.h"
#include "tools/chess/lab.h"

typedef struct {
    chess_puzzle_t puzzle;
    int game;
    int effort_nodes; /* what our engine needed to see the win */
} candidate_t;

/* Works out the themes and the rating. */
void candidate_describe(candidate_t *candidate);

/* The position that the player sees, with `bm` and `pv`, and no end of line. */
void candidate_write_task(FILE *file, const chess_puzzle_t *puzzle);
void candidate_write(FILE *file, const candidate_t *candidate);

/* All that a file holds, or none if it is not there yet. free() the result. */
candidate_t *candidate_read_all(const char *path, int *count);

#endif
