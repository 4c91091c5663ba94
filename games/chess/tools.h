/* tools.h - the buttons and the list of moves beside a game, in play and in analysis. */
#ifndef CHESS_TOOLS_H
#define CHESS_TOOLS_H

#include "games/chess/state.h"

/* These two take the place of chess_table_open and chess_table_update. The update works the tools
 * that only change what is on show, and returns any other that can be used, TABLE_BOARD, UI_BACK or
 * UI_NOTHING. */
void chess_tools_open(chess_t *game, game_io_t *io);
int chess_tools_update(chess_t *game, game_io_t *io);

/* Call at the end of each tick: tools come and go with what is on show. */
void chess_tools_refresh(chess_t *game);

/* Whether the tool is there now. */
bool chess_tools_have(const chess_t *game, chess_tool_t tool);

/* How many plies stay: those before the player's last move. Negative if there is none. */
int chess_plies_after_take_back(const chess_match_t *match);

#endif
