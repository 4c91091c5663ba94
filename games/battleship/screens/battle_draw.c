/* The picture of a battle. Until the reveal, the enemy's sea is drawn from the sighting alone. */
#include <string.h>

#include "games/battleship/screens/battle.h"
#include "games/battleship/screens/spoken.h"
#include "games/battleship/screens/words.h"
#include "games/battleship/view/sea.h"

enum { REVEAL_TICKS = 14, SIGHT_LINE_ALPHA = 110, SUNK_BADGE_ALPHA = 120, BADGE_GAP = 3 };

static const battle_layout_t narrow_layout = {
    .enemy_sea = {18, 37, SEA_LARGE_PX, SEA_LARGE_PX},
    .own_sea = {225, 18, SEA_SMALL_PX, SEA_SMALL_PX},
    .status = {6, 1, 214, 22},
    .own_name = {224, 2, 92, 14},
    .report = {222, 110, 96, 14},
    .enemy_name = {224, 126, 92, 14},
    .enemy_ships = {226, 141, 90, 20},
    .random = {224, 165, 92, UI_BUTTON_HEIGHT},
    .fire = {224, 203, 92, UI_BUTTON_HEIGHT},
};

static const battle_layout_t wide_layout = {
    .enemy_sea = {264, 32, SEA_LARGE_PX, SEA_LARGE_PX},
    .own_sea = {16, 32, SEA_LARGE_PX, SEA_LARGE_PX},
    .status = {16, 236, 240, UI_BUTTON_HEIGHT},
    .own_name = {16, 3, 200, 14},
    .report = {16, 17, 200, 14},
    .enemy_name = {240, 3, 56, 14},
    .enemy_ships = {299, 6, 170, 9},
    .random = {264, 236, 104, UI_BUTTON_HEIGHT},
    .fire = {374, 236, 90, UI_BUTTON_HEIGHT},
};

const battle_layout_t *battleship_battle_layout(rect_t screen)
{
    return screen.width >= BOARD_WIDTH_MAX ? &wide_layout : &narrow_layout;
}

static void draw_own_sea(const battleship_t *game, gfx_t *gfx, rect_t sea)
{
    const int enemy = other_player(game->viewer);
    const sighting_t *sighting = &game->progress.match.sightings[enemy];
    const fleet_t *fleet = &game->progress.match.fleets[game->viewer];
    cells_t wreckage = {0};

    battleship_sea_draw_water(gfx, sea, true);
    for (int ship = 0; ship < SHIPS; ship++) {
        int alpha = ALPHA_OPAQUE;

        if (sighting->wrecks[ship].sunk) {
            alpha = battleship_blast_wreck_alpha(&game->battle.blasts[enemy], sighting, ship);
            wreckage = cells_union(wreckage, battleship_berth_cells(fleet->berths[ship], ship));
        }
        battleship_sea_draw_ship(gfx, sea, fleet->berths[ship], ship, alpha);
    }
    battleship_sea_draw_shots(gfx, sea, sighting->shots, sighting->hits, wreckage);
    if (!cells_empty(sighting->shots)) {
        gfx_outline(gfx, rect_inset(battleship_sea_cell_rect(sea, sighting->last_cell), -1), 2, 1,
                    UI_ACCENT);
    }
}

static void draw_enemy_sea(const sighting_t *sighting, const blast_t *blast, gfx_t *gfx, rect_t sea)
{
    for (int ship = 0; ship < SHIPS; ship++) {
        if (sighting->wrecks[ship].located) {
            battleship_sea_draw_ship(gfx, sea, sighting->wrecks[ship].berth, ship,
                                     battleship_blast_wreck_alpha(blast, sighting, ship));
        }
    }
    battleship_sea_draw_shots(gfx, sea, sighting->shots, sighting->hits,
                              battleship_sighting_wreckage(sighting));
}

/* The ships that are not yet shown surface one after another. */
static void draw_revealed_ships(const battleship_t *game, gfx_t *gfx, rect_t sea)
{
    const match_t *match = &game->progress.match;
    int ticks = (int)game->screens.ticks;

    for (int ship = 0; ship < SHIPS && ticks > 0; ship++) {
        if (!match->sightings[game->viewer].wrecks[ship].located) {
            battleship_sea_draw_ship(gfx, sea,
                                     match->fleets[other_player(game->viewer)].berths[ship], ship,
                                     ease(EASE_LINEAR, 0, ALPHA_OPAQUE, ticks, REVEAL_TICKS));
            ticks -= REVEAL_TICKS;
        }
    }
}

static void draw_sight(const battleship_t *game, gfx_t *gfx, rect_t sea, int cursor)
{
    const rect_t cell = battleship_sea_cell_rect(sea, cursor);
    const bool open = !cells_has(game->progress.match.sightings[game->viewer].shots, cursor);
    const bool roaming =
        game->screens.menu.show_focus && ui_menu_has_focus(&game->screens.menu, BATTLE_SEA);
    const color_t color = roaming ? UI_FOCUS : (open ? UI_ACCENT : UI_TEXT_DIM);

    if (open) {
        /* The lines show where the aim is while a finger hides the cell. */
        const color_t faint = color_alpha(color, SIGHT_LINE_ALPHA);

        gfx_rect(gfx, rect_at(sea.x, rect_middle_y(cell), sea.width, 1), faint);
        gfx_rect(gfx, rect_at(rect_middle_x(cell), sea.y, 1, sea.height), faint);
    }
    gfx_outline(gfx, rect_inset(cell, -1), open && !roaming ? cell.width / 2 + 1 : 4, 2, color);
}

static void draw_ships_afloat(const sighting_t *sighting, gfx_t *gfx, rect_t area)
{
    int x = area.x;
    int y = area.y;

    for (int ship = 0; ship < SHIPS; ship++) {
        const sprite_t *badge = battleship_sea_ship_badge(ship);

        if (x + badge->width > rect_right(area)) {
            x = area.x;
            y = rect_bottom(area) - badge->height;
        }
        if (sighting->wrecks[ship].sunk) {
            gfx_stencil(gfx, badge, x, y, color_alpha(UI_BAD, SUNK_BADGE_ALPHA));
        } else {
            gfx_sprite(gfx, badge, x, y);
        }
        x += badge->width + BADGE_GAP;
    }
}

static void describe_aim(const battleship_t *game, int cursor, char out[WORDS_BYTES])
{
    const cells_t shots = game->progress.match.sightings[game->viewer].shots;
    char cell[CELL_NAME_BYTES];

    text_format(out, WORDS_BYTES, "Shot %d: %s", battleship_cells_count(shots) + 1,
                cursor == NO_CELL || cells_has(shots, cursor) ? "pick a new cell"
                                                              : battleship_cell_name(cursor, cell));
}

static color_t describe_landing(const battleship_t *game, char out[WORDS_BYTES])
{
    const int shooter = other_player(battleship_match_turn(&game->progress.match));
    const answer_t answer = game->progress.match.sightings[shooter].last_answer;
    const bool own = shooter == game->viewer;

    if (answer.outcome == SHOT_SUNK) {
        text_format(out, WORDS_BYTES, own ? "You sank the %s!" : "Your %s is sunk!",
                    battleship_ship_name(answer.sunk_ship));
        return own ? UI_GOOD : UI_BAD;
    }
    /* The enemy's lesser shots have the report to themselves, so this line can be read. */
    const sighting_t *sighting = &game->progress.match.sightings[game->viewer];

    battleship_say_last_shot(sighting, out);
    return sighting->last_answer.outcome == SHOT_MISS ? UI_TEXT_DIM : UI_ACCENT;
}

static color_t describe_end(const battleship_t *game, char out[WORDS_BYTES])
{
    const int winner = battleship_match_winner(&game->progress.match);
    const bool won = winner == game->viewer;

    text_format(out, WORDS_BYTES, "%s in %d shots", won ? "You win" : "The enemy wins",
                battleship_cells_count(game->progress.match.sightings[winner].shots));
    return won ? UI_GOOD : UI_BAD;
}

static color_t describe_status(const battleship_t *game, int cursor, char out[WORDS_BYTES])
{
    char cell[CELL_NAME_BYTES];

    if (is_on(game, &battleship_aiming_screen)) {
        describe_aim(game, cursor, out);
        return UI_TEXT;
    }
    if (is_on(game, &battleship_reveal_screen)) {
        return describe_end(game, out);
    }
    if (is_on(game, &battleship_firing_screen) &&
        battleship_match_turn(&game->progress.match) == game->viewer) {
        text_format(out, WORDS_BYTES, "Firing at %s",
                    battleship_cell_name(game->battle.target, cell));
        return UI_TEXT;
    }
    return describe_landing(game, out);
}

static void draw_captions(const battleship_t *game, gfx_t *gfx, const battle_layout_t *layout)
{
    const int enemy = other_player(game->viewer);
    const sighting_t *incoming = &game->progress.match.sightings[enemy];
    const bool two = has_two_players(game);
    char words[WORDS_BYTES];
    char *report = battleship_say_last_shot(incoming, words);

    if (font_text_width(&font_small, report) > layout->report.width) {
        report = strchr(report, ' ') + 1; /* the cell is marked on the sea anyway */
        report[0] += 'A' - 'a';
    }
    gfx_label(gfx, &font_small, layout->own_name, ALIGN_CENTRE, UI_TEXT,
              two ? battleship_say_player(game->viewer) : "Your fleet");
    gfx_label(gfx, &font_small, layout->report, ALIGN_CENTRE,
              incoming->last_answer.outcome == SHOT_MISS ? UI_TEXT_DIM : UI_BAD, report);
    gfx_label(gfx, &font_small, layout->enemy_name, ALIGN_CENTRE, UI_TEXT,
              two ? battleship_say_player(enemy) : "Enemy");
}

void battleship_draw_action(const void *state, gfx_t *gfx)
{
    const battleship_t *game = state;
    const battle_layout_t *layout = battleship_battle_layout(gfx_screen(gfx));
    const match_t *match = &game->progress.match;

    for (int player = 0; player < PLAYERS; player++) {
        const bool own = player == game->viewer;
        const rect_t from = own ? layout->own_sea : layout->enemy_sea;
        const rect_t to = own ? layout->enemy_sea : layout->own_sea;

        battleship_blast_draw(&game->battle.blasts[player], &match->sightings[player], gfx, to);
        if (is_on(game, &battleship_firing_screen) && battleship_match_turn(match) == player) {
            battleship_shell_draw(gfx, from, battleship_sea_cell_rect(to, game->battle.target),
                                  (int)game->screens.ticks);
        }
    }
}

void battleship_draw_battle(const void *state, gfx_t *gfx)
{
    const battleship_t *game = state;
    const battle_layout_t *layout = battleship_battle_layout(gfx_screen(gfx));
    const sighting_t *sighting = &game->progress.match.sightings[game->viewer];
    const int cursor =
        game->battle.has_cursor ? ui_menu_value(&game->screens.menu, BATTLE_SEA) : NO_CELL;
    char status[WORDS_BYTES];
    const color_t status_color = describe_status(game, cursor, status);

    ui_draw_page(gfx, NULL);
    gfx_label(gfx, &font_bold, layout->status, ALIGN_LEFT, status_color, status);
    draw_captions(game, gfx, layout);
    draw_ships_afloat(sighting, gfx, layout->enemy_ships);
    draw_own_sea(game, gfx, layout->own_sea);
    battleship_describe_own_fleet(game, gfx, layout->own_sea);
    battleship_sea_draw_water(gfx, layout->enemy_sea, false);
    battleship_sea_draw_names(gfx, layout->enemy_sea, cursor,
                              ui_menu_has_focus(&game->screens.menu, BATTLE_SEA),
                              battleship_describe_enemy_cell, game);
    if (is_on(game, &battleship_reveal_screen)) {
        draw_revealed_ships(game, gfx, layout->enemy_sea);
    }
    draw_enemy_sea(sighting, &game->battle.blasts[game->viewer], gfx, layout->enemy_sea);
    if (cursor != NO_CELL) {
        draw_sight(game, gfx, layout->enemy_sea, cursor);
    }
}
