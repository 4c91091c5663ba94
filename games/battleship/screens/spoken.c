#include "games/battleship/screens/spoken.h"

#include <string.h>

#include "games/battleship/screens/words.h"

static const fleet_t *own_fleet(const battleship_t *game)
{
    return &game->progress.match.fleets[game->viewer];
}

/* Such as "cruiser from B3 to D3". */
static char *say_berth(berth_t berth, int ship, const char *remark, char out[GFX_DESCRIPTION_BYTES])
{
    char first[CELL_NAME_BYTES];
    char last[CELL_NAME_BYTES];

    return text_format(
        out, GFX_DESCRIPTION_BYTES, "%s%s from %s to %s", battleship_ship_name(ship), remark,
        battleship_cell_name(berth_cell(berth, 0), first),
        battleship_cell_name(berth_cell(berth, battleship_ship_length(ship) - 1), last));
}

const char *battleship_describe_enemy_cell(const void *context, int cell,
                                           char out[GFX_DESCRIPTION_BYTES])
{
    const battleship_t *game = context;
    const match_t *match = &game->progress.match;
    const sighting_t *sighting = &match->sightings[game->viewer];

    for (int ship = 0; ship < SHIPS; ship++) {
        const wreck_t *wreck = &sighting->wrecks[ship];

        if (wreck->located && cells_has(battleship_berth_cells(wreck->berth, ship), cell)) {
            return text_format(out, GFX_DESCRIPTION_BYTES, "sunk %s", battleship_ship_name(ship));
        }
    }
    if (cells_has(sighting->shots, cell)) {
        return cells_has(sighting->hits, cell) ? "hit" : "miss";
    }
    if (!is_on(game, &battleship_reveal_screen)) {
        return "not tried";
    }
    const int ship = battleship_fleet_ship_at(&match->fleets[other_player(game->viewer)], cell);

    return ship == NO_SHIP ? "water" : battleship_ship_name(ship);
}

const char *battleship_describe_placing_cell(const void *context, int cell,
                                             char out[GFX_DESCRIPTION_BYTES])
{
    const battleship_t *game = context;
    const placing_t *placing = &game->placing;
    const int ship = battleship_fleet_ship_at(own_fleet(game), cell);

    if (placing->held != NO_SHIP &&
        cells_has(battleship_berth_cells(placing->berth, placing->held), cell)) {
        return say_berth(placing->berth, placing->held, " in hand,", out);
    }
    return ship == NO_SHIP || ship == placing->held
               ? "water"
               : say_berth(own_fleet(game)->berths[ship], ship, "", out);
}

void battleship_describe_own_fleet(const battleship_t *game, gfx_t *gfx, rect_t sea)
{
    const cells_t hits = game->progress.match.sightings[other_player(game->viewer)].hits;
    char words[SHIPS * sizeof ", battleship 4 of 4 left"];
    char *end = words;

    for (int ship = 0; ship < SHIPS; ship++) {
        const int length = battleship_ship_length(ship);
        const int whole = battleship_cells_count(
            cells_without(battleship_berth_cells(own_fleet(game)->berths[ship], ship), hits));

        text_format(end, sizeof words - (size_t)(end - words),
                    whole == 0 ? "%s%s sunk" : "%s%s %d of %d left", ship > 0 ? ", " : "",
                    battleship_ship_name(ship), whole, length);
        end += strlen(end);
    }
    gfx_control(gfx, "Your sea", sea, false);
    gfx_describe(gfx, words);
}

void battleship_announce_shot(const battleship_t *game, game_io_t *io, int shooter)
{
    const sighting_t *sighting = &game->progress.match.sightings[shooter];
    const char *name = has_two_players(game) ? battleship_say_player(shooter) : "The enemy";
    const bool is_own = shooter == game->viewer;
    char shot[WORDS_BYTES];

    text_print(&io->announcer, "%s %s at %s", is_own ? "You" : name, is_own ? "fire" : "fires",
               battleship_say_last_shot(sighting, shot));
    if (!is_own && sighting->last_answer.outcome == SHOT_HIT) {
        text_print(
            &io->announcer, " on your %s",
            battleship_ship_name(battleship_fleet_ship_at(own_fleet(game), sighting->last_cell)));
    }
    text_print(&io->announcer, "\n");
}

void battleship_announce_berth(const battleship_t *game, game_io_t *io, int ship)
{
    char words[GFX_DESCRIPTION_BYTES];

    text_print(&io->announcer, "Your %s\n",
               say_berth(own_fleet(game)->berths[ship], ship, " lies", words));
}
