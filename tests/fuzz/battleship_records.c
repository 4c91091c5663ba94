/* A record that is accepted must write back the same, and the game must be able to go on from it.
 */
#include <assert.h>
#include <string.h>

#include "games/battleship/records.h"
#include "tests/fuzz/fuzz.h"

static gun_t gun;

static void try_progress(const uint8_t *data, size_t size)
{
    uint8_t bytes[PROGRESS_BYTES_MAX];
    progress_t progress;
    career_t career = {0};

    if (!battleship_progress_unpack(&progress, data, size)) {
        return;
    }
    const match_t *match = &progress.match;
    const size_t packed = battleship_progress_pack(&progress, bytes);

    assert(packed == size && memcmp(bytes, data, size) == 0);
    if (progress.opponent == OPPONENT_PERSON) {
        return;
    }
    battleship_gun_start(&gun, progress.opponent, &career.habits, 1);
    for (int i = COMPUTER_PLAYER; i < match->shot_count; i += PLAYERS) {
        battleship_gun_hear(&gun, match->shots[i],
                            battleship_fleet_answer(&match->fleets[HUMAN_PLAYER], gun.chart.shots,
                                                    match->shots[i]));
    }
    const int shot = battleship_gun_think_through(&gun);

    assert(shot == NO_CELL ? battleship_match_winner(match) == COMPUTER_PLAYER
                           : !cells_has(gun.chart.shots, shot));
    if (battleship_match_winner(match) != NO_PLAYER) {
        uint8_t counted[CAREER_BYTES_MAX];

        battleship_career_add_game(&career, &progress);
        battleship_gun_learn(&gun, &career.habits);
        const bool opens =
            battleship_career_unpack(&career, counted, battleship_career_pack(&career, counted));

        assert(opens);
    }
}

static void try_career(const uint8_t *data, size_t size)
{
    uint8_t bytes[CAREER_BYTES_MAX];
    career_t career;

    if (!battleship_career_unpack(&career, data, size)) {
        return;
    }
    const size_t packed = battleship_career_pack(&career, bytes);

    assert(packed == size && memcmp(bytes, data, size) == 0);
    battleship_gun_start(&gun, GUN_HARD, &career.habits, 1);
    battleship_gun_hear(&gun, career.serial % SEA_CELLS, (answer_t){SHOT_HIT, NO_SHIP});
    const int shot = battleship_gun_think_through(&gun);

    assert(shot != NO_CELL && !cells_has(gun.chart.shots, shot));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_progress(data, size);
    try_career(data, size);
    return 0;
}
