/* levels.h - how the levels below full strength fall short, in the ways that people do: they look
 * less far, misjudge positions, and overlook moves that are hard to see. None plays at random. */
#ifndef CHESS_LEVELS_H
#define CHESS_LEVELS_H

#include "games/chess/rules/position.h"

typedef struct {
    uint32_t nodes;         /* 0: no limit */
    uint8_t depth;          /* 0: no limit */
    uint8_t oversight;      /* chance in 256 of missing an easy move; hard ones are missed more */
    uint8_t carelessness;   /* what that chance grows by when it is winning */
    uint16_t misjudging_cp; /* the most that a position is misjudged by */
} level_t;

/* `number` is 1 to 10. */
level_t chess_level_numbered(int number);

/* Beginners grow careless when they are winning, which gives the other side a way back. */
level_t chess_level_when_ahead(level_t level, int lead_cp);

/* Both depend on `seed` and not on the order of calls, so that one search is consistently wrong. */
int chess_level_misjudgement(const level_t *level, uint32_t seed, const chess_position_t *position);
bool chess_level_overlooks(const level_t *level, uint32_t seed, const chess_position_t *position,
                           chess_move_t move, chess_move_t previous);

#endif
