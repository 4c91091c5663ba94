/* export.h - writes a game to the top folder of a card. Survey the folder first, in slices. */
#ifndef CHESS_EXPORT_H
#define CHESS_EXPORT_H

#include "games/chess/match/match.h"
#include "kit/storage/files.h"

#define EXPORT_GAME_TXT "GAME.TXT"

enum { EXPORT_NUMBER_MAX = 9999, EXPORT_NAME_BYTES = sizeof "GAME0001.PGN" };

typedef struct {
    const files_t *files;
    bool has_game_txt;
    uint8_t numbers_taken[EXPORT_NUMBER_MAX / 8 + 1]; /* a bit each */
    files_entry_t next;
    char name[EXPORT_NAME_BYTES]; /* of the file last written */
} chess_export_t;

files_status_t chess_export_open(chess_export_t *card, const files_t *files);
/* One slice: FILES_OK while there is more, then FILES_END or a failure. */
files_status_t chess_export_survey(chess_export_t *card);

/* Takes the first free name from GAME0001.PGN on. With none left, the card counts as full. */
files_status_t chess_export_pgn(chess_export_t *card, const chess_match_t *match);
files_status_t chess_export_game_txt(chess_export_t *card, const chess_match_t *match);

#endif
