/* study.h - trying moves, and going through a review's marks. Moves are tried in a copy of the
 * game, in game->offered, so neither the game nor its stored form is touched. */
#ifndef CHESS_STUDY_H
#define CHESS_STUDY_H

#include "games/chess/state.h"

/* Returns the analysis screen, for the position on the table. */
const ui_screen_t *chess_study_open(chess_t *game, const ui_screen_t *back);

/* Plays a move from the position on show. From the playing screen, it opens the analysis. */
chess_on_move_t chess_study_try;
/* Undoes the tried move that led to the position on show. */
void chess_study_take_back(chess_t *game, game_io_t *io);
/* Drops any moves that were tried, and shows the game where they left it. */
void chess_study_return(chess_t *game, game_io_t *io);

/* The rest needs a review. */

/* Shows any ply of the game. */
void chess_study_go_to(chess_t *game, game_io_t *io, int ply);
/* The next marked move one `way` or the other, going round at the ends. False if there is none. */
bool chess_study_go_to_mark(chess_t *game, game_io_t *io, int way);
/* Goes back before the marked move, and has the player's next one judged. */
void chess_study_retry(chess_t *game, game_io_t *io);
/* Call each tick: it keeps study.note and the arrow up to date, and speaks them. */
void chess_study_follow(chess_t *game, game_io_t *io);
bool chess_study_think(void *state, game_io_t *io);

/* Such as "Blunder: loses a knight". Returns `out`, or NULL if the note has nothing to say. */
const char *chess_study_words(const chess_t *game, char out[CHESS_WORDS_BYTES]);

static inline bool chess_study_shows_review(const chess_t *game)
{
    return game->scene.host == &chess_analysis_screen && game->study.back == &chess_review_screen;
}

#endif
