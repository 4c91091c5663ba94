/* discade-chess fen and review: the console's own reader and review, on a file of the host. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/chess/match/pgn.h"
#include "games/chess/notation/reader.h"
#include "games/chess/review/review.h"
#include "games/chess/rules/fen.h"
#include "ports/desktop/chess/commands.h"

typedef void print_game_t(const chess_record_t *record);

static int complain_of_errno(const char *path)
{
    fprintf(stderr, "discade-chess: %s: %s\n", path, strerror(errno));
    return EXIT_FAILURE;
}

static int print_games(FILE *file, const char *path, print_game_t *print)
{
    chess_reader_t reader;
    char piece[BUFSIZ];
    size_t size = 0;
    size_t used = 0;
    int status = EXIT_SUCCESS;

    chess_reader_start(&reader, CHESS_READ_MOVES, CHESS_FILE_START);
    for (chess_read_t event = CHESS_READ_MORE; event != CHESS_READ_END && !ferror(stdout);) {
        if (used == size) {
            size = fread(piece, 1, sizeof piece, file);
            used = 0;
        }
        if (ferror(file)) {
            return complain_of_errno(path);
        }
        const uint32_t offset = reader.offset;
        event = chess_reader_feed(&reader, piece + used, size - used);
        used += reader.offset - offset;

        if (event == CHESS_READ_GAME) {
            print(&reader.record);
        } else if (event == CHESS_READ_ERROR) {
            fprintf(stderr, "discade-chess: %s:%u: %s\n", path, (unsigned)reader.error.line,
                    reader.error.cause);
            status = EXIT_FAILURE;
        }
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? status : complain_of_errno("standard output");
}

static int print_file(const char *path, print_game_t *print)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");

    if (file == NULL) {
        return complain_of_errno(path);
    }
    const int status = print_games(file, path, print);
    fclose(file);
    return status;
}

static void print_fen(const chess_record_t *record)
{
    char fen[CHESS_FEN_SIZE];

    puts(chess_fen_write(&record->end, fen));
}

int chess_fen_run(const char *path)
{
    return print_file(path, print_fen);
}

static void write_to_file(void *file, const char *text, size_t length)
{
    fwrite(text, 1, length, file);
}

static void print_review(const chess_record_t *record)
{
    _Alignas(8) uint8_t memory[CHESS_REVIEW_ENGINE_BYTES];
    chess_match_t match;
    chess_review_t review;
    const text_sink_t sink = {.context = stdout, .write = write_to_file};

    chess_match_from_record(&match, record, CHESS_MAX_LEVEL);
    chess_review_begin(&review, &match);
    while (chess_review_think(&review, memory)) {
    }
    chess_match_writer_t writer = {.notes = chess_review_pgn_notes(&review)};
    while (chess_match_write_pgn(&writer, &match, &sink)) {
    }
    fflush(stdout);
}

int chess_review_run(const char *path)
{
    return print_file(path, print_review);
}
