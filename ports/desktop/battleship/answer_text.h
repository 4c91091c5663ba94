/* answer_text.h - an answer as it is typed: "miss", "hit" or "sunk <ship>". */
#ifndef PORTS_DESKTOP_BATTLESHIP_ANSWER_TEXT_H
#define PORTS_DESKTOP_BATTLESHIP_ANSWER_TEXT_H

#include "games/battleship/rules/fleet.h"

typedef enum { LINE_ANSWER, LINE_BLANK, LINE_MALFORMED } line_kind_t;

/* Letter case, spacing and a byte order mark do not matter. Cuts `line` into words. */
line_kind_t answer_from_text(char *line, answer_t *answer);

#endif
