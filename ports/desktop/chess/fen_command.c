/* discade-chess fen: the console's own reader, on a file of the host. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/chess/notation/reader.h"
#include "games/chess/rules/fen.h"
#include "ports/desktop/chess/commands.h"

static int complain_of_errno(const char *path)
{
    fprintf(stderr, "discade-chess: %s: %s\n", path, strerror(errno));
    return EXIT_FAILURE;
}

static int print_games(FILE *file, const char *path)
{
    chess_reader_t reader;
    char piece[BUFSIZ];
    char fen[CHESS_FEN_SIZE];
    size_t size = 0;
    size_t used = 0;
    int status = EXIT_SUCCESS;

    chess_reader_start(&reader, CHESS_READ_MOVES, CHESS_FILE_START);
    for (chess_read_t event = CHESS_READ_MORE; event != CHESS_READ_END;) {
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
            puts(chess_fen_write(&reader.record.end, fen));
        } else if (event == CHESS_READ_ERROR) {
            fprintf(stderr, "discade-chess: %s:%u: %s\n", path, (unsigned)reader.error.line,
                    reader.error.cause);
            status = EXIT_FAILURE;
        }
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? status : complain_of_errno("standard output");
}

int chess_fen_run(const char *path)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");

    if (file == NULL) {
        return complain_of_errno(path);
    }
    const int status = print_games(file, path);
    fclose(file);
    return status;
}
