#include "games/battleship/gun/gun.h"

#include <assert.h>

#include "kit/base/maths.h"

const char *const battleship_gun_level_names[GUN_LEVELS] = {"Easy", "Normal", "Hard"};

static void list_neighbours(neighbours_t *neighbours, int cell)
{
    const int column = cell_column(cell);
    const int row = cell_row(cell);
    const int around[] = {
        row > 0 ? cell - SEA_SIDE : NO_CELL,
        column < SEA_SIDE - 1 ? cell + 1 : NO_CELL,
        row < SEA_SIDE - 1 ? cell + SEA_SIDE : NO_CELL,
        column > 0 ? cell - 1 : NO_CELL,
    };

    for (int i = 0; i < COUNT_OF(around); i++) {
        if (around[i] != NO_CELL && !cells_has(neighbours->listed, around[i])) {
            cells_add(&neighbours->listed, around[i]);
            neighbours->cells[neighbours->count++] = around[i];
        }
    }
}

/* Hunt and target: every neighbour of every hit in turn, and otherwise anywhere. */
static int aim_simply(gun_t *gun)
{
    neighbours_t *neighbours = &gun->neighbours;
    int cell;

    do {
        cell = neighbours->first < neighbours->count ? neighbours->cells[neighbours->first++]
                                                     : (int)random_below(&gun->random, SEA_CELLS);
    } while (cells_has(gun->chart.shots, cell));
    return cell;
}

static int choose(gun_t *gun)
{
    if (battleship_chart_all_sunk(&gun->chart)) {
        return NO_CELL;
    }
    return gun->level == GUN_EASY ? aim_simply(gun)
                                  : battleship_aim_choose(&gun->aim, &gun->chart, &gun->random);
}

void battleship_gun_start(gun_t *gun, gun_level_t level, const habits_t *habits, uint32_t seed)
{
    gun->level = level;
    gun->stage = GUN_STUDYING;
    gun->shot = NO_CELL;
    gun->random = random_seeded(seed);
    gun->habits = level == GUN_HARD ? *habits : (habits_t){0};
    gun->neighbours = (neighbours_t){0};
    battleship_chart_open(&gun->chart);
    battleship_study_start(&gun->study);
}

bool battleship_gun_think(gun_t *gun)
{
    bool finished = true;

    switch (gun->stage) {
    case GUN_STUDYING:
        finished = battleship_study_continue(&gun->study, &gun->habits);
        break;
    case GUN_ADOPTING_STUDY:
        battleship_chart_set_liking(&gun->chart, &gun->study.liking);
        break;
    case GUN_STARTING_SURVEY:
        battleship_survey_start(&gun->survey, &gun->chart);
        break;
    case GUN_SURVEYING:
        finished = battleship_survey_continue(&gun->survey, &gun->chart);
        break;
    case GUN_ADDING_UP:
        battleship_aim_add_up(&gun->aim, &gun->chart);
        break;
    case GUN_SCORING:
        if (gun->level == GUN_HARD) {
            battleship_aim_score_well(&gun->aim, &gun->chart);
        } else {
            battleship_aim_score_roughly(&gun->aim);
        }
        break;
    case GUN_CHOOSING:
        gun->shot = choose(gun);
        break;
    case GUN_READY:
        return false;
    }
    gun->stage += finished;
    return true;
}

int battleship_gun_think_through(gun_t *gun)
{
    while (battleship_gun_think(gun)) {
    }
    return gun->shot;
}

void battleship_gun_hear(gun_t *gun, int cell, answer_t answer)
{
    battleship_chart_mark(&gun->chart, cell, answer);
    if (answer.outcome != SHOT_MISS) {
        list_neighbours(&gun->neighbours, cell);
    }
    if (gun->stage > GUN_STARTING_SURVEY) {
        gun->stage = GUN_STARTING_SURVEY;
    }
    gun->shot = NO_CELL;
}

void battleship_gun_learn(gun_t *gun, habits_t *habits)
{
    assert(gun->stage == GUN_READY);
    battleship_habits_add_game(habits, &gun->chart, &gun->random);
}
