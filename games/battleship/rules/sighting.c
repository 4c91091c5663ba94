#include "games/battleship/rules/sighting.h"

int battleship_sighting_sunk_count(const sighting_t *sighting)
{
    int count = 0;

    for (int ship = 0; ship < SHIPS; ship++) {
        count += sighting->wrecks[ship].sunk;
    }
    return count;
}

cells_t battleship_sighting_wreckage(const sighting_t *sighting)
{
    cells_t cells = {0};

    for (int ship = 0; ship < SHIPS; ship++) {
        if (sighting->wrecks[ship].located) {
            cells = cells_union(cells, battleship_berth_cells(sighting->wrecks[ship].berth, ship));
        }
    }
    return cells;
}

/* True if just one berth is left for this wreck, which is then noted. */
static bool locate(sighting_t *sighting, int ship)
{
    wreck_t *wreck = &sighting->wrecks[ship];
    cells_t room = cells_without(wreck->hits_known, battleship_sighting_wreckage(sighting));
    int found = 0;

    for (int other = 0; other < SHIPS; other++) {
        if (other != ship && sighting->wrecks[other].sunk) {
            room = cells_without(room, cells_only(sighting->wrecks[other].last_cell));
        }
    }
    for (int down = 0; down <= 1; down++) {
        for (int step = 0; step < battleship_ship_length(ship); step++) {
            const berth_t berth = battleship_berth_over(wreck->last_cell, step, down, ship);

            if (berth_cell(berth, step) == wreck->last_cell &&
                cells_within(battleship_berth_cells(berth, ship), room)) {
                wreck->berth = berth;
                found++;
            }
        }
    }
    wreck->located = found == 1;
    return wreck->located;
}

/* Locating one wreck can settle another. */
static void locate_wrecks(sighting_t *sighting)
{
    for (bool again = true; again;) {
        again = false;
        for (int ship = 0; ship < SHIPS; ship++) {
            if (sighting->wrecks[ship].sunk && !sighting->wrecks[ship].located) {
                again |= locate(sighting, ship);
            }
        }
    }
}

void battleship_sighting_add(sighting_t *sighting, int cell, answer_t answer)
{
    sighting->last_cell = cell;
    sighting->last_answer = answer;
    cells_add(&sighting->shots, cell);
    if (answer.outcome != SHOT_MISS) {
        cells_add(&sighting->hits, cell);
    }
    if (answer.outcome == SHOT_SUNK) {
        sighting->wrecks[answer.sunk_ship] =
            (wreck_t){.sunk = true, .last_cell = cell, .hits_known = sighting->hits};
        locate_wrecks(sighting);
    }
}
