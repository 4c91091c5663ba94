/* Linked only into discade-sai.elf, where it takes the place of wiring.c's choice. */
#include "wiring.h"

wiring_feed_t wiring_first_feed(void)
{
    return FEED_SAI1;
}
