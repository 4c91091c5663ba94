/* record.h - a game as a file holds it: who played, the first position, and the moves. */
#ifndef CHESS_RECORD_H
#define CHESS_RECORD_H

#include "games/chess/rules/position.h"

enum { CHESS_RECORD_PLIES_MAX = 1200, PGN_TAG_BYTES = 48 };

typedef enum { PGN_UNFINISHED, PGN_WHITE_WON, PGN_BLACK_WON, PGN_DRAWN } pgn_result_t;

/* Valid UTF-8 without control characters, cut to fit; empty if unknown. */
typedef struct {
    char event[PGN_TAG_BYTES];
    char site[PGN_TAG_BYTES];
    char date[PGN_TAG_BYTES];
    char round[PGN_TAG_BYTES];
    char white[PGN_TAG_BYTES];
    char black[PGN_TAG_BYTES];
    pgn_result_t result;
} pgn_tags_t;

/* Where a game starts in its file. Lines count from 1. */
typedef struct {
    uint32_t offset;
    uint32_t line;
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
} chess_record_t;

/* "*", "1-0", "0-1" or "1/2-1/2". */
const char *chess_pgn_result_text(pgn_result_t result);

#endif
