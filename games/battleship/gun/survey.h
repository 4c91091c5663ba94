/* survey.h - works out the chance of every place on a chart, a slice at a time.
 *
 * It lists the stories that explain the hits: sets of ships that cover them all without
 * overlapping. A story is as likely as its ships' places, times the chance that each other ship
 * lies clear of every hit. Those other ships are taken one by one, which is what makes this cheap.
 */
#ifndef GAMES_BATTLESHIP_GUN_SURVEY_H
#define GAMES_BATTLESHIP_GUN_SURVEY_H

#include "games/battleship/gun/chart.h"

/* A place that covers a hit. */
typedef struct {
    place_t *place;
    uint64_t weight; /* of the stories that use it */
} suspect_t;

/* One ship of the story being built, and what those before it add up to. */
typedef struct {
    cells_t taken;
    uint64_t weight;
    int ship, suspect;
    int damaged;   /* ships that are hit but afloat */
    unsigned used; /* a bit for each ship */
} survey_step_t;

typedef struct {
    suspect_t suspects[SHIPS][CHART_PLACES_MAX];
    int suspect_counts[SHIPS];
    uint32_t clear_chances[SHIPS]; /* of covering no hit, going by that ship's places alone */
    uint64_t clear_weights[SHIPS]; /* of the stories that leave the ship out */
    uint64_t total_weight;
    survey_step_t steps[SHIPS + 1];
    int depth;
    int damaged, damaged_max; /* stories are listed in order of how many ships they damage */
    int slices;
} survey_t;

void battleship_survey_start(survey_t *survey, chart_t *chart);
/* One slice. True when the chart's chances are ready. */
bool battleship_survey_continue(survey_t *survey, chart_t *chart);

#endif
