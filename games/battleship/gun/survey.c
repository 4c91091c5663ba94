#include "games/battleship/gun/survey.h"

#include "kit/base/maths.h"

enum {
    SLICE_WORK = 2400, /* in suspects looked at */
    STEP_WORK = 5,     /* what adding a ship to a story costs, in the same unit */
    SLICES_MAX = 120,  /* then the stories found so far must do */
    WEIGHT_ONE_BITS = 62,
    SHARE_BITS = 31,
};

/* Never rounds a possible story down to nothing. */
static uint64_t weight_times(uint64_t weight, uint32_t chance)
{
    return (weight >> CHANCE_BITS | 1) * chance;
}

/* Gives each place the chance that it would have if there were no other ships. */
static void weigh_ship(survey_t *survey, chart_t *chart, int ship)
{
    chart_ship_t *charted = &chart->ships[ship];
    uint32_t total = 0;
    uint32_t clear = 0;
    int suspects = 0;

    for (int i = 0; i < charted->count; i++) {
        total += charted->places[i].liking;
    }
    const uint32_t share = total ? (1u << SHARE_BITS) / total : 0;

    for (int i = 0; i < charted->count; i++) {
        place_t *place = &charted->places[i];

        place->chance = int_max(1, place->liking * share >> (SHARE_BITS - CHANCE_BITS));
        if (cells_meet(place->cells, chart->hits)) {
            survey->suspects[ship][suspects++] = (suspect_t){place, 0};
        } else {
            clear += place->chance;
        }
    }
    survey->suspect_counts[ship] = suspects;
    survey->clear_chances[ship] = clear;
    survey->clear_weights[ship] = 0;
}

static void begin_stories(survey_t *survey, int damaged)
{
    survey->damaged = damaged;
    survey->depth = 0;
    survey->steps[0] = (survey_step_t){.weight = (uint64_t)1 << WEIGHT_ONE_BITS, .suspect = -1};
}

void battleship_survey_start(survey_t *survey, chart_t *chart)
{
    for (int ship = 0; ship < SHIPS; ship++) {
        weigh_ship(survey, chart, ship);
    }
    survey->total_weight = 0;
    survey->damaged_max = SHIPS;
    survey->slices = 0;
    begin_stories(survey, 0);
}

/* Counts the story in the steps so far, whose sum is `end`. */
static void count_story(survey_t *survey, const survey_step_t *end)
{
    uint64_t weight = end->weight;

    for (int ship = 0; ship < SHIPS && weight > 0; ship++) {
        if (!(end->used & 1u << ship)) {
            weight = weight_times(weight, survey->clear_chances[ship]);
        }
    }
    if (weight == 0) {
        return;
    }
    for (int ship = 0; ship < SHIPS; ship++) {
        if (!(end->used & 1u << ship)) {
            survey->clear_weights[ship] += weight;
        }
    }
    for (const survey_step_t *step = survey->steps; step < end; step++) {
        survey->suspects[step->ship][step->suspect].weight += weight;
    }
    survey->total_weight += weight;
    /* Each further damaged ship makes a story some ten times less likely: allow one. */
    survey->damaged_max = int_min(survey->damaged_max, survey->damaged + 1);
}

/* Moves `step` on to the next suspect that could cover `hit`. False when there is none. */
static bool next_suspect(const survey_t *survey, const chart_t *chart, survey_step_t *step,
                         cells_t hit, int *work)
{
    for (; step->ship < SHIPS; step->ship++, step->suspect = -1) {
        if (step->used & 1u << step->ship ||
            (step->damaged == survey->damaged && !chart->ships[step->ship].sunk)) {
            continue;
        }
        while (++step->suspect < survey->suspect_counts[step->ship]) {
            const cells_t cells = survey->suspects[step->ship][step->suspect].place->cells;

            ++*work;
            if (cells_meet(cells, hit) && !cells_meet(cells, step->taken)) {
                return true;
            }
        }
    }
    return false;
}

/* One move of a depth-first search, which always explains the first hit that is left. */
static void advance(survey_t *survey, const chart_t *chart, int *work)
{
    survey_step_t *step = &survey->steps[survey->depth];
    const cells_t hit = cells_first(cells_without(chart->hits, step->taken));

    *work += STEP_WORK;
    if (cells_empty(hit)) {
        if (step->damaged == survey->damaged) {
            count_story(survey, step);
        }
        survey->depth--;
    } else if (next_suspect(survey, chart, step, hit, work)) {
        const place_t *place = survey->suspects[step->ship][step->suspect].place;

        survey->steps[++survey->depth] = (survey_step_t){
            .taken = cells_union(step->taken, place->cells),
            .weight = weight_times(step->weight, place->chance),
            .suspect = -1,
            .damaged = step->damaged + !chart->ships[step->ship].sunk,
            .used = step->used | 1u << step->ship,
        };
    } else {
        survey->depth--;
    }
    if (survey->depth < 0) {
        begin_stories(survey, survey->damaged + 1);
    }
}

/* Turns the weights of the stories into the chances of the places. */
static void conclude(const survey_t *survey, chart_t *chart)
{
    int shift = 0;

    while (survey->total_weight >> shift >= CHANCE_ONE) {
        shift++;
    }
    const uint32_t total = (uint32_t)(survey->total_weight >> shift);

    for (int ship = 0; ship < SHIPS; ship++) {
        chart_ship_t *charted = &chart->ships[ship];
        const suspect_t *suspect = survey->suspects[ship];
        const uint32_t clear =
            (uint32_t)(survey->clear_weights[ship] >> shift) * CHANCE_ONE / total;
        const uint32_t scale =
            clear ? (clear << (SHARE_BITS - CHANCE_BITS)) / survey->clear_chances[ship] : 0;

        for (int i = 0; i < charted->count; i++) {
            place_t *place = &charted->places[i];

            if (cells_meet(place->cells, chart->hits)) {
                place->chance = (uint32_t)(suspect++->weight >> shift) * CHANCE_ONE / total;
            } else {
                place->chance = place->chance * scale >> (SHARE_BITS - CHANCE_BITS);
            }
        }
    }
}

bool battleship_survey_continue(survey_t *survey, chart_t *chart)
{
    if (survey->damaged > survey->damaged_max || survey->slices == SLICES_MAX) {
        if (survey->total_weight > 0) {
            conclude(survey, chart);
        }
        return true;
    }
    for (int work = 0; work < SLICE_WORK && survey->damaged <= survey->damaged_max;) {
        advance(survey, chart, &work);
    }
    survey->slices++;
    return false;
}
