/* stockfish.h - Stockfish as the judge of puzzles. Each puzzle gets a fresh start and a fixed
 * number of nodes, so one version of Stockfish gives the same verdict on any machine. */
#ifndef CHESS_PUZZLES_STOCKFISH_H
#define CHESS_PUZZLES_STOCKFISH_H

#include "tools/chess/player.h"
#include "tools/chess_puzzles/line.h"

#define STOCKFISH_OPTIONS "Hash=16"
#define STOCKFISH_NODES "130000" /* for the rivals of one move */

enum { STOCKFISH_FAULT_BYTES = 80 };

typedef struct {
    int least_win_cp, best_rival_cp;
    char fault[STOCKFISH_FAULT_BYTES]; /* empty if the puzzle is sound */
} stockfish_verdict_t;

line_judge_t stockfish_judge(player_t *stockfish, int nodes, int win_cp, int rival_cp);

/* Whether each of the player's moves wins, any mate takes as long as the line says, and no other
 * move wins unless it mates at once. */
stockfish_verdict_t stockfish_verify(const line_judge_t *judge, const chess_puzzle_t *puzzle);

#endif
