#include "games/battleship/gun/chart.h"

#include <assert.h>

void battleship_chart_open(chart_t *chart)
{
    chart->shots = chart->hits = (cells_t){0};
    for (int ship = 0; ship < SHIPS; ship++) {
        chart_ship_t *charted = &chart->ships[ship];

        charted->count = 0;
        charted->sunk = false;
        for (int berth = 0; berth < BERTHS; berth++) {
            if (battleship_berth_fits(berth, ship)) {
                charted->places[charted->count++] =
                    (place_t){.cells = battleship_berth_cells(berth, ship), .berth = berth};
            }
        }
    }
}

void battleship_chart_set_liking(chart_t *chart, const liking_t *liking)
{
    for (int ship = 0; ship < SHIPS; ship++) {
        chart_ship_t *charted = &chart->ships[ship];

        for (int i = 0; i < charted->count; i++) {
            charted->places[i].liking = liking->weights[ship][charted->places[i].berth];
        }
    }
}

/* Whether a ship on `cells` would have given this answer to `shot`. */
static bool agrees(const chart_t *chart, cells_t cells, cells_t shot, outcome_t outcome, bool named)
{
    if (!cells_meet(cells, shot)) {
        return !named;
    }
    return cells_within(cells, chart->hits) ? named : outcome == SHOT_HIT;
}

void battleship_chart_mark(chart_t *chart, int cell, answer_t answer)
{
    const cells_t shot = cells_only(cell);

    assert(!cells_meet(chart->shots, shot));
    cells_add(&chart->shots, cell);
    if (answer.outcome != SHOT_MISS) {
        cells_add(&chart->hits, cell);
    }
    for (int ship = 0; ship < SHIPS; ship++) {
        chart_ship_t *charted = &chart->ships[ship];
        const bool named = ship == answer.sunk_ship;
        int kept = 0;

        for (int i = 0; i < charted->count; i++) {
            if (agrees(chart, charted->places[i].cells, shot, answer.outcome, named)) {
                charted->places[kept++] = charted->places[i];
            }
        }
        charted->count = kept;
        charted->sunk |= named;
    }
}

bool battleship_chart_all_sunk(const chart_t *chart)
{
    for (int ship = 0; ship < SHIPS; ship++) {
        if (!chart->ships[ship].sunk) {
            return false;
        }
    }
    return true;
}

/* Can the ships in the bit set `left` avoid `taken`, and cover the other hits? */
static bool can_lay(const chart_t *chart, unsigned left, cells_t taken)
{
    const cells_t hit = cells_first(cells_without(chart->hits, taken));

    for (int ship = 0; ship < SHIPS; ship++) {
        const chart_ship_t *charted = &chart->ships[ship];

        if (!(left & 1u << ship)) {
            continue;
        }
        for (int i = 0; i < charted->count; i++) {
            const cells_t cells = charted->places[i].cells;

            if (cells_within(hit, cells) && !cells_meet(cells, taken) &&
                can_lay(chart, left & ~(1u << ship), cells_union(taken, cells))) {
                return true;
            }
        }
        if (cells_empty(hit)) {
            return false; /* another ship may cover a hit, but none can make room for this one */
        }
    }
    return cells_empty(hit);
}

bool battleship_chart_is_possible(const chart_t *chart)
{
    return can_lay(chart, (1u << SHIPS) - 1, (cells_t){0});
}
