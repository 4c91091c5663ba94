#include "games/chess/engine/book.h"

#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"
#include "kit/base/random.h"

static const book_entry_t entries[] = {
#include "games/chess/engine/book_entries.inc"
};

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
