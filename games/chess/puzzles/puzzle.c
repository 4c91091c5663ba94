#include "games/chess/puzzles/puzzle.h"

#include "games/chess/rules/moves.h"
#include "kit/base/text.h"

const char *const chess_topic_names[1 + THEMES] = {
    "Any",       "Back rank", "Discovery",  "Skewer",      "Fork",    "Pin",  "Lost guard",
    "Promotion", "Sacrifice", "Quiet move", "Loose piece", "Endgame", "Mate",
};

void chess_puzzle_position(const chess_puzzle_t *puzzle, int plies, chess_position_t *position)
{
    *position = puzzle->start;
    for (int ply = puzzle->line[0] == CHESS_NO_MOVE; ply < plies; ply++) {
        chess_play(position, puzzle->line[ply]);
    }
}

bool chess_puzzle_mates(const chess_position_t *position, chess_move_t move)
{
    chess_position_t after = *position;
    chess_move_t moves[CHESS_MAX_MOVES];

    chess_play(&after, move);
    return chess_in_check(&after) && chess_legal_moves(&after, moves) == 0;
}

bool chess_puzzle_answer(chess_puzzle_t *puzzle, int ply, chess_move_t move)
{
    chess_position_t position;

    chess_puzzle_position(puzzle, ply, &position);
    bool ends_it = chess_puzzle_mates(&position, move);
    for (int i = 0; i < PUZZLE_ANSWERS_MAX; i++) {
        ends_it |= puzzle->answers[i] == move;
    }
    if (ends_it) {
        puzzle->line[ply] = move;
        puzzle->ply_count = ply + 1;
    }
    return puzzle->line[ply] == move;
}

const char *chess_puzzle_goal(const chess_puzzle_t *puzzle, char out[PUZZLE_GOAL_BYTES])
{
    if (puzzle->themes >> THEME_MATE & 1) {
        return text_format(out, PUZZLE_GOAL_BYTES, "Mate in %d", puzzle->ply_count / 2);
    }
    return puzzle->rating > 0 ? "Win material" : "Best move?";
}

const char *chess_puzzle_motif(const chess_puzzle_t *puzzle)
{
    const int theme = __builtin_ctz(puzzle->themes | 1u << THEME_ENDGAME);

    return theme < THEME_ENDGAME ? chess_topic_names[1 + theme] : "This piece";
}
