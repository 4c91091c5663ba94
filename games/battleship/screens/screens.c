#include "games/battleship/screens/screens.h"

const ui_screen_t *battleship_take_seat(battleship_t *game)
{
    const match_t *match = &game->progress.match;

    if (match->fleets_laid < PLAYERS) {
        return &battleship_placing_screen;
    }
    game->battle = (battle_t){0};
    return battleship_match_winner(match) == NO_PLAYER &&
                   battleship_match_turn(match) == game->viewer
               ? &battleship_aiming_screen
               : &battleship_waiting_screen;
}

const ui_screen_t *battleship_call_player(battleship_t *game)
{
    return has_two_players(game) && battleship_match_winner(&game->progress.match) == NO_PLAYER
               ? &battleship_cover_screen
               : battleship_take_seat(game);
}

static const ui_screen_t *begin(void *state, game_io_t *io)
{
    battleship_flow_begin(state, io);
    return battleship_call_player(state);
}

const ui_screen_t *battleship_new_game(battleship_t *game, game_io_t *io, int opponent)
{
    game->next_opponent = opponent;
    if (!saves_exists(&io->saves, GAME_KEY_PROGRESS)) {
        return begin(game, io);
    }
    return ui_ask(&game->screens, io, "Start again?", "The game in progress will be lost.",
                  "New game", begin, "Cancel", NULL);
}

const ui_screen_t *battleship_continue_game(battleship_t *game, game_io_t *io)
{
    return battleship_flow_resume(game, io) ? battleship_call_player(game)
                                            : &battleship_title_screen;
}
