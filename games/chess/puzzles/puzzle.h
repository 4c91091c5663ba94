/* puzzle.h - one puzzle: a position, the mistake that is made in it, and the line that wins. */
#ifndef CHESS_PUZZLE_H
#define CHESS_PUZZLE_H

#include "games/chess/rules/position.h"

enum { PUZZLE_MOVES_MAX = 5, PUZZLE_PLIES_MAX = 2 * PUZZLE_MOVES_MAX };

/* The most telling come first. tools/chess_puzzles/themes.c defines each. */
typedef enum {
    THEME_BACK_RANK,
    THEME_DISCOVERY,
    THEME_SKEWER,
    THEME_FORK,
    THEME_PIN,
    THEME_LOST_GUARD,
    THEME_PROMOTION,
    THEME_SACRIFICE,
    THEME_QUIET_MOVE,
    THEME_LOOSE_PIECE,
    THEME_ENDGAME,
    THEME_MATE,
    THEMES
} chess_theme_t;

typedef struct {
    chess_position_t start;
    /* The opponent's mistake, and then the player's moves with a reply between each two. */
    chess_move_t line[PUZZLE_PLIES_MAX];
    int ply_count;
    int rating;
    unsigned themes; /* a bit for each */
} chess_puzzle_t;

extern const char *const chess_theme_names[THEMES];

/* Whether a legal move gives mate. Any that does solves a puzzle. */
bool chess_puzzle_mates(const chess_position_t *position, chess_move_t move);

#endif
