/* index.h - where the games of a file begin, in fixed memory however many there are. When it fills
 * up it forgets every other place, so a game is found by reading on from one a little before it. */
#ifndef CHESS_INDEX_H
#define CHESS_INDEX_H

#include "games/chess/notation/record.h"

enum { INDEX_PLACES = 1024 };

typedef struct {
    int count;
    int stride; /* games from one place to the next */
    chess_file_place_t places[INDEX_PLACES];
} chess_index_t;

void chess_index_clear(chess_index_t *index);
void chess_index_add(chess_index_t *index, chess_file_place_t place);

/* The number of the last game up to `number` whose place is known, and that place. */
int chess_index_find(const chess_index_t *index, int number, chess_file_place_t *place);

#endif
