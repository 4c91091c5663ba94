/* lab.h - chess-lab, the workshop in which the engine is trained and measured: its commands, and
 * what they share. Every failure ends the program with a message. */
#ifndef CHESS_LAB_H
#define CHESS_LAB_H

#include "games/chess/rules/position.h"
#include "kit/base/random.h"
#include "kit/base/text.h"

#include <stdio.h>

enum { LAB_MAX_OPTIONS = 12 };

typedef struct {
    const char *name;
    const char *value; /* the default; NULL if the option must be given */
    const char *help;
} lab_option_t;

typedef struct lab_command {
    const char *name;
    const char *help;
    void (*run)(const struct lab_command *given);
    lab_option_t options[LAB_MAX_OPTIONS];
} lab_command_t;

extern const lab_command_t lab_data, lab_train, lab_match, lab_tactics, lab_book;

#define LAB_STOCKFISH "/usr/games/stockfish"

const char *lab_text(const lab_command_t *given, const char *option);
int64_t lab_number(const lab_command_t *given, const char *option, int64_t min, int64_t max);

_Noreturn void lab_fail(const char *format, ...) TEXT_PRINTF(1);
FILE *lab_open(const char *path, const char *mode);
void lab_close(FILE *file, const char *path);
void *lab_allocate(size_t count, size_t size); /* zeroed, and aligned for any vector */

typedef struct {
    const char *path;
    FILE *file;
    int line_number;
    char line[1024];
    const char *operations; /* what followed the position, such as "bm Qg6; id ..." */
} lab_epd_t;

/* Reads the next position of an EPD or FEN file; false at its end. */
bool lab_read_epd(lab_epd_t *epd, chess_position_t *position);

/* CHESS_NO_MOVE in mate or stalemate. */
chess_move_t lab_random_move(const chess_position_t *position, random_t *random);

#endif
