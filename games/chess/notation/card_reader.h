/* card_reader.h - reads a chess file from a files_t, one slice of `think` at a time:
 *
 *     chess_read_t event;
 *     while ((event = chess_card_reader_step(&file)) == CHESS_READ_GAME) {
 *         add_to_list(file.reader.record.place, &file.reader.record.tags);
 *     }
 *
 * To cancel, stop calling. Progress is `reader.offset` of `size`. */
#ifndef CHESS_CARD_READER_H
#define CHESS_CARD_READER_H

#include "games/chess/notation/reader.h"
#include "kit/storage/files.h"

enum { CHESS_CARD_PIECE_BYTES = 4096 };

typedef struct {
    chess_reader_t reader;
    uint32_t size;         /* of the file */
    files_status_t status; /* if not FILES_OK, the cause of the CHESS_READ_ERROR */
    const files_t *files;
    const char *path;
    bool is_open; /* a long file takes many slices to open */
    uint32_t piece_offset;
    uint32_t piece_size;
    uint32_t slice_bytes;
    uint8_t piece[CHESS_CARD_PIECE_BYTES];
} chess_card_reader_t;

/* `path` must last as long as the reading. */
files_status_t chess_card_reader_open(chess_card_reader_t *file, const files_t *files,
                                      const char *path, chess_read_mode_t mode,
                                      chess_file_place_t place);

/* CHESS_READ_MORE ends a slice's work. After a card's error, the next step is CHESS_READ_END. */
chess_read_t chess_card_reader_step(chess_card_reader_t *file);

#endif
