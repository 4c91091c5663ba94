/* player.h - a UCI engine running as a child process. */
#ifndef CHESS_LAB_PLAYER_H
#define CHESS_LAB_PLAYER_H

#include "tools/chess/lab.h"

#include <sys/types.h>

typedef struct {
    const char *command;
    pid_t process;
    FILE *to, *from;
    char *line;
    size_t line_capacity;
} player_t;

typedef struct {
    chess_move_t move;
    int score;      /* the last one reported, for the side to move, on the scale of engine.h */
    bool has_reply; /* it named a move to ponder on */
} player_answer_t;

/* Runs a shell command and greets it. `options` is empty or like "Hash=1,Threads=1". */
void player_start(player_t *player, const char *command, const char *options);
void player_end(player_t *player);

/* Queues one line; reading sends what is queued. */
void player_say(player_t *player, const char *format, ...) TEXT_PRINTF(2);
const char *player_read_line(player_t *player);

/* Starts a new game and waits until the engine is ready. */
void player_new_game(player_t *player);

/* Queues a search of a position without a history; `limit` is like "depth 4". */
void player_ask(player_t *player, const chess_position_t *position, const char *limit);

/* Reads up to the next `bestmove`, and fails unless it is legal in `position`. */
player_answer_t player_await(player_t *player, const chess_position_t *position);

/* The number after `label` in an `info` line, or `otherwise`. */
int player_number_after(const char *line, const char *label, int otherwise);

#endif
