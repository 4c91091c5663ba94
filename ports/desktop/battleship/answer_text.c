#include "ports/desktop/battleship/answer_text.h"

#include <string.h>

#include "kit/base/text.h"

enum { LINE_BYTES_MAX = 256 };

static line_kind_t answer_from_text(char *line, answer_t *answer)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    static const char spaces[] = " \t\r\n";
    char *rest;

    if (strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0) {
        line += strlen(byte_order_mark);
    }
    const char *verb = strtok_r(line, spaces, &rest);

    if (!verb) {
        return LINE_BLANK;
    }
    const char *name = strtok_r(NULL, spaces, &rest);

    if (!name) {
        const bool hit = text_equal(verb, "hit");

        *answer = (answer_t){hit ? SHOT_HIT : SHOT_MISS, NO_SHIP};
        return hit || text_equal(verb, "miss") ? LINE_ANSWER : LINE_MALFORMED;
    }
    if (text_equal(verb, "sunk") && !strtok_r(NULL, spaces, &rest)) {
        for (int ship = 0; ship < SHIPS; ship++) {
            if (text_equal(name, battleship_ship_name(ship))) {
                *answer = (answer_t){SHOT_SUNK, ship};
                return LINE_ANSWER;
            }
        }
    }
    return LINE_MALFORMED;
}

line_kind_t answer_read_line(FILE *file, answer_t *answer)
{
    char line[LINE_BYTES_MAX + 1] = {0};
    size_t length = 0;
    int byte;

    while ((byte = getc(file)) != EOF && byte != '\n') {
        if (byte == '\0' || length == LINE_BYTES_MAX) {
            return LINE_MALFORMED;
        }
        line[length++] = (char)byte;
    }
    return byte == EOF && length == 0 ? LINE_NONE : answer_from_text(line, answer);
}
