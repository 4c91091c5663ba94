/* What the benchmark calls on the Cortex-M4, to count the gun's instructions. */
#include "tools/battleship/counted.h"

#include "tools/battleship/trial.h"

static gun_t gun;
static habits_t habits;
static fleet_t fleet;

void counted_lay_fleet(int layout, uint32_t seed)
{
    random_t random = random_seeded(seed);

    fleet = trial_fleet(layout, &random);
}

void counted_start(uint32_t seed)
{
    battleship_gun_start(&gun, GUN_HARD, &habits, seed);
}

bool counted_think(void)
{
    return battleship_gun_think(&gun);
}

bool counted_fire(void)
{
    if (gun.shot == NO_CELL) {
        return false;
    }
    battleship_gun_hear(&gun, gun.shot, battleship_fleet_answer(&fleet, gun.chart.shots, gun.shot));
    return true;
}

void counted_learn(void)
{
    battleship_gun_learn(&gun, &habits);
}
