/* records.h - what Battleship keeps in flash: the player's career, and the game in progress.
 * docs/internals/battleship.md gives the bytes. */
#ifndef GAMES_BATTLESHIP_RECORDS_H
#define GAMES_BATTLESHIP_RECORDS_H

#include "games/battleship/gun/gun.h"
#include "games/battleship/rules/match.h"

/* The second player is the computer, at a gun_level_t, or a person. */
enum { OPPONENT_PERSON = GUN_LEVELS };
enum { HUMAN_PLAYER, COMPUTER_PLAYER };

enum {
    RECORDS_VERSION = 1,
    RECORDS_KEY_CAREER = 1,
    CAREER_BYTES_MAX = 1 + GUN_LEVELS * 4 + 4 + 4 + 1 + SEA_CELLS * 2 + HABITS_PACKED_BYTES_MAX,
    PROGRESS_BYTES_MAX = 2 + MATCH_PACKED_BYTES_MAX,
};

/* Of finished games against the computer. One record holds it all, so that a power cut cannot
 * count half a game. All zeros is a new player. */
typedef struct {
    uint8_t serial; /* steps on with each game that is counted, and is never reset */
    uint16_t wins[GUN_LEVELS], losses[GUN_LEVELS];
    uint32_t shots, hits;
    uint8_t best_shots; /* 0 before the first win */
    uint16_t strikes[SEA_CELLS];
    habits_t habits;
} career_t;

typedef struct {
    uint8_t serial; /* the career's, when this game began */
    int opponent;
    match_t match;
} progress_t;

int battleship_career_wins(const career_t *career);
int battleship_career_games(const career_t *career);

/* Counts a finished game against the computer. */
void battleship_career_add_game(career_t *career, const progress_t *progress);
/* Whether this game, if it has ended, is counted already. */
bool battleship_career_has_game(const career_t *career, const progress_t *progress);

/* Packing returns the size. Unpacking returns false, and leaves zeros, for impossible content. */
size_t battleship_career_pack(const career_t *career, uint8_t out[CAREER_BYTES_MAX]);
bool battleship_career_unpack(career_t *career, const uint8_t *bytes, size_t size);
size_t battleship_progress_pack(const progress_t *progress, uint8_t out[PROGRESS_BYTES_MAX]);
bool battleship_progress_unpack(progress_t *progress, const uint8_t *bytes, size_t size);

#endif
