/* Random play, with every frame checked against a full repaint and the sound mixed. */
#include <stdio.h>
#include <stdlib.h>

#include "host/storage/desktop_card.h"
#include "ports/games.h"
#include "tests/soak/monkey.h"

enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND, SAMPLES_A_TICK = 368 };

static const char *play(machine_t *machine, script_setup_t setup, unsigned long minutes)
{
    monkey_t monkey;
    int16_t samples[SAMPLES_A_TICK];
    const char *error = monkey_start(&monkey, machine, setup);

    for (unsigned long minute = 1; minute <= minutes && error == NULL; minute++) {
        for (int tick = 0; tick < TICKS_PER_MINUTE && error == NULL; tick++) {
            error = monkey_tick(&monkey);
            mixer_render(&machine->console.mixer, samples, SAMPLES_A_TICK);
        }
        if (error == NULL && (minute % 60 == 0 || minute == minutes)) {
            printf("%s on %s: %lu minutes\n", setup.game_id, setup.board->id, minute);
            fflush(stdout);
        }
    }
    return error;
}

int main(int argc, char **argv)
{
    static machine_t machine;
    script_setup_t setup = {.board = argc == 6 ? board_find(argv[2]) : NULL};
    files_t *card = setup.board != NULL ? desktop_card_open(argv[5]) : NULL;

    if (card == NULL) {
        fputs("Usage: random_play GAME BOARD MINUTES SEED CARD\n", stderr);
        return 2;
    }
    text_format(setup.game_id, sizeof setup.game_id, "%s", argv[1]);
    setup.seed = (uint32_t)strtoul(argv[4], NULL, 10);
    machine_init(&machine, port_games);
    machine.config.card = card;

    const char *error = play(&machine, setup, strtoul(argv[3], NULL, 10));
    if (error != NULL) {
        fprintf(stderr, "%s on %s, tick %u: %s\n", argv[1], argv[2], machine.ticks, error);
    }
    desktop_card_close(card);
    return error == NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}
