/* commands.h - the things that discade-chess can do. Each `run` returns the exit status. */
#ifndef DESKTOP_CHESS_COMMANDS_H
#define DESKTOP_CHESS_COMMANDS_H

#include <stdint.h>

/* Counts from any moment, and wraps. */
uint32_t chess_now_ms(void);

/* Speaks UCI on standard input and output, until `quit` or the end of input. */
int chess_session_run(void);

/* Carries out one line of UCI, such as "bench", and reads no input. */
int chess_session_run_line(const char *line);

/* Passes UCI between standard input and output and a board's serial port. */
int chess_relay_run(const char *device);

/* Prints the last position of each game in a PGN, FEN or GAME.TXT file; "-" is standard input. */
int chess_fen_run(const char *path);

/* Prints each game of such a file as the console saves it after a review. */
int chess_review_run(const char *path);

#endif
