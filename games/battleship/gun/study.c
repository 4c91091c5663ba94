#include "games/battleship/gun/study.h"

#include <string.h>

#include "kit/base/maths.h"

enum {
    ONE = 1 << 16,     /* counts of ships, and trust, are fractions of this */
    LIKING_EVEN = 256, /* leaves room for a single berth to be liked above all the rest together */
    TRUST_MAX = ONE - ONE / 32,
    LUCK_DEVIATIONS = 2,
    ZONES = 3,
    DEPTHS = SEA_SIDE / 2,
};

_Static_assert(HABITS_GAMES_MAX *SHIPS <= UINT8_MAX, "a kind's count fits in a byte");

static int lane(berth_t berth)
{
    const int cell = berth_cell(berth, 0);

    return berth_is_down(berth) ? cell_column(cell) : cell_row(cell);
}

/* How far the ship's side is from the edge, and whether an end touches it. */
static int kind_by_edge(berth_t berth, int ship)
{
    const int cell = berth_cell(berth, 0);
    const int start = berth_is_down(berth) ? cell_row(cell) : cell_column(cell);
    const bool touches = start == 0 || start + battleship_ship_length(ship) == SEA_SIDE;

    return int_min(lane(berth), SEA_SIDE - 1 - lane(berth)) * 2 + touches;
}

static int kind_by_heading(berth_t berth, int ship)
{
    (void)ship;
    return berth_is_down(berth);
}

/* Which ninth of the sea holds the middle of the ship. */
static int kind_by_zone(berth_t berth, int ship)
{
    const int first = berth_cell(berth, 0);
    const int last = berth_cell(berth, battleship_ship_length(ship) - 1);
    const int column = (cell_column(first) + cell_column(last) + 1) * ZONES / (2 * SEA_SIDE);
    const int row = (cell_row(first) + cell_row(last) + 1) * ZONES / (2 * SEA_SIDE);

    return row * ZONES + column;
}

static int kind_by_lane(berth_t berth, int ship)
{
    (void)ship;
    return lane(berth) * 2 + berth_is_down(berth);
}

static int kind_by_berth(berth_t berth, int ship)
{
    return ship * BERTHS + berth;
}

typedef struct {
    int (*kind_of)(berth_t berth, int ship);
    int kinds;
} trait_t;

/* Broad traits come first, as few games are enough to show them. */
static const trait_t traits[] = {
    {kind_by_edge, 2 * DEPTHS},       {kind_by_heading, 2},
    {kind_by_zone, ZONES *ZONES},     {kind_by_lane, 2 * SEA_SIDE},
    {kind_by_berth, STUDY_KINDS_MAX},
};

void battleship_study_start(study_t *study)
{
    for (int ship = 0; ship < SHIPS; ship++) {
        for (int berth = 0; berth < BERTHS; berth++) {
            study->liking.weights[ship][berth] =
                battleship_berth_fits(berth, ship) ? LIKING_EVEN : 0;
        }
    }
    study->trait = study->stage = 0;
}

static void count_ships(study_t *study, const trait_t *trait, const habits_t *habits)
{
    memset(study->seen, 0, trait->kinds);
    memset(study->expected, 0, trait->kinds * sizeof study->expected[0]);
    for (int ship = 0; ship < SHIPS; ship++) {
        const uint16_t *weights = study->liking.weights[ship];
        uint32_t total = 0;

        for (int berth = 0; berth < BERTHS; berth++) {
            total += weights[berth];
        }
        for (int berth = 0; berth < BERTHS; berth++) {
            if (weights[berth] > 0) {
                const uint32_t share = weights[berth] * (uint32_t)ONE / total + 1;

                study->expected[trait->kind_of(berth, ship)] += share * habits->count;
            }
        }
        for (int game = 0; game < habits->count; game++) {
            study->seen[trait->kind_of(habits->fleets[game].berths[ship], ship)]++;
        }
    }
}

/* Pearson's chi-squared says how far the counts are from those expected. Luck alone makes it about
 * the number of kinds; the share of it above that is how far the counts are trusted. */
static void judge_counts(study_t *study, const trait_t *trait, const habits_t *habits)
{
    int surprise = -habits->count * SHIPS;
    int freedom = -1;

    for (int kind = 0; kind < trait->kinds; kind++) {
        const uint32_t seen = study->seen[kind];
        const uint32_t expected = study->expected[kind];

        if (expected > 0) {
            surprise += (int)((seen * seen * ONE + expected / 2) / expected);
            freedom++;
        }
    }
    const int luck = freedom + LUCK_DEVIATIONS * int_sqrt(2 * freedom) + 1;

    study->trust = surprise > luck ? int_min(ONE - luck * ONE / surprise, TRUST_MAX) : 0;
}

static void adjust_liking(study_t *study, const trait_t *trait, const habits_t *habits)
{
    (void)habits;
    for (int ship = 0; ship < SHIPS && study->trust > 0; ship++) {
        for (int berth = 0; berth < BERTHS; berth++) {
            uint16_t *weight = &study->liking.weights[ship][berth];

            if (*weight > 0) {
                const int kind = trait->kind_of(berth, ship);
                const uint32_t ratio =
                    study->seen[kind] * study->trust * LIKING_EVEN / study->expected[kind];
                const uint32_t doubt = (ONE - study->trust) * LIKING_EVEN / ONE;
                const uint64_t scaled = (uint64_t)*weight * (ratio + doubt) / LIKING_EVEN;

                *weight = scaled < UINT16_MAX ? int_max((int)scaled, 1) : UINT16_MAX;
            }
        }
    }
}

bool battleship_study_continue(study_t *study, const habits_t *habits)
{
    static void (*const stages[])(study_t *, const trait_t *, const habits_t *) = {
        count_ships,
        judge_counts,
        adjust_liking,
    };

    if (habits->count == 0 || study->trait == COUNT_OF(traits)) {
        return true;
    }
    stages[study->stage](study, &traits[study->trait], habits);
    study->stage = (study->stage + 1) % COUNT_OF(stages);
    study->trait += study->stage == 0;
    return false;
}
