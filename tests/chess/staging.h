/* staging.h - chess games set up for tests, alone or on a console. */
#ifndef TESTS_CHESS_STAGING_H
#define TESTS_CHESS_STAGING_H

#include "games/chess/state.h"
#include "tests/support/rig.h"

#define TWO_PLAYERS ((chess_terms_t){.computer = MATCH_NOBODY, .level = 3})
#define AGAINST(colour, its_level) ((chess_terms_t){.computer = (colour), .level = (its_level)})

/* Begins at `fen`, and plays moves in SAN with spaces between them. The next call reuses it. */
chess_match_t *staged(chess_terms_t terms, const char *fen, const char *moves);
void staged_play(chess_match_t *match, const char *moves);
/* Plays on to `ply_count` plies without ending, unless that is the limit. */
void staged_lengthen(chess_match_t *match, int ply_count);
/* A legal move after which the game can go on for long. */
chess_move_t staged_idle_move(const chess_match_t *match);

/* A console on which the game has been continued from the launcher. */
rig_t *stage(const board_t *board, const chess_match_t *match);
/* The same, on a console that is on already. */
void stage_on(rig_t *rig, const chess_match_t *match);
/* Cuts the power, and wakes in the launcher. */
void stage_power_cycle(rig_t *rig);

chess_t *stage_game(rig_t *rig);
saves_t stage_saves(rig_t *rig);
/* The position now. The next call reuses it. */
const char *stage_fen(rig_t *rig);
/* Chooses pairs of squares: "e2e4 e7e5". */
void stage_move(rig_t *rig, const char *moves);

#endif
