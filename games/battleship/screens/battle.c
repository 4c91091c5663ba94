/* Taking turns to fire. */
#include "games/battleship/screens/battle.h"

#include "games/battleship/screens/spoken.h"
#include "games/battleship/sounds.h"

/* How long a shot's result is left alone. Its splash goes on after that. */
enum { OWN_SHOT_TICKS = 26, ENEMY_SHOT_TICKS = 8, PASSING_TICKS = 50 };

static const sighting_t *own_sighting(const battleship_t *game)
{
    return &game->progress.match.sightings[game->viewer];
}

static bool cursor_is_on_open_water(const battleship_t *game)
{
    return game->battle.has_cursor &&
           !cells_has(own_sighting(game)->shots, ui_menu_value(&game->screens.menu, BATTLE_SEA));
}

static void enable_buttons(battleship_t *game)
{
    const bool aiming = is_on(game, &battleship_aiming_screen);
    const bool can_fire = aiming && cursor_is_on_open_water(game);

    ui_menu_control(&game->screens.menu, BATTLE_RANDOM)->disabled = !aiming;
    ui_menu_control(&game->screens.menu, BATTLE_FIRE)->disabled = !can_fire;
    if (game->battle.locked && can_fire) {
        ui_menu_focus(&game->screens.menu, BATTLE_FIRE);
        game->battle.locked = false;
    }
}

static void open_battle(battleship_t *game, game_io_t *io)
{
    const battle_layout_t *layout = battleship_battle_layout(io->board->screen);
    const sighting_t *sighting = own_sighting(game);
    const int middle = cell_at(SEA_SIDE / 2 - 1, SEA_SIDE / 2 - 1);
    ui_menu_t *menu = &game->screens.menu;

    ui_menu_open(menu, io);
    ui_add_grid(menu, BATTLE_SEA, layout->enemy_sea, SEA_SIDE, SEA_SIDE)->value =
        (int16_t)(cells_empty(sighting->shots) ? middle : sighting->last_cell);
    ui_add_button(menu, BATTLE_RANDOM, "Any cell", layout->random);
    ui_add_button(menu, BATTLE_FIRE, "Fire", layout->fire)->primary = true;
    game->battle.is_open = true;
    game->battle.has_cursor = menu->show_focus;
    game->battle.cursor = ui_menu_value(menu, BATTLE_SEA);
}

static void lock_aim(battleship_t *game, game_io_t *io)
{
    game->battle.locked = cursor_is_on_open_water(game);
    audio_play(io->audio, game->battle.locked ? &battleship_sound_ping : &ui_sound_refuse);
}

static void aim_at_random(battleship_t *game, game_io_t *io)
{
    int cell;

    do {
        cell = (int)random_below(&io->random, SEA_CELLS);
    } while (cells_has(own_sighting(game)->shots, cell));
    ui_menu_control(&game->screens.menu, BATTLE_SEA)->value = (int16_t)cell;
    game->battle.has_cursor = true;
    lock_aim(game, io);
}

static void update_blasts(battleship_t *game)
{
    for (int player = 0; player < PLAYERS; player++) {
        battleship_blast_update(&game->battle.blasts[player]);
    }
}

/* The player may line up the next shot while shells are in the air. True if they fire. */
static bool steer(battleship_t *game, game_io_t *io, int chosen)
{
    const touch_t touch = io->input.touch;
    const bool touching = (touch.down || touch.ended) &&
                          rect_contains(battleship_battle_layout(io->board->screen)->enemy_sea,
                                        touch.start_x, touch.start_y);

    update_blasts(game);
    game->battle.has_cursor |= touching || game->screens.menu.show_focus;
    game->battle.locked &= game->battle.cursor == ui_menu_value(&game->screens.menu, BATTLE_SEA);
    if (chosen == BATTLE_SEA || (touching && touch.ended)) {
        lock_aim(game, io);
    } else if (chosen == BATTLE_RANDOM) {
        aim_at_random(game, io);
    } else if (chosen == UI_BACK) {
        game->battle.locked = false;
        ui_menu_focus(&game->screens.menu, BATTLE_SEA);
    }
    game->battle.cursor = ui_menu_value(&game->screens.menu, BATTLE_SEA);
    enable_buttons(game);
    return chosen == BATTLE_FIRE;
}

/* A player who takes their seat may come to either of these. */
static void enter_aiming_or_waiting(void *state, game_io_t *io)
{
    battleship_t *game = state;

    if (!game->battle.is_open) {
        open_battle(game, io);
    }
    enable_buttons(game);
}

static const ui_screen_t *update_aiming(void *state, game_io_t *io, int chosen)
{
    battleship_t *game = state;

    if (!steer(game, io, chosen)) {
        return NULL;
    }
    game->battle.target = ui_menu_value(&game->screens.menu, BATTLE_SEA);
    ui_menu_focus(&game->screens.menu, BATTLE_SEA);
    return &battleship_firing_screen;
}

static void enter_firing(void *state, game_io_t *io)
{
    battleship_t *game = state;

    enable_buttons(game);
    audio_stop(io->audio, &ui_sound_choose);
    audio_play(io->audio, &battleship_sound_fire);
}

static const ui_screen_t *update_firing(void *state, game_io_t *io, int chosen)
{
    battleship_t *game = state;

    steer(game, io, chosen);
    return (int)game->screens.ticks < SHELL_TICKS ? NULL : &battleship_landed_screen;
}

static void enter_landed(void *state, game_io_t *io)
{
    battleship_t *game = state;
    match_t *match = &game->progress.match;
    const int shooter = battleship_match_turn(match);

    battleship_play_outcome(io->audio, battleship_match_fire(match, game->battle.target).outcome);
    battleship_blast_start(&game->battle.blasts[shooter]);
    battleship_announce_shot(game, io, shooter);
    game->battle.locked &= cursor_is_on_open_water(game);
    /* Once a round spares the flash: after a power cut the computer just fires again. */
    if (shooter == game->viewer || battleship_match_winner(match) != NO_PLAYER) {
        battleship_flow_save(game, io);
    }
}

static const ui_screen_t *update_landed(void *state, game_io_t *io, int chosen)
{
    battleship_t *game = state;
    const match_t *match = &game->progress.match;
    const int shooter = other_player(battleship_match_turn(match));
    int ticks = shooter == game->viewer ? OWN_SHOT_TICKS : ENEMY_SHOT_TICKS;

    if (match->sightings[shooter].last_answer.outcome == SHOT_SUNK) {
        ticks = SINKING_TICKS;
    } else if (has_two_players(game)) {
        ticks = PASSING_TICKS;
    }
    steer(game, io, chosen);
    if ((int)game->screens.ticks < ticks) {
        return NULL;
    }
    if (battleship_match_winner(match) != NO_PLAYER) {
        return &battleship_waiting_screen;
    }
    if (has_two_players(game)) {
        return &battleship_cover_screen;
    }
    return shooter == COMPUTER_PLAYER ? &battleship_aiming_screen : &battleship_waiting_screen;
}

static const ui_screen_t *update_waiting(void *state, game_io_t *io, int chosen)
{
    battleship_t *game = state;

    steer(game, io, chosen);
    if (!battleship_flow_gun_is_ready(game)) {
        return NULL;
    }
    if (battleship_match_winner(&game->progress.match) != NO_PLAYER) {
        return &battleship_reveal_screen;
    }
    game->battle.target = game->gun.shot;
    return &battleship_firing_screen;
}

static void enter_reveal(void *state, game_io_t *io)
{
    battleship_t *game = state;
    const bool won = battleship_match_winner(&game->progress.match) == game->viewer;

    battleship_flow_finish(game, io);
    audio_play(io->audio, won ? &battleship_sound_victory : &battleship_sound_defeat);
    game->battle.has_cursor = false;
    ui_add_link(&game->screens.menu, "Results", battleship_battle_layout(io->board->screen)->fire,
                &battleship_result_screen)
        ->primary = true;
}

static const ui_screen_t *update_reveal(void *state, game_io_t *io, int chosen)
{
    (void)io, (void)chosen;
    update_blasts(state);
    return NULL;
}

#define BATTLE_PICTURE .draw = battleship_draw_battle, .draw_over = battleship_draw_action

const ui_screen_t battleship_aiming_screen = {
    .enter = enter_aiming_or_waiting, .update = update_aiming, BATTLE_PICTURE, .keeps_menu = true};
const ui_screen_t battleship_firing_screen = {
    .enter = enter_firing, .update = update_firing, BATTLE_PICTURE, .keeps_menu = true};
const ui_screen_t battleship_landed_screen = {
    .enter = enter_landed, .update = update_landed, BATTLE_PICTURE, .keeps_menu = true};
const ui_screen_t battleship_waiting_screen = {
    .enter = enter_aiming_or_waiting, .update = update_waiting, BATTLE_PICTURE, .keeps_menu = true};
const ui_screen_t battleship_reveal_screen = {
    .enter = enter_reveal, .update = update_reveal, BATTLE_PICTURE};
