#include "games/battleship/screens/words.h"

#include "kit/base/text.h"

const char *battleship_say_player(int player)
{
    return player == 0 ? "Player 1" : "Player 2";
}

char *battleship_say_last_shot(const sighting_t *sighting, char out[WORDS_BYTES])
{
    const answer_t answer = sighting->last_answer;
    char cell[CELL_NAME_BYTES];

    battleship_cell_name(sighting->last_cell, cell);
    if (cells_empty(sighting->shots)) {
        out[0] = '\0';
        return out;
    }
    if (answer.outcome == SHOT_SUNK) {
        return text_format(out, WORDS_BYTES, "%s: %s sunk", cell,
                           battleship_ship_name(answer.sunk_ship));
    }
    return text_format(out, WORDS_BYTES, "%s: %s", cell,
                       answer.outcome == SHOT_HIT ? "hit" : "miss");
}

char *battleship_say_accuracy(uint32_t hits, uint32_t shots, char out[WORDS_BYTES])
{
    if (shots == 0) {
        return text_format(out, WORDS_BYTES, "-");
    }
    return text_format(out, WORDS_BYTES, "%d%%", (int)(((uint64_t)hits * 100 + shots / 2) / shots));
}

char *battleship_say_best(int shots, char out[WORDS_BYTES])
{
    return shots == 0 ? text_format(out, WORDS_BYTES, "-")
                      : text_format(out, WORDS_BYTES, "%d shots", shots);
}
