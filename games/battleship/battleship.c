/* Battleship's table for the console, and what a pause does. */
#include "battleship_assets.h"
#include "games/battleship/screens/screens.h"

_Static_assert(sizeof(battleship_t) <= BOARD_ARENA_BYTES_MIN, "the state fits every board");

static void start(void *state, game_io_t *io, game_start_t how)
{
    battleship_t *game = state;

    game->next_opponent = GUN_NORMAL;
    battleship_flow_load_career(game, io);
    if (how == GAME_START_FRESH) {
        battleship_flow_count_saved_result(game, io);
    }
    ui_screens_show(&game->screens, game, io,
                    how == GAME_START_CONTINUE ? battleship_continue_game(game, io)
                                               : &battleship_title_screen);
}

static void update(void *state, game_io_t *io)
{
    ui_screens_update(&((battleship_t *)state)->screens, state, io);
}

static void draw(const void *state, gfx_t *gfx)
{
    ui_screens_draw(&((const battleship_t *)state)->screens, state, gfx);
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

    if (game->stage != STAGE_PLAYING) {
        return;
    }
    if (is_on(game, &battleship_firing_screen)) {
        ui_screens_show(&game->screens, game, io, &battleship_landed_screen);
    }
    const bool is_won = battleship_match_winner(match) != NO_PLAYER;

    if (is_won && !io->plays_as_1_0) {
        /* The player may never come back to see the last ship sink. */
        battleship_flow_finish(game, io);
    } else if (match->fleets_laid > 0) {
        battleship_flow_save(game, io);
    }
    /* Either player may be the one who picks the console up again. */
    if (has_two_players(game) && !is_won && !is_on(game, &battleship_cover_screen)) {
        ui_screens_show(&game->screens, game, io, &battleship_cover_screen);
    }
}

static void restart(void *state, game_io_t *io)
{
    battleship_t *game = state;

    ui_screens_show(&game->screens, game, io,
                    game->stage == STAGE_MENUS
                        ? &battleship_title_screen
                        : battleship_new_game(game, io, game->progress.opponent));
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
