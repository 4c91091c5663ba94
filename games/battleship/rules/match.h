/* match.h - one game: two fleets, and shots in turn. Player 0 fires first. */
#ifndef GAMES_BATTLESHIP_RULES_MATCH_H
#define GAMES_BATTLESHIP_RULES_MATCH_H

#include "games/battleship/rules/sighting.h"

enum {
    PLAYERS = 2,
    NO_PLAYER = -1,
    MATCH_SHOTS_MAX = PLAYERS * SEA_CELLS - 1,
    MATCH_PACKED_BYTES_MAX = 1 + PLAYERS * SHIPS + 1 + MATCH_SHOTS_MAX,
};

typedef struct {
    fleet_t fleets[PLAYERS]; /* always legal, even while one is being laid out */
    int fleets_laid;
    sighting_t sightings[PLAYERS]; /* what each has seen of the other */
    uint8_t shots[MATCH_SHOTS_MAX];
    int shot_count;
} match_t;

static inline int other_player(int player)
{
    return 1 - player;
}

/* Gives both players a random fleet to start from. */
void battleship_match_open(match_t *match, random_t *random);

/* The player who is to lay a fleet or to fire. */
int battleship_match_turn(const match_t *match);
/* NO_PLAYER until a fleet is sunk. */
int battleship_match_winner(const match_t *match);

bool battleship_match_can_fire(const match_t *match, int cell);
answer_t battleship_match_fire(match_t *match, int cell);

void battleship_match_pack(const match_t *match, pack_t *pack);
/* Plays the shots again; anything against the rules fails `unpack`. */
void battleship_match_unpack(match_t *match, unpack_t *unpack);

#endif
