/* Scores an engine on a suite of puzzles, such as Win At Chess. */
#include "games/chess/notation/san.h"
#include "tools/chess/player.h"

#include <string.h>

/* An EPD line names its answers in SAN: bm Qg6 Rxh7; */
static bool is_an_answer(const lab_epd_t *epd, const chess_position_t *position, chess_move_t move)
{
    const char *answers = strstr(epd->operations, "bm ");
    char word[16];
    int length = 0;
    bool found = false;

    if (answers == NULL) {
        lab_fail("%s:%d: no best move (bm) is given", epd->path, epd->line_number);
    }
    for (answers += strlen("bm "); sscanf(answers, " %15[^; \r\n]%n", word, &length) == 1;
         answers += length) {
        chess_move_t answer = CHESS_NO_MOVE;
        if (chess_san_parse(position, word, &answer) != CHESS_SAN_OK) {
            lab_fail("%s:%d: %s is not a legal move", epd->path, epd->line_number, word);
        }
        found = found || answer == move;
    }
    return found;
}

static void run(const lab_command_t *given)
{
    lab_epd_t epd = {.path = lab_text(given, "--puzzles")};
    chess_position_t position;
    player_t player;
    int solved = 0;
    int total = 0;

    epd.file = lab_open(epd.path, "r");
    player_start(&player, lab_text(given, "--engine"), lab_text(given, "--options"));
    for (; lab_read_epd(&epd, &position); total++) {
        player_new_game(&player);
        player_ask(&player, &position, lab_text(given, "--limit"));
        solved += is_an_answer(&epd, &position, player_await(&player, &position).move);
    }
    player_end(&player);
    lab_close(epd.file, epd.path);
    printf("%d of %d solved\n", solved, total);
}

const lab_command_t lab_tactics = {"tactics",
                                   "count the puzzles that a UCI engine solves",
                                   run,
                                   {{"--engine", NULL, "a shell command"},
                                    {"--limit", NULL, "what follows `go`"},
                                    {"--options", "", "UCI options, as NAME=VALUE,..."},
                                    {"--puzzles", NULL, "an EPD file with best moves (bm)"}}};
