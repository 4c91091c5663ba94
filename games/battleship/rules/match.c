#include "games/battleship/rules/match.h"

#include <assert.h>

void battleship_match_open(match_t *match, random_t *random)
{
    *match = (match_t){0};
    for (int player = 0; player < PLAYERS; player++) {
        match->fleets[player] = battleship_fleet_random(random);
    }
}

int battleship_match_turn(const match_t *match)
{
    return match->fleets_laid < PLAYERS ? match->fleets_laid : match->shot_count % PLAYERS;
}

int battleship_match_winner(const match_t *match)
{
    for (int player = 0; player < PLAYERS; player++) {
        if (battleship_cells_count(match->sightings[player].hits) == FLEET_CELLS) {
            return player;
        }
    }
    return NO_PLAYER;
}

bool battleship_match_can_fire(const match_t *match, int cell)
{
    return match->fleets_laid == PLAYERS && battleship_match_winner(match) == NO_PLAYER &&
           !cells_has(match->sightings[battleship_match_turn(match)].shots, cell);
}

answer_t battleship_match_fire(match_t *match, int cell)
{
    assert(battleship_match_can_fire(match, cell));
    const int player = battleship_match_turn(match);
    sighting_t *sighting = &match->sightings[player];
    const answer_t answer =
        battleship_fleet_answer(&match->fleets[other_player(player)], sighting->shots, cell);

    battleship_sighting_add(sighting, cell, answer);
    match->shots[match->shot_count++] = (uint8_t)cell;
    return answer;
}

void battleship_match_pack(const match_t *match, pack_t *pack)
{
    pack_number(pack, match->fleets_laid, 1);
    for (int player = 0; player < PLAYERS; player++) {
        battleship_fleet_pack(&match->fleets[player], pack);
    }
    pack_number(pack, match->shot_count, 1);
    pack_bytes(pack, match->shots, match->shot_count);
}

void battleship_match_unpack(match_t *match, unpack_t *unpack)
{
    *match = (match_t){0};
    match->fleets_laid = (int)unpack_number(unpack, 1, PLAYERS);
    for (int player = 0; player < PLAYERS; player++) {
        battleship_fleet_unpack(&match->fleets[player], unpack);
        unpack->failed |= !battleship_fleet_is_legal(&match->fleets[player]);
    }
    for (uint32_t left = unpack_number(unpack, 1, MATCH_SHOTS_MAX); left > 0; left--) {
        const int cell = (int)unpack_number(unpack, 1, SEA_CELLS - 1);

        unpack->failed |= !battleship_match_can_fire(match, cell);
        if (!unpack->failed) {
            battleship_match_fire(match, cell);
        }
    }
}
