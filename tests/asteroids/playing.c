#include "tests/asteroids/playing.h"

asteroids_t *game_of(rig_t *rig)
{
    return (asteroids_t *)rig->machine.arena;
}

rig_t *play_open(const board_t *board, game_mode_t mode, uint32_t seed)
{
    rig_t *rig = rig_open(board, &asteroids_game, seed);

    rig_play(rig, "choose \"%s\"", asteroids_world_rules[mode].name);
    return rig;
}

uint32_t play_with_bot(rig_t *rig, bot_t bot, int ticks)
{
    const asteroids_t *game = game_of(rig);
    uint32_t most_bytes = 0;

    rig->most_panel_bytes = 0;
    for (int tick = 0; tick < ticks && game->screens.current == &asteroids_play_screen; tick++) {
        most_bytes = rig->most_panel_bytes; /* which leaves out the change of screen at the end */
        rig_tick(rig, bot_play(&bot, &game->world));
    }
    return most_bytes;
}
