/* pgn_tag.h - a PGN tag as people write it, and what it says of its game. Private to the reader. */
#ifndef CHESS_PGN_TAG_H
#define CHESS_PGN_TAG_H

#include "games/chess/notation/reader.h"

/* The first six are in the order of chess_roster_tags. */
typedef enum {
    PGN_TAG_EVENT,
    PGN_TAG_SITE,
    PGN_TAG_DATE,
    PGN_TAG_ROUND,
    PGN_TAG_WHITE,
    PGN_TAG_BLACK,
    PGN_TAG_RESULT,
    PGN_TAG_FEN,
    PGN_TAG_SETUP,
    PGN_TAG_VARIANT,
    PGN_TAG_OTHER,
    PGN_TAG_NONE, /* the brackets hold something else */
} pgn_tag_t;

/* In all, `text` is what stands between the brackets. */
pgn_tag_t chess_pgn_tag_identify(const char *text);

/* Whether it is a name and a value in plain quotes, as programs write it. */
bool chess_pgn_tag_is_exact(const char *text);

/* Puts the tag in the reader's record, or fails the game. It changes `text`. */
void chess_pgn_tag_apply(chess_reader_t *reader, pgn_tag_t tag, char *text);

#endif
