/* rig.h - a console inside a cmocka test. Every frame is checked against a full repaint, and any
 * error fails the test. The game's state is rig->machine.arena. */
#ifndef TESTS_SUPPORT_RIG_H
#define TESTS_SUPPORT_RIG_H

#include "ports/virtual/machine.h"
#include "tests/support/test.h"

enum { RIG_GAMES_MAX = 8, RIG_TEXT_BYTES = 1 << 16 };

typedef struct {
    machine_t machine;
    script_setup_t setup;
    const game_t *games[RIG_GAMES_MAX + 1];
    uint32_t most_panel_bytes;    /* in one frame; zero it to start counting afresh */
    char printed[RIG_TEXT_BYTES]; /* by the last script, or its error */
    char serial[RIG_TEXT_BYTES];  /* all that the console has sent */
    text_buffer_t serial_buffer;
    char announced[RIG_TEXT_BYTES]; /* for a screen reader, a line each */
    text_buffer_t announced_buffer;
    char words[SCRIPT_WORDS_BYTES];
} rig_t;

/* A console with blank saves that is switched off, so that its config and setup can be changed. */
rig_t *rig_new(const board_t *board, const game_t *game, uint32_t seed);
/* Switches on, in the game if setup.game_id names it; or cuts the power and switches on again. */
void rig_power_on(rig_t *rig);
/* rig_new, switched on in the game. */
rig_t *rig_open(const board_t *board, const game_t *game, uint32_t seed);
void rig_close(rig_t *rig);

/* One tick, after SCRIPT_DEFAULT_SLICES of thinking. */
void rig_tick(rig_t *rig, input_record_t input);

/* Plays more script, starting with nothing held. */
void rig_play(rig_t *rig, const char *format, ...) TEXT_PRINTF(2);
/* The same, returning false in place of failing the test. */
bool rig_try(rig_t *rig, const char *script);
/* `path` is from the top of the checkout. */
void rig_play_file(rig_t *rig, const char *path);

/* The screen's words, a line each. */
const char *rig_words(rig_t *rig);
/* What a screen reader says after this control's label; "" if nothing. */
const char *rig_description(rig_t *rig, const char *label);
bool rig_shows(rig_t *rig, const char *words);
uint32_t rig_hash(const rig_t *rig);

#endif
