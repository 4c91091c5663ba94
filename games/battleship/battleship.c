/* Battleship's table for the console, and the machine that runs its phases. */
#include "battleship_assets.h"
#include "games/battleship/flow.h"

_Static_assert(sizeof(battleship_t) <= BOARD_ARENA_BYTES_MIN, "the state fits every board");

static const phase_handlers_t *const phases[PHASES] = {
    [PHASE_TITLE] = &battleship_title_phase,           [PHASE_LEVELS] = &battleship_levels_phase,
    [PHASE_STATISTICS] = &battleship_statistics_phase, [PHASE_COVER] = &battleship_cover_phase,
    [PHASE_PLACING] = &battleship_placing_phase,       [PHASE_AIMING] = &battleship_aiming_phase,
    [PHASE_FIRING] = &battleship_firing_phase,         [PHASE_LANDED] = &battleship_landed_phase,
    [PHASE_WAITING] = &battleship_waiting_phase,       [PHASE_REVEAL] = &battleship_reveal_phase,
    [PHASE_RESULT] = &battleship_result_phase,
};

static void go(battleship_t *game, game_io_t *io, phase_t phase)
{
    if (phase == PHASE_SAME) {
        return;
    }
    game->phase = phase;
    game->phase_ticks = 0;
    if (phases[phase]->enter) {
        phases[phase]->enter(game, io);
    }
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    battleship_t *game = state;

    game->next_opponent = GUN_NORMAL;
    battleship_flow_load_career(game, io);
    go(game, io, how == GAME_START_CONTINUE ? battleship_flow_resume(game, io) : PHASE_TITLE);
}

static void update(void *state, game_io_t *io)
{
    battleship_t *game = state;

    ui_toast_update(&game->toast);
    if (!game->dialog.is_open) {
        game->phase_ticks += game->phase_ticks < INT16_MAX;
        go(game, io, phases[game->phase]->update(game, io));
    } else if (ui_dialog_update(&game->dialog, io) == UI_YES) {
        go(game, io, game->on_yes(game, io));
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const battleship_t *game = state;

    phases[game->phase]->draw(game, gfx);
    ui_toast_draw(&game->toast, gfx, gfx_screen(gfx));
    ui_dialog_draw(&game->dialog, gfx);
}

static bool think(void *state, game_io_t *io)
{
    (void)io;
    return battleship_flow_think(state);
}

static void suspend(void *state, game_io_t *io)
{
    battleship_t *game = state;
    const match_t *match = &game->progress.match;

    if (game->phase < PHASE_COVER || game->phase >= PHASE_REVEAL) {
        return;
    }
    if (game->phase == PHASE_FIRING) {
        go(game, io, PHASE_LANDED);
    }
    if (match->fleets_laid > 0) {
        battleship_flow_save(game, io);
    }
    /* Either player may be the one who picks the console up again. */
    if (has_two_players(game) && battleship_match_winner(match) == NO_PLAYER &&
        game->phase != PHASE_COVER) {
        go(game, io, PHASE_COVER);
    }
}

static void restart(void *state, game_io_t *io)
{
    battleship_t *game = state;

    game->dialog.is_open = false;
    go(game, io,
       game->phase < PHASE_COVER ? PHASE_TITLE
                                 : battleship_flow_new_game(game, io, game->progress.opponent));
}

#define RULES_HELP                                                                                 \
    "Hide five ships, then take turns to fire. Sink the other fleet first to win. Ships may "      \
    "touch.\n"
#define LEVELS_HELP "On Hard, the computer learns where you like to hide your ships."

const game_t battleship_game = {
    .id = "battleship",
    .title = "Battleship",
    .tagline = "Find the hidden fleet",
    .icon = &battleship_icon,
    .color = COLOR(0x1E88C8),
    .stick_help = RULES_HELP "Placing: A lifts or drops a ship. B turns it.\n"
                             "Firing: A takes aim, and A again fires.\n" LEVELS_HELP,
    .touch_help = RULES_HELP "Placing: drag a ship to move it. Tap it to turn it.\n"
                             "Firing: touch a cell to aim, then tap Fire.\n" LEVELS_HELP,
    .state_bytes = sizeof(battleship_t),
    .start = start,
    .update = update,
    .draw = draw,
    .think = think,
    .suspend = suspend,
    .restart = restart,
};
