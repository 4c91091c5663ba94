/* shelf.h - what chess keeps in flash: the game in progress, the last one that was finished, the
 * player's slots, and the choices last made. Each has a key of its own, so an automatic save never
 * touches a slot. */
#ifndef CHESS_SHELF_H
#define CHESS_SHELF_H

#include "games/chess/match/stored.h"
#include "kit/game.h"

enum { SHELF_SLOTS = 4 };
enum { SHELF_KEY_PREFERENCES = 1, SHELF_KEY_TAIL, SHELF_KEY_LAST_GAME, SHELF_KEY_FIRST_SLOT = 16 };

typedef enum { SHELF_OK, SHELF_EMPTY, SHELF_DAMAGED, SHELF_NEWER } chess_shelf_status_t;

enum { PREFER_RANDOM_SIDE = 2 }; /* beside the two colours */

typedef struct {
    uint8_t side; /* the player's */
    uint8_t level;
    uint8_t minutes, increment_s;
    bool shows_gauge;
} chess_preferences_t;

typedef struct {
    uint8_t bytes[SAVES_RECORD_BYTES_MAX]; /* one record, which is too large for a board's stack */
    size_t base_size;                      /* of the record under GAME_KEY_PROGRESS; 0 if unknown */
    uint32_t base_crc;                     /* of that record, less its head */
} chess_shelf_t;

bool chess_shelf_put(chess_shelf_t *shelf, const saves_t *saves, uint8_t key,
                     const chess_match_t *match, uint8_t flags);
chess_shelf_status_t chess_shelf_peek(chess_shelf_t *shelf, const saves_t *saves, uint8_t key,
                                      chess_stored_head_t *head, pgn_tags_t *tags);
/* Spoils *match on failure. */
chess_shelf_status_t chess_shelf_get(chess_shelf_t *shelf, const saves_t *saves, uint8_t key,
                                     chess_match_t *match, uint8_t *flags);

/* The game in progress is a base record and a short tail with the latest moves. Writing it whole
 * after each move would, in a long game, use up the flash that the F407 cannot erase during play.
 * Returns false, having written nothing, if it would take a base of more than `most_bytes`. */
bool chess_shelf_put_progress(chess_shelf_t *shelf, const saves_t *saves,
                              const chess_match_t *match, uint8_t flags, size_t most_bytes);
chess_shelf_status_t chess_shelf_get_progress(chess_shelf_t *shelf, const saves_t *saves,
                                              chess_match_t *match, uint8_t *flags);
void chess_shelf_drop_progress(chess_shelf_t *shelf, const saves_t *saves);

/* The defaults, if there are none that can be read. */
chess_preferences_t chess_preferences_load(const saves_t *saves);
void chess_preferences_save(const saves_t *saves, const chess_preferences_t *preferences);

#endif
