#include "drivers/parts/touch_chip.h"

void touch_chip_follow(touch_point_t fingers[TOUCH_FINGERS],
                       const touch_point_t listed[TOUCH_FINGERS])
{
    _Static_assert(TOUCH_FINGERS == 2, "the list is either in our order or the other way round");
    bool crossed = false;
    for (int i = 0; i < TOUCH_FINGERS; i++) {
        crossed |= listed[i].down && fingers[!i].down && listed[i].number == fingers[!i].number &&
                   !(fingers[i].down && fingers[i].number == listed[i].number);
    }
    for (int i = 0; i < TOUCH_FINGERS; i++) {
        fingers[i] = listed[i ^ crossed];
    }
}
