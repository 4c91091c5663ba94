/* Stands for a later release: it has no game, and all in its flash and RAM has moved. */
#include "ports/games.h"

const game_t *const port_games[] = {NULL};

static volatile char more_ram[1000];

__attribute__((constructor)) static void use_more_ram(void)
{
    more_ram[0] = 1;
}
