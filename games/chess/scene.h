/* scene.h - the game on the table: what happens to it, and which of its plies is on show. */
#ifndef CHESS_SCENE_H
#define CHESS_SCENE_H

#include "games/chess/table.h"

/* Sets out the last position of the player's game, or of another line of moves. */
void chess_scene_lay(chess_t *game, bool turned);
void chess_scene_lay_line(chess_t *game, const chess_match_t *line, bool turned);

/* A tick passes for the computer, the clocks and the picture. True when the result is due. */
bool chess_scene_tick(chess_t *game, game_io_t *io);
bool chess_scene_think(void *state, game_io_t *io);

/* Shows scene.line as it stood after `ply`, without a sound. */
void chess_scene_show(chess_t *game, int ply);
/* The same with a sound and words, and sliding if it is a ply or two from what is shown now. */
void chess_scene_step(chess_t *game, game_io_t *io, int ply);
/* Shows the position now. */
void chess_scene_return(chess_t *game);
/* Puts the other side at the bottom. */
void chess_scene_turn(chess_t *game);
void chess_scene_ask_computer(chess_t *game, game_io_t *io, chess_job_t job);
void chess_scene_give_hint(chess_t *game, game_io_t *io, chess_move_t move);

/* These change the player's game. */
void chess_scene_play(chess_t *game, game_io_t *io, chess_move_t move, bool slides);
void chess_scene_take_back(chess_t *game, game_io_t *io, int ply_count);
void chess_scene_end(chess_t *game, game_io_t *io, chess_ending_t ending, pgn_result_t result);

/* Whether the position on show has any move. */
bool chess_scene_can_go_on(const chess_t *game);
/* Whether the player is studying the game, and not playing it. */
bool chess_scene_is_studied(const chess_t *game);
/* Whether the evaluation is on show. */
bool chess_scene_shows_score(const chess_t *game);
/* The review, if it tells of the position on show; else NULL. */
const chess_review_t *chess_scene_review(const chess_t *game);

/* The game stands still, and both sides can be moved. */
static inline bool chess_scene_analyses(const chess_t *game)
{
    return game->scene.host == &chess_analysis_screen;
}

/* The moves on the table are not the game's. */
static inline bool chess_scene_tries(const chess_t *game)
{
    return game->scene.line != &game->match;
}

/* How many of the plies on the table are the game's; -1 if not even the first position is. */
static inline int chess_scene_played_plies(const chess_t *game)
{
    return chess_scene_tries(game) ? game->study.branch_ply : game->match.ply_count;
}

static inline bool chess_scene_looks_back(const chess_t *game)
{
    return game->scene.ply < game->scene.line->ply_count;
}

static inline bool chess_scene_awaits_player(const chess_t *game)
{
    return !chess_match_is_over(&game->match) && !chess_match_awaits_computer(&game->match) &&
           !chess_scene_looks_back(game) && game->computer.job != JOB_OFFER;
}

#endif
