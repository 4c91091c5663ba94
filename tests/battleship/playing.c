#include "tests/battleship/playing.h"

#include <string.h>

#include "console/play.h"

const board_t *const boards[BOARDS] = {&board_f407, &board_f429, &board_h7b3};

const battleship_t *game_of(const rig_t *rig)
{
    return (const battleship_t *)rig->machine.arena;
}

saves_t saves_of(rig_t *rig)
{
    return play_saves(&rig->machine.console, &battleship_game);
}

rig_t *rig_with_saved(const board_t *board, progress_t progress)
{
    rig_t *rig = rig_new(board, &battleship_game, 1);
    uint8_t bytes[PROGRESS_BYTES_MAX];

    rig_power_on(rig);
    const saves_t saves = saves_of(rig);

    assert_true(saves_write(&saves, GAME_KEY_PROGRESS, RECORDS_VERSION, bytes,
                            battleship_progress_pack(&progress, bytes)));
    rig_power_on(rig);
    return rig;
}

rig_t *rig_resumed(const board_t *board, progress_t progress)
{
    rig_t *rig = rig_with_saved(board, progress);

    rig_play(rig, "choose \"Continue\"");
    return rig;
}

void fire_at(rig_t *rig, const char *cell)
{
    rig_play(rig, "expect \"Shot \"\nchoose \"%.*s\"\nchoose \"Fire\"", (int)strcspn(cell, " "),
             cell);
}

void assert_shows(rig_t *rig, const char *words)
{
    char *end;

    rig_words(rig);
    while ((end = strchr(rig->words, '\n')) != NULL) {
        *end = ' ';
    }
    if (!text_contains(rig->words, words)) {
        fail_msg("no \"%s\" in: %s", words, rig->words);
    }
}
