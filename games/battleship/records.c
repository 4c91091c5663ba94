#include "games/battleship/records.h"

#include <string.h>

static void count_one(uint16_t *counter)
{
    *counter += *counter < UINT16_MAX;
}

static int sum_of(const uint16_t *counters, int count)
{
    int sum = 0;

    for (int i = 0; i < count; i++) {
        sum += counters[i];
    }
    return sum;
}

int battleship_career_wins(const career_t *career)
{
    return sum_of(career->wins, GUN_LEVELS);
}

int battleship_career_games(const career_t *career)
{
    return battleship_career_wins(career) + sum_of(career->losses, GUN_LEVELS);
}

void battleship_career_add_game(career_t *career, const progress_t *progress)
{
    const sighting_t *sighting = &progress->match.sightings[HUMAN_PLAYER];
    const bool won = battleship_match_winner(&progress->match) == HUMAN_PLAYER;
    const int shots = battleship_cells_count(sighting->shots);

    career->serial = (uint8_t)(progress->serial + 1);
    count_one(won ? &career->wins[progress->opponent] : &career->losses[progress->opponent]);
    if (career->shots <= UINT32_MAX - SEA_CELLS) {
        career->shots += shots;
        career->hits += battleship_cells_count(sighting->hits);
    }
    if (won && (career->best_shots == 0 || shots < career->best_shots)) {
        career->best_shots = (uint8_t)shots;
    }
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        if (cells_has(sighting->shots, cell)) {
            count_one(&career->strikes[cell]);
        }
    }
}

bool battleship_career_has_game(const career_t *career, const progress_t *progress)
{
    return career->serial == (uint8_t)(progress->serial + 1);
}

size_t battleship_career_pack(const career_t *career, uint8_t out[CAREER_BYTES_MAX])
{
    pack_t pack = {.bytes = out, .capacity = CAREER_BYTES_MAX};

    pack_number(&pack, career->serial, 1);
    for (int level = 0; level < GUN_LEVELS; level++) {
        pack_number(&pack, career->wins[level], 2);
        pack_number(&pack, career->losses[level], 2);
    }
    pack_number(&pack, career->shots, 4);
    pack_number(&pack, career->hits, 4);
    pack_number(&pack, career->best_shots, 1);
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        pack_number(&pack, career->strikes[cell], 2);
    }
    battleship_habits_pack(&career->habits, &pack);
    return pack.size;
}

static bool totals_agree(const career_t *career)
{
    const uint32_t games = battleship_career_games(career);
    const uint32_t wins = battleship_career_wins(career);
    bool agree = wins > 0 ? career->best_shots >= FLEET_CELLS : career->best_shots == 0;

    if (games >= UINT16_MAX) {
        return agree; /* a counter may have stopped at its limit */
    }
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        agree &= career->strikes[cell] <= games;
    }
    return agree && career->shots == (uint32_t)sum_of(career->strikes, SEA_CELLS) &&
           career->shots >= games * FLEET_CELLS && career->hits >= wins * FLEET_CELLS &&
           career->hits <= games * (FLEET_CELLS - 1) + wins &&
           (uint32_t)career->habits.count <= games;
}

bool battleship_career_unpack(career_t *career, const uint8_t *bytes, size_t size)
{
    unpack_t unpack = {.bytes = bytes, .size = size};

    career->serial = (uint8_t)unpack_number(&unpack, 1, UINT8_MAX);
    for (int level = 0; level < GUN_LEVELS; level++) {
        career->wins[level] = (uint16_t)unpack_number(&unpack, 2, UINT16_MAX);
        career->losses[level] = (uint16_t)unpack_number(&unpack, 2, UINT16_MAX);
    }
    career->shots = unpack_number(&unpack, 4, UINT32_MAX);
    career->hits = unpack_number(&unpack, 4, career->shots);
    career->best_shots = (uint8_t)unpack_number(&unpack, 1, SEA_CELLS);
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        career->strikes[cell] = (uint16_t)unpack_number(&unpack, 2, UINT16_MAX);
    }
    battleship_habits_unpack(&career->habits, &unpack);
    if (!unpack_finished(&unpack) || !totals_agree(career)) {
        memset(career, 0, sizeof *career);
        return false;
    }
    return true;
}

size_t battleship_progress_pack(const progress_t *progress, uint8_t out[PROGRESS_BYTES_MAX])
{
    pack_t pack = {.bytes = out, .capacity = PROGRESS_BYTES_MAX};

    pack_number(&pack, progress->serial, 1);
    pack_number(&pack, progress->opponent, 1);
    battleship_match_pack(&progress->match, &pack);
    return pack.size;
}

bool battleship_progress_unpack(progress_t *progress, const uint8_t *bytes, size_t size)
{
    unpack_t unpack = {.bytes = bytes, .size = size};

    progress->serial = (uint8_t)unpack_number(&unpack, 1, UINT8_MAX);
    progress->opponent = (int)unpack_number(&unpack, 1, OPPONENT_PERSON);
    battleship_match_unpack(&progress->match, &unpack);
    /* The computer lays its fleet at the same moment as the player. */
    unpack.failed |= progress->opponent != OPPONENT_PERSON && progress->match.fleets_laid == 1;
    if (!unpack_finished(&unpack)) {
        memset(progress, 0, sizeof *progress);
        return false;
    }
    return true;
}
