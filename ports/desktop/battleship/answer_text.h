/* answer_text.h - an answer as it is typed: "miss", "hit" or "sunk <ship>". */
#ifndef PORTS_DESKTOP_BATTLESHIP_ANSWER_TEXT_H
#define PORTS_DESKTOP_BATTLESHIP_ANSWER_TEXT_H

#include <stdio.h>

#include "games/battleship/rules/fleet.h"

typedef enum { LINE_ANSWER, LINE_BLANK, LINE_MALFORMED, LINE_NONE } line_kind_t;

/* Letter case, spacing and a byte order mark do not matter. LINE_NONE is the end of input. */
line_kind_t answer_read_line(FILE *file, answer_t *answer);

#endif
