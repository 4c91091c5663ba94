#include "games/chess/notation/tags.h"

#include <string.h>

#include "kit/base/text.h"

const char *const chess_roster_tags[PGN_ROSTER_TAGS] = {"Event", "Site",  "Date",
                                                        "Round", "White", "Black"};

bool chess_tags_is_roster(const char *name)
{
    for (int i = 0; i < PGN_ROSTER_TAGS; i++) {
        if (text_equal(name, chess_roster_tags[i])) {
            return true;
        }
    }
    return false;
}

const char *chess_tags_value_of(const char *name)
{
    return name + strlen(name) + 1;
}

static size_t size_of(const char *name)
{
    return strlen(name) + 1 + strlen(chess_tags_value_of(name)) + 1;
}

const char *chess_tags_next(const pgn_tags_t *tags, const char *name)
{
    const char *next = name == NULL ? tags->text : name + size_of(name);

    return next < tags->text + tags->size ? next : NULL;
}

static const char *find(const pgn_tags_t *tags, const char *name)
{
    const char *at = chess_tags_next(tags, NULL);

    while (at != NULL && !text_equal(at, name)) {
        at = chess_tags_next(tags, at);
    }
    return at;
}

const char *chess_tags_get(const pgn_tags_t *tags, const char *name)
{
    const char *found = find(tags, name);

    return found != NULL ? chess_tags_value_of(found) : "";
}

void chess_tags_remove(pgn_tags_t *tags, const char *name)
{
    const char *found = find(tags, name);

    if (found != NULL) {
        const size_t at = (size_t)(found - tags->text), size = size_of(found);
        tags->size = (uint16_t)(tags->size - size);
        memmove(tags->text + at, found + size, tags->size - at);
    }
}

/* Returns false if only the roster is left. */
static bool remove_last_extra(pgn_tags_t *tags)
{
    const char *last = NULL;

    for (const char *at = NULL; (at = chess_tags_next(tags, at)) != NULL;) {
        last = chess_tags_is_roster(at) ? last : at;
    }
    if (last != NULL) {
        chess_tags_remove(tags, last);
    }
    return last != NULL;
}

static void set_within(pgn_tags_t *tags, size_t room, const char *name, const char *value)
{
    const size_t name_size = strlen(name) + 1;
    const size_t length = (size_t)text_whole_bytes(value, PGN_TAG_VALUE_BYTES);

    chess_tags_remove(tags, name);
    tags->is_cut |= value[length] != '\0';
    while (tags->size + name_size + length + 1 > room) {
        tags->is_cut = true;
        if (!chess_tags_is_roster(name) || !remove_last_extra(tags)) {
            return;
        }
    }
    char *out = tags->text + tags->size;
    memcpy(out, name, name_size);
    memcpy(out + name_size, value, length);
    out[name_size + length] = '\0';
    tags->size = (uint16_t)(tags->size + name_size + length + 1);
}

void chess_tags_set(pgn_tags_t *tags, const char *name, const char *value)
{
    set_within(tags, PGN_TAGS_BYTES - PGN_OWN_TAGS_BYTES, name, value);
}

void chess_tags_set_own(pgn_tags_t *tags, const char *name, const char *value)
{
    set_within(tags, PGN_TAGS_BYTES, name, value);
}

bool chess_tags_are_sound(const pgn_tags_t *tags)
{
    bool is_name = true;

    for (int i = 0; i < tags->size; i++) {
        const char letter = tags->text[i], small = (char)(letter | ('a' - 'A'));
        const bool is_first = i == 0 || tags->text[i - 1] == '\0';

        if (letter == '\0' && !(is_name && is_first)) {
            is_name = !is_name;
        } else if (is_name && (small < 'a' || small > 'z') && (letter < '0' || letter > '9') &&
                   letter != '_') {
            return false;
        }
    }
    return is_name && (tags->size == 0 || tags->text[tags->size - 1] == '\0');
}

const char *chess_pgn_result_text(pgn_result_t result)
{
    static const char *const texts[] = {
        [PGN_UNFINISHED] = "*",
        [PGN_WHITE_WON] = "1-0",
        [PGN_BLACK_WON] = "0-1",
        [PGN_DRAWN] = "1/2-1/2",
    };
    return texts[result];
}
