/* The two commands that let anyone check the set that is built in. */
#include "games/chess/engine/engine.h"
#include "games/chess/puzzles/set.h"
#include "kit/base/maths.h"
#include "tools/chess_puzzles/candidate.h"
#include "tools/chess_puzzles/commands.h"
#include "tools/chess_puzzles/stockfish.h"

enum { WIN_CP = 200, RIVAL_CP = 150, LEAST_NODES = 1000 };

static void print(const lab_command_t *given)
{
    (void)given;
    for (int i = 0; i < chess_set_count(chess_set()); i++) {
        chess_puzzle_t puzzle;

        chess_set_unpack(chess_set(), i, &puzzle);
        candidate_write_task(stdout, &puzzle);
        if (puzzle.themes >> THEME_MATE & 1) {
            printf(" dm %d;", puzzle.ply_count / 2);
        }
        printf(" id \"Discade %d\"; c0 \"Rating %d", i + 1, puzzle.rating);
        for (int theme = 0; theme < THEMES; theme++) {
            if (puzzle.themes >> theme & 1) {
                printf(", %s", chess_topic_names[1 + theme]);
            }
        }
        puts("\";");
    }
}

const lab_command_t lab_puzzles_print = {
    "puzzles-print", "print the console's puzzles as EPD", print, {{0}}};

static void verify(const lab_command_t *given)
{
    const int count = chess_set_count(chess_set());
    const int step = (int)lab_number(given, "--every", 1, SET_PUZZLES_MAX);
    const int first = (int)lab_number(given, "--first", 1, count) - 1;
    player_t stockfish;
    const line_judge_t judge = stockfish_judge(
        &stockfish, (int)lab_number(given, "--nodes", LEAST_NODES, INT32_MAX), WIN_CP, RIVAL_CP);
    int checked = 0, faults = 0, least_win_cp = CHESS_MATE, best_rival_cp = -CHESS_MATE;

    player_start(&stockfish, lab_text(given, "--stockfish"), STOCKFISH_OPTIONS);
    for (int i = first; i < count; i += step, checked++) {
        chess_puzzle_t puzzle;

        chess_set_unpack(chess_set(), i, &puzzle);
        const stockfish_verdict_t verdict = stockfish_verify(&judge, &puzzle);
        least_win_cp = int_min(least_win_cp, verdict.least_win_cp);
        best_rival_cp = int_max(best_rival_cp, verdict.best_rival_cp);
        if (verdict.fault[0] != '\0') {
            printf("Puzzle %d: %s\n", i + 1, verdict.fault);
            faults++;
        }
    }
    player_end(&stockfish);
    printf("%d of %d are sound. The least win scores %d, and the best rival %d.\n",
           checked - faults, checked, least_win_cp, best_rival_cp);
    if (faults > 0) {
        lab_fail("a puzzle's moves must score %d or more, and their rivals %d or less", WIN_CP,
                 RIVAL_CP);
    }
}

const lab_command_t lab_puzzles_verify = {
    "puzzles-verify",
    "have Stockfish check that each of the console's puzzles has one winning line",
    verify,
    {{"--nodes", STOCKFISH_NODES, "for the rivals of each move; the move gets a quarter"},
     {"--first", "1", "the puzzle to begin with"},
     {"--every", "1", "take one in so many"},
     {"--stockfish", LAB_STOCKFISH, "a shell command"}}};
