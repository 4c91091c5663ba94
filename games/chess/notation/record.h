/* record.h - a game as a file holds it: who played, the first position, and the moves. */
#ifndef CHESS_RECORD_H
#define CHESS_RECORD_H

#include "games/chess/notation/tags.h"
#include "games/chess/rules/position.h"

enum { CHESS_RECORD_PLIES_MAX = 1200, CHESS_RECORD_LINE_BYTES = 640 };

/* Where a game starts in its file. Lines count from 1. */
typedef struct {
    uint32_t offset;
    uint32_t line : 30;
    uint32_t encoding : 2; /* the reader's own note */
} chess_file_place_t;

#define CHESS_FILE_START ((chess_file_place_t){.offset = 0, .line = 1})

/* Every move is legal. A game in which a side passes starts after the last pass. */
typedef struct {
    chess_file_place_t place;
    pgn_tags_t tags;
    chess_position_t start;
    chess_position_t end; /* after the last move */
    int move_count;
    chess_move_t moves[CHESS_RECORD_PLIES_MAX];
    int operations_at; /* where the FEN ends in `fen_line`; 0 unless the game is such a line */
    char fen_line[CHESS_RECORD_LINE_BYTES];
} chess_record_t;

#endif
