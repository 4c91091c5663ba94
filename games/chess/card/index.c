#include "games/chess/card/index.h"

#include <assert.h>

void chess_index_clear(chess_index_t *index)
{
    index->count = 0;
    index->stride = 1;
}

void chess_index_add(chess_index_t *index, chess_file_place_t place)
{
    if (index->count / index->stride == INDEX_PLACES) {
        for (int i = 0; i < INDEX_PLACES / 2; i++) {
            index->places[i] = index->places[2 * i];
        }
        index->stride *= 2;
    }
    if (index->count % index->stride == 0) {
        index->places[index->count / index->stride] = place;
    }
    index->count++;
}

int chess_index_find(const chess_index_t *index, int number, chess_file_place_t *place)
{
    assert(number >= 0 && number < index->count);
    *place = index->places[number / index->stride];
    return number - number % index->stride;
}
