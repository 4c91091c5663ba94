/* teacher.h - Stockfish 15.1's opinion of a position, without a search.
 *
 * Asking over UCI takes twenty times as long as the arithmetic. So Stockfish exports its network,
 * and this evaluates it here. */
#ifndef CHESS_LAB_TEACHER_H
#define CHESS_LAB_TEACHER_H

#include "tools/chess/lab.h"

typedef struct teacher teacher_t;

/* Runs the shell command `stockfish`, and checks some scores against its own. free() the result. */
teacher_t *teacher_hire(const char *stockfish);

/* Centipawns for the side to move. Quickest if the position is like a recent one. */
int teacher_score(teacher_t *teacher, const chess_position_t *position);

#endif
