/* player.h - the state of a script being played, shared by the files of this folder. */
#ifndef CONSOLE_SCRIPT_PLAYER_H
#define CONSOLE_SCRIPT_PLAYER_H

#include "console/script/script.h"
#include "console/words.h"

typedef struct {
    const script_target_t *target;
    script_setup_t setup;
    input_record_t input;
    input_record_t played; /* in the last tick; `input` may have changed since */
    uint32_t slices;
    bool started;
    bool has_cartridges;
    bool checking;                /* the first pass, which reads each line and does nothing */
    backup_t backup;              /* the records so far, which are stored together */
    char text[SCRIPT_LINE_BYTES]; /* the argument of the line */
    char words[SCRIPT_WORDS_BYTES];
    char cause[SCRIPT_LINE_BYTES + SCRIPT_WORDS_BYTES];
} player_t;

/* Words a cause, which lasts until the next. */
#define PLAYER_FAIL(player, ...) text_format((player)->cause, sizeof(player)->cause, __VA_ARGS__)

/* commands.c: checks or plays one line. */
const char *player_run_command(player_t *player, const char *name, const char *argument);
/* Stores the records that the lines so far have given, if there are any. */
const char *player_restore(player_t *player);

/* hands.c: time, and what hands and eyes do in it. */
const char *player_start(player_t *player);
const char *player_wait(player_t *player, uint32_t ticks);
/* Keeps the player's input for as long as a press, so that the console's filters pass it. */
const char *player_settle(player_t *player);
/* Moves or lifts the finger. Its last move, if no tick has seen that, settles first. */
const char *player_touch(player_t *player, record_touch_t kind, int x, int y);
/* The same, for the second finger. */
const char *player_touch_second(player_t *player, bool down, int x, int y);
/* A tick for each letter. */
const char *player_type(player_t *player, const char *letters);
/* Holds `input` for a press, then goes back to the player's own for as long. */
const char *player_press(player_t *player, input_record_t input);
const char *player_tap(player_t *player, int x, int y);
const char *player_sees(player_t *player, const char *words, bool *seen);
const char *player_expect(player_t *player, const char *words);
const char *player_choose(player_t *player, const char *label);

#endif
