/* discade-chess: the console's chess engine as a program for chess GUIs and scripts. */
#include "ports/desktop/chess/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

static const char usage[] =
    "Usage: discade-chess                 speak UCI on standard input and output\n"
    "       discade-chess --port DEVICE   pass UCI to a board on that serial port\n"
    "       discade-chess bench           search fixed positions; print nodes and speed\n"
    "       discade-chess fen FILE        print the last FEN of each game in a PGN, FEN or\n"
    "                                     GAME.TXT file; - is standard input\n"
    "       discade-chess review FILE     print each game of such a file as PGN, with its\n"
    "                                     mistakes marked and every position evaluated\n"
    "       discade-chess --help | --version\n";

int main(int argc, char **argv)
{
    if (argc == 1) {
        return chess_session_run();
    }
    if (argc == 2 && strcmp(argv[1], "bench") == 0) {
        return chess_session_run_line("bench");
    }
    if (argc == 3 && strcmp(argv[1], "fen") == 0 && strncmp(argv[2], "--", 2) != 0) {
        return chess_fen_run(argv[2]);
    }
    if (argc == 3 && strcmp(argv[1], "review") == 0 && strncmp(argv[2], "--", 2) != 0) {
        return chess_review_run(argv[2]);
    }
    if (argc == 3 && strcmp(argv[1], "--port") == 0) {
        return chess_relay_run(argv[2]);
    }
    if (argc == 2 && strcmp(argv[1], "--version") == 0) {
        puts("discade-chess " DISCADE_VERSION);
        return EXIT_SUCCESS;
    }
    if (argc <= 3 && strcmp(argv[argc - 1], "--help") == 0) {
        fputs(usage, stdout);
        return EXIT_SUCCESS;
    }
    fprintf(stderr, "discade-chess: wrong use of '%s'\n%s", argv[1], usage);
    return EXIT_USAGE;
}
