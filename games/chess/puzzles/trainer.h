/* trainer.h - the state of the puzzles' screens. */
#ifndef CHESS_TRAINER_H
#define CHESS_TRAINER_H

#include "games/chess/puzzles/epd.h"
#include "games/chess/puzzles/standing.h"
#include "kit/ui/screen.h"

/* Where a puzzle came from. Analysis takes the memory of the card's screens, and this outlives it.
 */
typedef struct {
    const files_t *files; /* NULL for a puzzle from flash */
    bool was_dropped;
    bool is_forgotten; /* by those screens */
    chess_file_place_t place;
    int count;
    char name[EPD_NAME_BYTES];
    char path[FILES_PATH_BYTES];
} chess_puzzle_file_t;

typedef enum { TRAINER_REPLY, TRAINER_PLAYER, TRAINER_WRONG, TRAINER_DONE } chess_trainer_step_t;

/* How one puzzle is going. */
typedef struct {
    chess_trainer_step_t step;
    int ply;        /* of the line: the next to be played */
    int rest_ticks; /* for which the board has stood still in this step */
    int hints;      /* given for this move */
    bool is_rated, is_missed;
    int change; /* of the rating */
    const char *remark;
    color_t remark_color;
} chess_attempt_t;

typedef struct {
    chess_standing_t standing;
    int topic; /* 0 for rated puzzles, or else a theme plus one */
    int fresh; /* of that topic */
    chess_puzzle_t puzzle;
    int number; /* from 1, in the set or the file */
    chess_attempt_t attempt;
    chess_puzzle_file_t file;
} chess_trainer_t;

static inline unsigned chess_topic_themes(int topic)
{
    return 1u << topic >> 1;
}

extern const ui_screen_t chess_topics_screen, chess_puzzle_screen;

/* Shows the next puzzle from flash. */
ui_action_t chess_trainer_deal;
/* Shows the trainer's puzzle from its beginning. */
ui_action_t chess_trainer_begin;

#endif
