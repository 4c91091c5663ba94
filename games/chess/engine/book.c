#include "games/chess/engine/book.h"

#include <string.h>

#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"
#include "kit/base/random.h"
#include "kit/base/text.h"

static const book_entry_t entries[] = {
#include "games/chess/engine/book_entries.inc"
};

static const uint32_t named_keys[] = {
#define NAMED(key, name) key,
#include "games/chess/engine/book_names.inc"
#undef NAMED
};

/* One after another. A name that begins with a comma continues the last one that does not. */
static const char names[] =
#define NAMED(key, name) name "\0"
#include "games/chess/engine/book_names.inc"
#undef NAMED
    ;

void chess_book_name(const chess_position_t *start, const chess_move_t *moves, int ply_count,
                     char out[BOOK_NAME_BYTES])
{
    chess_position_t position = *start;
    const char *family = "", *name = "", *next = names;
    int found = -1;

    for (int ply = 0; ply < int_min(ply_count, BOOK_NAMED_PLIES); ply++) {
        chess_play(&position, moves[ply]);
        for (int i = 0; i < COUNT_OF(named_keys); i++) {
            found = named_keys[i] == (uint32_t)position.key ? i : found;
        }
    }
    for (int i = 0; i <= found; i++, next += strlen(next) + 1) {
        family = *next == ',' ? family : next;
        name = *next == ',' ? next : "";
    }
    text_format(out, BOOK_NAME_BYTES, "%s%s", family, name);
}

chess_move_t chess_book_move(const chess_position_t *position, uint32_t seed)
{
    random_t random = random_seeded(position->key ^ seed);
    chess_move_t chosen = CHESS_NO_MOVE;
    uint32_t lines_seen = 0;

    for (int i = 0; i < COUNT_OF(entries); i++) {
        const book_entry_t *entry = &entries[i];
        if (entry->key == (uint32_t)position->key && chess_is_legal(position, entry->move)) {
            lines_seen += entry->lines;
            if (random_below(&random, lines_seen) < entry->lines) {
                chosen = entry->move;
            }
        }
    }
    return chosen;
}
