#include "tools/chess/lab.h"

#include "games/chess/rules/fen.h"
#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"
#include "tools/chess_puzzles/commands.h"

#include <assert.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

static const lab_command_t *const commands[] = {
    &lab_data,           &lab_train,        &lab_match,          &lab_tactics,
    &lab_book,           &lab_puzzles_mine, &lab_puzzles_choose, &lab_puzzles_pack,
    &lab_puzzles_verify, &lab_puzzles_print};

void lab_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("chess-lab: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

static _Noreturn void wrong_usage(const char *word, const char *problem)
{
    fprintf(stderr, "chess-lab: %s %s; see chess-lab --help\n", word, problem);
    exit(EXIT_USAGE);
}

FILE *lab_open(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    if (file == NULL) {
        lab_fail("%s: %s", path, strerror(errno));
    }
    return file;
}

void lab_close(FILE *file, const char *path)
{
    if (ferror(file) || fclose(file) != 0) {
        lab_fail("%s: %s", path, strerror(errno));
    }
}

void *lab_allocate(size_t count, size_t size)
{
    enum { VECTOR_BYTES = 64 };
    void *memory = NULL;
    if (posix_memalign(&memory, VECTOR_BYTES, count * size) != 0) {
        lab_fail("out of memory");
    }
    return memset(memory, 0, count * size);
}

bool lab_read_epd(lab_epd_t *epd, chess_position_t *position)
{
    do {
        if (fgets(epd->line, sizeof epd->line, epd->file) == NULL) {
            return false;
        }
        epd->line_number++;
    } while (epd->line[strspn(epd->line, " \t\r\n")] == '\0');

    const chess_position_error_t error = chess_fen_parse(position, epd->line, &epd->operations);
    if (error != CHESS_POSITION_OK) {
        lab_fail("%s:%d: %s", epd->path, epd->line_number, chess_position_error_text(error));
    }
    return true;
}

chess_move_t lab_random_move(const chess_position_t *position, random_t *random)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    const int count = chess_legal_moves(position, moves);
    return count > 0 ? moves[random_below(random, (uint32_t)count)] : CHESS_NO_MOVE;
}

static int find_option(const lab_command_t *command, const char *name)
{
    for (int i = 0; i < LAB_MAX_OPTIONS && command->options[i].name != NULL; i++) {
        if (strcmp(command->options[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

const char *lab_text(const lab_command_t *given, const char *option)
{
    const int index = find_option(given, option);
    assert(index >= 0);
    return given->options[index].value;
}

int64_t lab_number(const lab_command_t *given, const char *option, int64_t min, int64_t max)
{
    int64_t number = 0;
    if (!text_to_number(lab_text(given, option), min, max, &number)) {
        char problem[96];
        snprintf(problem, sizeof problem, "takes a number from %lld to %lld", (long long)min,
                 (long long)max);
        wrong_usage(option, problem);
    }
    return number;
}

static void print_help(void)
{
    puts("Usage: chess-lab COMMAND [--OPTION VALUE]...\nTrains and measures Discade's chess "
         "engine.");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        printf("\n%s: %s\n", commands[i]->name, commands[i]->help);
        for (int k = 0; k < LAB_MAX_OPTIONS && commands[i]->options[k].name != NULL; k++) {
            const lab_option_t *option = &commands[i]->options[k];
            printf("  %-18s %s", option->name, option->help);
            if (option->value == NULL || option->value[0] != '\0') {
                printf(" (%s)", option->value != NULL ? option->value : "required");
            }
            putchar('\n');
        }
    }
}

static void run(lab_command_t given, char **words)
{
    for (; words[0] != NULL; words += 2) {
        const int index = find_option(&given, words[0]);
        if (index < 0 || words[1] == NULL) {
            wrong_usage(words[0], index < 0 ? "is not an option of this command" : "needs a value");
        }
        given.options[index].value = words[1];
    }
    for (int i = 0; i < LAB_MAX_OPTIONS && given.options[i].name != NULL; i++) {
        if (given.options[i].value == NULL) {
            wrong_usage(given.options[i].name, "is required");
        }
    }
    given.run(&given);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        wrong_usage("a command", "is required");
    }
    if (strcmp(argv[argc - 1], "--help") == 0) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("chess-lab " DISCADE_VERSION);
        return EXIT_SUCCESS;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(argv[1], commands[i]->name) == 0) {
            run(*commands[i], argv + 2);
            return EXIT_SUCCESS;
        }
    }
    wrong_usage(argv[1], "is not a command");
}
