/* Linked only into discade-sai.elf, where it takes the place of wiring.c's choice. */
#include "ports/firmware/boards/h7b3/wiring.h"

const stereo_out_t *wiring_sound(void)
{
    return &stereo_out_sai1;
}
