/* pgn_tag.h - the name and value of a PGN tag, as people write them. Private to the reader. */
#ifndef CHESS_PGN_TAG_H
#define CHESS_PGN_TAG_H

#include "games/chess/notation/record.h"

/* In the order of pgn_tags_t. */
typedef enum {
    PGN_TAG_EVENT,
    PGN_TAG_SITE,
    PGN_TAG_DATE,
    PGN_TAG_ROUND,
    PGN_TAG_WHITE,
    PGN_TAG_BLACK,
    PGN_TAG_RESULT,
    PGN_TAG_FEN,
    PGN_TAG_VARIANT,
    PGN_TAG_OTHER,
    PGN_TAG_NONE, /* the brackets hold something else */
} pgn_tag_t;

/* In both, `text` is what stands between the brackets. */
pgn_tag_t chess_pgn_tag_identify(const char *text);

/* Removes the quotes and escapes, in place. */
char *chess_pgn_tag_value(char *text);

/* Keeps the value of a tag before PGN_TAG_RESULT. Bytes that are not UTF-8 are taken as Latin-1. */
void chess_pgn_tag_store(pgn_tags_t *tags, pgn_tag_t tag, const char *value);

#endif
