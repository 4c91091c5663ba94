/* scores.h - the high-score table of one mode, and its saved record (see
 * docs/internals/asteroids.md). */
#ifndef GAMES_ASTEROIDS_SCORES_H
#define GAMES_ASTEROIDS_SCORES_H

#include "games/asteroids/world/world.h"
#include "kit/storage/saves.h"

enum {
    SCORES_MAX = 5,
    SCORES_UNRANKED = -1,
    INITIALS_LENGTH = 3,
    INITIALS_BLANK = '-',
    SCORE_BYTES = 4,
    SCORES_RECORD_BYTES_MAX = INITIALS_LENGTH + 1 + SCORES_MAX * (INITIALS_LENGTH + SCORE_BYTES),
};

/* Each letter is A to Z, or INITIALS_BLANK. */
typedef struct {
    char letters[INITIALS_LENGTH + 1];
} initials_t;

typedef struct {
    initials_t initials;
    int score;
} score_entry_t;

typedef struct {
    initials_t last_initials; /* a new entry starts with these */
    int count;
    score_entry_t entries[SCORES_MAX]; /* best first */
} scores_t;

/* Enters a score above zero that is good enough, below any equal one, and returns its row. */
int asteroids_scores_add(scores_t *scores, int score);
void asteroids_scores_sign(scores_t *scores, int row, initials_t initials);

size_t asteroids_scores_pack(const scores_t *scores, uint8_t bytes[SCORES_RECORD_BYTES_MAX]);
/* An impossible record is refused, and leaves `scores` alone. */
bool asteroids_scores_unpack(scores_t *scores, const uint8_t *bytes, size_t size);

/* An empty table, unless there is a record that this version can read. */
scores_t asteroids_scores_load(const saves_t *saves, game_mode_t mode);
void asteroids_scores_save(const scores_t *scores, const saves_t *saves, game_mode_t mode);

#endif
