/* epd.h - a line of EPD as a puzzle. After the position come operations, each a name, its operands
 * and a semicolon: bm Qg6 Rxh7; id "WAC.001"; */
#ifndef CHESS_EPD_H
#define CHESS_EPD_H

#include "games/chess/notation/reader.h"
#include "games/chess/puzzles/puzzle.h"

enum { EPD_NAME_BYTES = 24 };

/* Whether the record is a line with best moves, legal or not. */
bool chess_epd_is_puzzle(const chess_record_t *record);

/* Its `id`, or "". */
void chess_epd_name(const chess_record_t *record, char out[EPD_NAME_BYTES]);

/* Makes a puzzle of the reader's record, which any of its best moves solves. If it cannot, it
 * returns false, and reader->error says why. */
bool chess_epd_read(chess_reader_t *reader, chess_puzzle_t *puzzle);

#endif
