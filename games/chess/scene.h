/* scene.h - the game on the playing screen: what happens to it, and how it looks. */
#ifndef CHESS_SCENE_H
#define CHESS_SCENE_H

#include "games/chess/table.h"

/* Sets out a game that has just been begun or loaded. */
void chess_scene_lay(chess_t *game, bool turned);

/* A tick passes for the computer, the clocks and the picture. True when the result is due. */
bool chess_scene_tick(chess_t *game, game_io_t *io);
bool chess_scene_think(void *state, game_io_t *io);

void chess_scene_play(chess_t *game, game_io_t *io, chess_move_t move, bool slides);
/* Shows the game as it stood after `ply`, a ply or two from what is shown now. */
void chess_scene_step(chess_t *game, game_io_t *io, int ply);
/* Shows the position now. */
void chess_scene_return(chess_t *game);
/* Puts the other side at the bottom. */
void chess_scene_turn(chess_t *game);
void chess_scene_take_back(chess_t *game, game_io_t *io, int ply_count);
void chess_scene_end(chess_t *game, game_io_t *io, chess_ending_t ending, pgn_result_t result);
void chess_scene_ask_computer(chess_t *game, game_io_t *io, chess_job_t job);

void chess_scene_draw(const void *state, gfx_t *gfx);

static inline bool chess_scene_looks_back(const chess_t *game)
{
    return game->scene.ply < game->match.ply_count;
}

static inline bool chess_scene_awaits_player(const chess_t *game)
{
    return !chess_match_is_over(&game->match) && !chess_match_awaits_computer(&game->match) &&
           !chess_scene_looks_back(game) && game->computer.job != JOB_OFFER;
}

#endif
