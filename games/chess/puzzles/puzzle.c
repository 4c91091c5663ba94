#include "games/chess/puzzles/puzzle.h"

#include "games/chess/rules/moves.h"

const char *const chess_theme_names[THEMES] = {
    "Back rank", "Discovery", "Skewer",     "Fork",        "Pin",     "Lost guard",
    "Promotion", "Sacrifice", "Quiet move", "Loose piece", "Endgame", "Mate",
};

bool chess_puzzle_mates(const chess_position_t *position, chess_move_t move)
{
    chess_position_t after = *position;
    chess_move_t moves[CHESS_MAX_MOVES];

    chess_play(&after, move);
    return chess_in_check(&after) && chess_legal_moves(&after, moves) == 0;
}
