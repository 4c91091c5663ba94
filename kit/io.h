/* io.h - everything outside its arena that a game can sense or change. */
#ifndef KIT_IO_H
#define KIT_IO_H

#include "kit/audio/audio.h"
#include "kit/base/random.h"
#include "kit/base/text.h"
#include "kit/board.h"
#include "kit/input/input.h"
#include "kit/storage/files.h"
#include "kit/storage/saves.h"

typedef struct {
    const board_t *board;
    input_t input;
    uint32_t tick; /* counts updates and wraps round: compare differences, never values */
    random_t random;
    audio_t *audio;
    saves_t saves;       /* this game's own records */
    const files_t *card; /* NULL on a board without a slot */
    bool card_present;
    text_sink_t serial; /* for the game's serial command */
    bool led;           /* set it to light the green LED */
    /* Set it in each update that takes input.typed. A keyboard's letters are then letters, not
     * buttons. No board has a keyboard, so offer another way as well. */
    bool wants_text;
    /* Print a line here, such as "Black plays e5\n", and a screen reader speaks it. */
    text_sink_t announcer;
    /* A recording made by version 1.0 is playing: a game that has changed since acts as it did. */
    bool plays_as_1_0;
} game_io_t;

#endif
