#include "tests/battleship/staging.h"

#include <stdlib.h>
#include <string.h>

int cell_of(const char *name)
{
    return cell_at(name[0] - 'A', (int)strtol(name + 1, NULL, 10) - 1);
}

berth_t berth_of(const char *name)
{
    return berth_at(cell_of(name), name[strcspn(name, "-|")] == '|');
}

const char *next_word(const char *words)
{
    words += strcspn(words, " ");
    return words + strspn(words, " ");
}

fleet_t fleet_of(const char *berths)
{
    fleet_t fleet;

    for (int ship = 0; ship < SHIPS; ship++, berths = next_word(berths)) {
        fleet.berths[ship] = berth_of(berths);
    }
    return fleet;
}

progress_t progress_of(int opponent, const char *first_shots, const char *second_shots)
{
    const char *shots[PLAYERS] = {first_shots, second_shots};
    progress_t progress = {
        .opponent = opponent,
        .match = {.fleets = {fleet_of(ROWS_FLEET), fleet_of(ROWS_FLEET)}, .fleets_laid = PLAYERS},
    };

    for (int player = 0; *shots[player] != '\0'; player = other_player(player)) {
        battleship_match_fire(&progress.match, cell_of(shots[player]));
        shots[player] = next_word(shots[player]);
    }
    return progress;
}
