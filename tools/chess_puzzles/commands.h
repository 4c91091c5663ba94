/* commands.h - the commands of chess-lab that make the puzzles, in the order of their use. */
#ifndef CHESS_PUZZLES_COMMANDS_H
#define CHESS_PUZZLES_COMMANDS_H

#include "tools/chess/lab.h"

extern const lab_command_t lab_puzzles_mine, lab_puzzles_choose, lab_puzzles_pack,
    lab_puzzles_verify, lab_puzzles_print;

#endif
