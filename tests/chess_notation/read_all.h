/* read_all.h - runs the reader over a file in memory, for the tests and fuzz targets. */
#ifndef TESTS_CHESS_NOTATION_READ_ALL_H
#define TESTS_CHESS_NOTATION_READ_ALL_H

#include "games/chess/notation/reader.h"

/* The next game, error or end, with the file fed `piece_bytes` at a time. */
chess_read_t read_next(chess_reader_t *reader, const void *file, size_t size, size_t piece_bytes);

/* A line for each game: its last FEN, or "line: cause". Asserts on the way that the size of the
 * pieces changes nothing, that the index finds the same games, that each can be read from its
 * place, and that each survives being written and read again. */
const char *read_all(const void *file, size_t size);

void write_all(const text_sink_t *sink, const chess_record_t *record);

#endif
