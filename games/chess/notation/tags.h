/* tags.h - a game's tags: names and values in a fixed room. The result and the first position
 * belong to the game, and are not among them. */
#ifndef CHESS_TAGS_H
#define CHESS_TAGS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PGN_TAGS_BYTES = 1510,     /* for all names and values, and a terminator after each */
    PGN_OWN_TAGS_BYTES = 110,  /* of that, what a file's tags leave for those that we add */
    PGN_TAG_VALUE_BYTES = 510, /* of one value: the standard's 255 letters, even in Cyrillic */
    PGN_TAG_NAME_BYTES = 40,
    PGN_ROSTER_TAGS = 6,
};

typedef enum { PGN_UNFINISHED, PGN_WHITE_WON, PGN_BLACK_WON, PGN_DRAWN } pgn_result_t;

/* Zeroed, it is empty. */
typedef struct {
    pgn_result_t result;
    bool is_cut; /* something was past the limits */
    uint16_t size;
    char text[PGN_TAGS_BYTES]; /* a name, its value, the next name, ... */
} pgn_tags_t;

/* Event, Site, Date, Round, White and Black, which every exported game has, in this order. */
extern const char *const chess_roster_tags[PGN_ROSTER_TAGS];

bool chess_tags_is_roster(const char *name);

/* The value, or "" if there is none. The case of a name does not matter. */
const char *chess_tags_get(const pgn_tags_t *tags, const char *name);

/* Replaces any old value. `value` is UTF-8, and lies outside `tags`. Past the limits, a value is
 * cut or the tag is left out, those of the roster last. */
void chess_tags_set(pgn_tags_t *tags, const char *name, const char *value);
void chess_tags_set_own(pgn_tags_t *tags, const char *name, const char *value);
void chess_tags_remove(pgn_tags_t *tags, const char *name);

/* The name after `name`, the first after NULL, or NULL after the last. */
const char *chess_tags_next(const pgn_tags_t *tags, const char *name);
const char *chess_tags_value_of(const char *name);

/* For tags that were stored: whether `size` and `text` can be trusted. */
bool chess_tags_are_sound(const pgn_tags_t *tags);

/* "*", "1-0", "0-1" or "1/2-1/2". */
const char *chess_pgn_result_text(pgn_result_t result);

#endif
