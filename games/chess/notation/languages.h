/* languages.h - a game's moves in whichever language names its pieces. One letter means different
 * pieces in different languages, so the game is played in all of them at once, and each drops out
 * at the first move that is not legal in it. Private to the reader. */
#ifndef CHESS_LANGUAGES_H
#define CHESS_LANGUAGES_H

#include "games/chess/notation/record.h"
#include "games/chess/notation/san.h"

enum { CHESS_LANGUAGES = 11, CHESS_OTHER_MOVES_MAX = 32 };

/* A ply at which one language does not read the move that the record holds. */
typedef struct {
    uint16_t ply;
    uint16_t language;
    chess_move_t move;
} chess_other_move_t;

typedef struct {
    unsigned alive;         /* a bit for each language */
    bool has_other_letter;  /* one that English lacks */
    bool has_small_pieces;  /* as in "nf3" */
    bool has_capital_pawns; /* as in "E4" */
    int other_count;
    chess_other_move_t others[CHESS_OTHER_MOVES_MAX];
    chess_position_t positions[CHESS_LANGUAGES];
} chess_languages_t;

typedef enum {
    CHESS_READING_SURE,
    CHESS_READING_NONE,    /* the last fault that chess_languages_play() gave stands */
    CHESS_READING_SEVERAL, /* the languages that are left do not agree */
} chess_reading_t;

/* Call before the first move. */
void chess_languages_begin(chess_languages_t *languages, const chess_position_t *start);

/* Adds a move to the record, which must have room, unless no language is left. Returns a fault if
 * this move would be the reason to refuse the game; another language may yet make it good. */
chess_san_error_t chess_languages_play(chess_languages_t *languages, chess_record_t *record,
                                       const char *text, bool is_figurine);

/* Gives the record the moves of the language that the game is in. */
chess_reading_t chess_languages_settle(chess_languages_t *languages, chess_record_t *record);

/* Whether `text` could name a move in some position and language. A bare "ed" does not count. */
bool chess_looks_like_move(const char *text);

#endif
