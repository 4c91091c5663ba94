/* line.h - finds the one winning line of a puzzle, by asking our engine or Stockfish. */
#ifndef CHESS_PUZZLES_LINE_H
#define CHESS_PUZZLES_LINE_H

#include "games/chess/puzzles/puzzle.h"

enum { LINE_GAIN_PAWNS = 2 }; /* what a line must win, unless it mates */

typedef struct {
    chess_move_t move, reply; /* the reply may be CHESS_NO_MOVE */
    int score;
} line_opinion_t;

typedef struct {
    /* The best of `moves`, or of all the moves if `count` is 0. */
    line_opinion_t (*ask)(void *context, const chess_position_t *position,
                          const chess_move_t *moves, int count, int nodes);
    void *context;
    int best_nodes, rival_nodes;
    int win_cp;   /* the least that the player's move must score */
    int rival_cp; /* the most that any other may */
} line_judge_t;

/* Given puzzle->start and line[0], fills in the rest of the line. It ends in mate, or as soon as
 * material has been won. False if at some point no move wins, or more than one does. */
bool line_find(const line_judge_t *judge, chess_puzzle_t *puzzle);

/* A quick look, given the same: whether captures and so many checks win material or mate. */
bool line_can_be_forced(const chess_puzzle_t *puzzle, int checks);

/* The best move other than `move` that does not mate at once. Without one, the score is lost. */
line_opinion_t line_rival(const line_judge_t *judge, const chess_position_t *position,
                          chess_move_t move);

/* The position after the first `plies` of the line. */
chess_position_t line_position(const chess_puzzle_t *puzzle, int plies);
bool line_ends_in_mate(const chess_puzzle_t *puzzle);

/* A piece's worth in pawns; a king's is more than any other's. */
int line_worth(chess_piece_t piece);
/* The player's lead in pawns after `plies`. */
int line_lead(const chess_puzzle_t *puzzle, int plies);

#endif
