/* Picks the candidates that make the set most varied, and keeps those that Stockfish confirms. The
 * margins are much wider than those of `puzzles-verify`, so that a deeper search still agrees. */
#include "games/chess/puzzles/set.h"
#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"
#include "tools/chess_puzzles/candidate.h"
#include "tools/chess_puzzles/commands.h"
#include "tools/chess_puzzles/stockfish.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIN_CP = 280,
    RIVAL_CP = 60,
    LINE_NODES = 24000,
    BAND_RATING = 150,
    BANDS = (SET_RATING_STEP << SET_RATING_BITS) / BAND_RATING + 1,
    BAND_WEIGHT = 3,
    PER_GAME_MAX = 2
};

typedef struct {
    candidate_t *waiting;
    int waiting_count;
    candidate_t kept[SET_PUZZLES_MAX];
    int kept_count;
    int in_band[BANDS];
    int alike[BANDS][THEMES + 1];
} choice_t;

static int band_of(const chess_puzzle_t *puzzle)
{
    return puzzle->rating / BAND_RATING;
}

static int main_theme(const chess_puzzle_t *puzzle)
{
    return __builtin_ctz(puzzle->themes | 1u << THEMES);
}

static int last_square(const chess_puzzle_t *puzzle)
{
    return chess_move_to(puzzle->line[puzzle->ply_count - 1]);
}

/* One tactic often stays on the board for many moves, and a trap catches many players. */
static bool are_alike(const candidate_t *first, const candidate_t *second)
{
    const chess_puzzle_t *a = &first->puzzle, *b = &second->puzzle;

    if (first->game == second->game) {
        return chess_move_to(a->line[1]) == chess_move_to(b->line[1]) ||
               last_square(a) == last_square(b);
    }
    return memcmp(&a->line[1], &b->line[1], sizeof a->line - sizeof a->line[0]) == 0;
}

static void strike_off(choice_t *choice, const candidate_t *done, bool is_kept)
{
    const uint64_t key = done->puzzle.start.key;
    int from_game = 0, count = 0;

    for (int i = 0; i < choice->kept_count; i++) {
        from_game += choice->kept[i].game == done->game;
    }
    for (int i = 0; i < choice->waiting_count; i++) {
        const candidate_t *other = &choice->waiting[i];
        const bool is_spare =
            are_alike(other, done) || (other->game == done->game && from_game >= PER_GAME_MAX);

        if (!(is_kept && is_spare) &&
            !(other->puzzle.start.key == key && other->puzzle.line[0] == done->puzzle.line[0])) {
            choice->waiting[count++] = *other;
        }
    }
    choice->waiting_count = count;
}

static void keep(choice_t *choice, const candidate_t *candidate)
{
    const chess_puzzle_t *puzzle = &candidate->puzzle;

    choice->kept[choice->kept_count++] = *candidate;
    choice->in_band[band_of(puzzle)]++;
    choice->alike[band_of(puzzle)][main_theme(puzzle)]++;
    strike_off(choice, candidate, true);
}

static candidate_t most_wanted(const choice_t *choice)
{
    int best = 0, least = INT32_MAX;

    for (int i = 0; i < choice->waiting_count; i++) {
        const chess_puzzle_t *puzzle = &choice->waiting[i].puzzle;
        const int crowd = choice->in_band[band_of(puzzle)] +
                          BAND_WEIGHT * choice->alike[band_of(puzzle)][main_theme(puzzle)];
        if (crowd < least) {
            best = i;
            least = crowd;
        }
    }
    return choice->waiting[best];
}

/* The set stores no move counters, and no right to take en passant before the mistake. */
static bool forget_history(chess_puzzle_t *puzzle)
{
    chess_setup_t setup = {.side = puzzle->start.side,
                           .castling = puzzle->start.castling,
                           .en_passant = CHESS_NO_SQUARE};

    memcpy(setup.board, puzzle->start.board, sizeof setup.board);
    memset(&puzzle->line[1], 0, sizeof puzzle->line - sizeof puzzle->line[0]);
    return chess_position_build(&puzzle->start, &setup) == CHESS_POSITION_OK &&
           chess_is_legal(&puzzle->start, puzzle->line[0]);
}

static bool is_sound(player_t *stockfish, int nodes, chess_puzzle_t *puzzle)
{
    const line_judge_t finder = stockfish_judge(stockfish, LINE_NODES, WIN_CP, RIVAL_CP);
    const line_judge_t judge = stockfish_judge(stockfish, nodes, WIN_CP, RIVAL_CP);

    player_new_game(stockfish);
    return forget_history(puzzle) && line_find(&finder, puzzle) &&
           stockfish_verify(&judge, puzzle).fault[0] == '\0';
}

static void resume(choice_t *choice, const char *path, bool were_kept)
{
    int count = 0;
    candidate_t *earlier = candidate_read_all(path, &count);

    for (int i = 0; i < count; i++) {
        if (were_kept && choice->kept_count < SET_PUZZLES_MAX) {
            keep(choice, &earlier[i]);
        } else {
            strike_off(choice, &earlier[i], false);
        }
    }
    free(earlier);
}

static void run(const lab_command_t *given)
{
    const char *kept_path = lab_text(given, "--out"), *refused_path = lab_text(given, "--refused");
    const int wanted = (int)lab_number(given, "--count", 1, SET_PUZZLES_MAX);
    const int nodes = (int)lab_number(given, "--nodes", LINE_NODES, INT32_MAX);
    choice_t *choice = lab_allocate(1, sizeof *choice);
    player_t stockfish;

    choice->waiting = candidate_read_all(lab_text(given, "--candidates"), &choice->waiting_count);
    resume(choice, kept_path, true);
    resume(choice, refused_path, false);

    FILE *kept = lab_open(kept_path, "a"), *refused = lab_open(refused_path, "a");
    player_start(&stockfish, lab_text(given, "--stockfish"), STOCKFISH_OPTIONS);
    while (choice->kept_count < wanted) {
        if (choice->waiting_count == 0) {
            lab_fail("the candidates gave only %d puzzles; mine more games", choice->kept_count);
        }
        const candidate_t candidate = most_wanted(choice);
        candidate_t checked = candidate;

        strike_off(choice, &candidate, false);
        if (is_sound(&stockfish, nodes, &checked.puzzle)) {
            candidate_describe(&checked);
            candidate_write(kept, &checked);
            keep(choice, &checked);
        } else {
            candidate_write(refused, &candidate);
        }
    }
    player_end(&stockfish);
    lab_close(kept, kept_path);
    lab_close(refused, refused_path);
    free(choice->waiting);
    free(choice);
}

const lab_command_t lab_puzzles_choose = {
    "puzzles-choose",
    "have Stockfish check a varied choice of candidates; it goes on where it was stopped",
    run,
    {{"--candidates", NULL, "from puzzles-mine"},
     {"--out", NULL, "an EPD file of those that are sound"},
     {"--refused", NULL, "and one of those that are not"},
     {"--count", "1250", "how many are wanted"},
     {"--nodes", STOCKFISH_NODES, "for the rivals of each move"},
     {"--stockfish", LAB_STOCKFISH, "a shell command"}}};
