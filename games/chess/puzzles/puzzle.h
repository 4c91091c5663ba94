/* puzzle.h - one puzzle: a position, the mistake that is made in it, and the line that wins. */
#ifndef CHESS_PUZZLE_H
#define CHESS_PUZZLE_H

#include "games/chess/rules/position.h"

enum { PUZZLE_MOVES_MAX = 5, PUZZLE_PLIES_MAX = 2 * PUZZLE_MOVES_MAX };
enum { PUZZLE_ANSWERS_MAX = 32, PUZZLE_GOAL_BYTES = sizeof "Mate in 5" };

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

/* A puzzle from a file has no mistake, no rating and no themes, but may have several answers. */
typedef struct {
    chess_position_t start;
    /* The opponent's mistake, and then the player's moves with a reply between each two. */
    chess_move_t line[PUZZLE_PLIES_MAX];
    int ply_count;
    int rating;
    unsigned themes; /* a bit for each */
    chess_move_t answers[PUZZLE_ANSWERS_MAX];
} chess_puzzle_t;

/* "Any", and then the name of each theme. */
extern const char *const chess_topic_names[1 + THEMES];

static inline chess_colour_t chess_puzzle_player(const chess_puzzle_t *puzzle)
{
    return (chess_colour_t)(puzzle->start.side ^ (puzzle->line[0] != CHESS_NO_MOVE));
}

/* After the first `plies` of the line. */
void chess_puzzle_position(const chess_puzzle_t *puzzle, int plies, chess_position_t *position);

/* Whether a legal move gives mate. */
bool chess_puzzle_mates(const chess_position_t *position, chess_move_t move);

/* Whether a legal move is right at `ply`. Any mate is, and the line then ends with it. */
bool chess_puzzle_answer(chess_puzzle_t *puzzle, int ply, chess_move_t move);

/* Such as "Mate in 2". Returns `out`, or a constant. */
const char *chess_puzzle_goal(const chess_puzzle_t *puzzle, char out[PUZZLE_GOAL_BYTES]);
/* The theme that makes the best hint. */
const char *chess_puzzle_motif(const chess_puzzle_t *puzzle);

#endif
