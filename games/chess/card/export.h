/* export.h - writes a game to the top folder of a card. Survey the folder first, in slices. */
#ifndef CHESS_EXPORT_H
#define CHESS_EXPORT_H

#include "games/chess/match/pgn.h"
#include "kit/storage/files.h"

#define EXPORT_GAME_TXT "GAME.TXT"

enum { EXPORT_NUMBER_MAX = 9999, EXPORT_NAME_BYTES = sizeof "GAME0001.PGN" };

typedef struct {
    const files_t *files;
    bool is_game_txt; /* or else PGN */
    enum { EXPORT_OPEN, EXPORT_SURVEY, EXPORT_CREATE, EXPORT_WRITE, EXPORT_COMMIT } stage;
    bool has_game_txt;
    uint8_t numbers_taken[EXPORT_NUMBER_MAX / 8 + 1]; /* a bit each */
    int number;
    files_entry_t next;
    chess_match_writer_t writer;
    char name[EXPORT_NAME_BYTES]; /* of the file */
} chess_export_t;

void chess_export_begin(chess_export_t *card, const files_t *files, bool is_game_txt);

/* Each does a slice, and gives FILES_BUSY while there is more. */
files_status_t chess_export_survey(chess_export_t *card);
/* PGN takes the first free name from GAME0001.PGN on. To cancel, stop calling. */
files_status_t chess_export_write(chess_export_t *card, const chess_match_t *match);

#endif
