/* folder.h - the folders and chess files of one folder, read in slices and kept in order. */
#ifndef CHESS_FOLDER_H
#define CHESS_FOLDER_H

#include "kit/storage/files.h"

#define CHESS_FILE_ENDINGS ".pgn .fen .epd .txt .json"

enum { FOLDER_ENTRIES_MAX = 4000 };

typedef struct {
    const char *name;
    uint32_t size;
    bool is_folder;
} chess_entry_t;

typedef struct {
    const files_t *files;
    const char *path;
    bool is_open;
    int count;
    bool is_cut_short; /* there was no room for the rest */
    uint8_t *pool;
    size_t pool_bytes, pool_used;
    uint32_t offsets[FOLDER_ENTRIES_MAX]; /* into the pool; folders first, then by name */
    files_entry_t next;
} chess_folder_t;

/* The names are kept in `pool`. `path` must last until the folder has been read. */
files_status_t chess_folder_open(chess_folder_t *folder, const files_t *files, const char *path,
                                 void *pool, size_t pool_bytes);

/* One slice: FILES_OK while there is more, then FILES_END or a failure. */
files_status_t chess_folder_step(chess_folder_t *folder);

chess_entry_t chess_folder_entry(const chess_folder_t *folder, int index);

#endif
