#include "games/battleship/gun/habits.h"

#include <string.h>

#include "kit/base/maths.h"

static berth_t draw_berth(const chart_ship_t *charted, random_t *random)
{
    uint32_t total = 0;
    berth_t drawn = 0;

    for (int i = 0; i < charted->count; i++) {
        const place_t *place = &charted->places[i];

        total += place->chance;
        if (total == 0 || random_below(random, total) < place->chance) {
            drawn = place->berth;
        }
    }
    return drawn;
}

void battleship_habits_add_game(habits_t *habits, const chart_t *chart, random_t *random)
{
    habits->count = int_min(habits->count + 1, HABITS_GAMES_MAX);
    memmove(&habits->fleets[1], &habits->fleets[0], (habits->count - 1) * sizeof(fleet_t));
    for (int ship = 0; ship < SHIPS; ship++) {
        habits->fleets[0].berths[ship] = draw_berth(&chart->ships[ship], random);
    }
}

void battleship_habits_pack(const habits_t *habits, pack_t *pack)
{
    pack_number(pack, habits->count, 1);
    for (int game = 0; game < habits->count; game++) {
        battleship_fleet_pack(&habits->fleets[game], pack);
    }
}

void battleship_habits_unpack(habits_t *habits, unpack_t *unpack)
{
    habits->count = (int)unpack_number(unpack, 1, HABITS_GAMES_MAX);
    for (int game = 0; game < habits->count; game++) {
        battleship_fleet_unpack(&habits->fleets[game], unpack);
    }
}
