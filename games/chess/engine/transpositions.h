/* transpositions.h - the transposition table: what earlier searches found, by position.
 *
 * On a board it is far smaller than a search, so each bucket has one entry that holds on to deep
 * results and one that takes whatever comes. */
#ifndef CHESS_TRANSPOSITIONS_H
#define CHESS_TRANSPOSITIONS_H

#include "games/chess/engine/engine.h"

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } bound_t;

enum { TRANSPOSITIONS_AGE_STEP = BOUND_EXACT + 1 };

typedef struct {
    uint16_t check; /* part of the key; positions can collide, so vet the move */
    chess_move_t move;
    int16_t score;
    uint8_t depth;
    uint8_t age_and_bound;
} transposition_entry_t;

typedef struct {
    transposition_entry_t deep, recent;
} transposition_bucket_t;

typedef struct {
    transposition_bucket_t *buckets;
    uint32_t bucket_count;
    uint32_t salt; /* keeps the flawed results of a low level apart from all others */
    uint8_t age;   /* rises by TRANSPOSITIONS_AGE_STEP with each search */
} transpositions_t;

CHESS_INLINE transposition_bucket_t *transpositions_bucket(const transpositions_t *table,
                                                           uint64_t key)
{
    return &table->buckets[(uint64_t)((uint32_t)(key >> 32) ^ table->salt) * table->bucket_count >>
                           32];
}

CHESS_INLINE bound_t transpositions_bound(const transposition_entry_t *entry)
{
    return (bound_t)(entry->age_and_bound & BOUND_EXACT);
}

/* NULL if nothing is known. */
CHESS_INLINE const transposition_entry_t *transpositions_find(const transpositions_t *table,
                                                              uint64_t key)
{
    const transposition_bucket_t *bucket = transpositions_bucket(table, key);
    const uint16_t check = (uint16_t)(key ^ table->salt);
    return bucket->deep.check == check     ? &bucket->deep
           : bucket->recent.check == check ? &bucket->recent
                                           : NULL;
}

/* Mates are stored as a distance from the position, not from the root of the search. */
CHESS_INLINE int transpositions_shift_mate(int score, int plies)
{
    return score > CHESS_MATE_BOUND    ? score + plies
           : score < -CHESS_MATE_BOUND ? score - plies
                                       : score;
}

CHESS_INLINE void transpositions_store(transpositions_t *table, uint64_t key, chess_move_t move,
                                       int score, int depth, bound_t bound)
{
    transposition_bucket_t *bucket = transpositions_bucket(table, key);
    const uint16_t check = (uint16_t)(key ^ table->salt);
    transposition_entry_t *entry = &bucket->deep;
    const bool stale = (entry->age_and_bound ^ table->age) >= TRANSPOSITIONS_AGE_STEP;

    if (entry->check == check) {
        if (!stale && bound != BOUND_EXACT && depth + 3 < entry->depth) {
            return;
        }
    } else if (!stale && depth < entry->depth) {
        entry = &bucket->recent;
    } else {
        const transposition_entry_t demoted = bucket->deep;
        bucket->deep = bucket->recent;
        bucket->recent = demoted;
    }
    if (move != CHESS_NO_MOVE || entry->check != check) {
        entry->move = move;
    }
    entry->check = check;
    entry->score = (int16_t)score;
    entry->depth = (uint8_t)depth;
    entry->age_and_bound = (uint8_t)(table->age | bound);
}

#endif
