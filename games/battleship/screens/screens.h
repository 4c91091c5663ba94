/* screens.h - the screens that Battleship moves through, and the ways into a game:
 *
 *     TITLE - LEVELS - PLACING - AIMING - FIRING - LANDED - WAITING - REVEAL - RESULT
 *       |                          ^         ^       |        |
 *     STATISTICS                   |         '-------|--------'  the computer's turn
 *                                  '-----------------'
 *
 * With two players, COVER comes before each PLACING and AIMING. */
#ifndef GAMES_BATTLESHIP_SCREENS_SCREENS_H
#define GAMES_BATTLESHIP_SCREENS_SCREENS_H

#include "games/battleship/flow.h"

extern const ui_screen_t battleship_title_screen, battleship_levels_screen,
    battleship_statistics_screen, battleship_result_screen;
extern const ui_screen_t battleship_cover_screen;   /* the console changes hands */
extern const ui_screen_t battleship_placing_screen; /* a fleet is laid out */
extern const ui_screen_t battleship_aiming_screen;
extern const ui_screen_t battleship_firing_screen;  /* a shell is in the air */
extern const ui_screen_t battleship_landed_screen;  /* a pause, to see what it did */
extern const ui_screen_t battleship_waiting_screen; /* for the gun to finish thinking */
extern const ui_screen_t battleship_reveal_screen;

static inline bool is_on(const battleship_t *game, const ui_screen_t *screen)
{
    return game->screens.current == screen;
}

/* Each of these returns the screen to show. A new game asks first if a saved one would be lost. */
const ui_screen_t *battleship_new_game(battleship_t *game, game_io_t *io, int opponent);
const ui_screen_t *battleship_continue_game(battleship_t *game, game_io_t *io);
/* The cover, if the console must change hands; otherwise as below. */
const ui_screen_t *battleship_call_player(battleship_t *game);
/* Shows the viewer their ships, to lay out or to fight with. */
const ui_screen_t *battleship_take_seat(battleship_t *game);

#endif
