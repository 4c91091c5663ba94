/* Looks for puzzles in games between the engine's lower levels, which blunder as people do. It
 * examines the moves that are played, and others in which level 1 sees nothing wrong. */
#include "games/chess/engine/engine.h"
#include "games/chess/engine/exchange.h"
#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"
#include "tools/chess_puzzles/candidate.h"
#include "tools/chess_puzzles/commands.h"
#include "tools/chess_puzzles/line.h"

#include <stdlib.h>
#include <string.h>

enum {
    ENGINE_BYTES = 128 * 1024,
    GAME_PLIES_MAX = 160,
    OPENING_PLIES = 10,
    IDLE_PLIES_MAX = 14,
    CHECKS_MAX = 4,
    SUSPECTS_MAX = 6, /* of one position's moves */
    GAMES_PER_EASY_GAME = 6,
    GLANCE_NODES = 40,
    SCOUT_NODES = 1000,
    THREAT_NODES = 1600,
    CONFIRMING_NODES = 7000,
    EFFORT_NODES_MAX = 20000,
    WIN_CP = 290,
    RIVAL_CP = 110,
    DOUBT_CP = 80,
    PLAUSIBLE_CP = 350,
    HOPELESS_CP = 1100,
};

typedef struct {
    chess_engine_t *player, *scout;
    FILE *out;
    random_t random;
    int game, found;
    bool has_begun_with[CHESS_SQUARES][CHESS_SQUARES]; /* a puzzle of this game, by from and to */
} mine_t;

static const chess_report_t *search(chess_engine_t *engine, const chess_position_t *position,
                                    chess_limits_t limits)
{
    chess_engine_set_position(engine, position);
    chess_engine_start(engine, &limits);
    while (!chess_engine_think(engine, 0)) {
    }
    return chess_engine_report(engine);
}

static line_opinion_t ask(void *engine, const chess_position_t *position, const chess_move_t *moves,
                          int count, int nodes)
{
    const chess_report_t *report = search(
        engine, position,
        (chess_limits_t){.nodes = (uint64_t)nodes, .only_moves = moves, .only_move_count = count});

    return (line_opinion_t){report->move, report->line_length > 1 ? report->line[1] : CHESS_NO_MOVE,
                            report->score};
}

static int effort_nodes(chess_engine_t *engine, const chess_puzzle_t *puzzle)
{
    const chess_position_t position = line_position(puzzle, 1);
    const chess_report_t *report = chess_engine_report(engine);

    chess_engine_new_game(engine);
    chess_engine_set_position(engine, &position);
    chess_engine_start(engine, &(chess_limits_t){.nodes = EFFORT_NODES_MAX});
    while (!chess_engine_think(engine, 0) && report->score < CHESS_MATE_BOUND &&
           (report->move != puzzle->line[1] || report->score < WIN_CP / 2 || report->depth == 0)) {
    }
    return (int)report->nodes;
}

/* A short search is often wrong, so it is given the benefit of the doubt. */
static bool has_one_line(mine_t *mine, chess_puzzle_t *puzzle, int nodes)
{
    const int doubt_cp = nodes < CONFIRMING_NODES ? DOUBT_CP : 0;
    const line_judge_t judge = {ask,   mine->scout,       nodes,
                                nodes, WIN_CP - doubt_cp, RIVAL_CP + doubt_cp};

    return line_find(&judge, puzzle);
}

static bool examine(mine_t *mine, const chess_position_t *before, chess_move_t mistake)
{
    candidate_t candidate = {.puzzle = {.start = *before, .line = {mistake}}, .game = mine->game};
    chess_puzzle_t *puzzle = &candidate.puzzle;

    if (!has_one_line(mine, puzzle, SCOUT_NODES)) {
        return false;
    }
    bool *is_known =
        &mine->has_begun_with[chess_move_from(puzzle->line[1])][chess_move_to(puzzle->line[1])];
    if (*is_known) {
        return true;
    }
    *is_known = has_one_line(mine, puzzle, CONFIRMING_NODES);
    if (*is_known) {
        candidate.effort_nodes = effort_nodes(mine->scout, puzzle);
        candidate_write(mine->out, &candidate);
        mine->found++;
    }
    return *is_known;
}

/* One search after a pass stands in for a search after each move that ignores the threat. */
static bool faces_combination(mine_t *mine, const chess_position_t *position)
{
    chess_position_t passed = *position;

    if (chess_in_check(position)) {
        return false;
    }
    chess_make_pass(&passed, &(chess_undo_t){0});
    return ask(mine->scout, &passed, NULL, 0, GLANCE_NODES).score < WIN_CP / 2 &&
           ask(mine->scout, &passed, NULL, 0, THREAT_NODES).score >= WIN_CP;
}

static bool is_plausible(mine_t *mine, const chess_position_t *position, chess_move_t move,
                         int score)
{
    const chess_limits_t limits = {.level = CHESS_MIN_LEVEL,
                                   .depth = 1,
                                   .seed = random_next(&mine->random),
                                   .only_moves = &move,
                                   .only_move_count = 1};

    return search(mine->player, position, limits)->score >= score - PLAUSIBLE_CP;
}

/* A piece left hanging is the commonest blunder and the dullest, and the moves that are played
 * supply enough. The next commonest loses to a single check, and most games pass over that too. */
static void examine_other_moves(mine_t *mine, const chess_position_t *position, int score)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    const bool is_threatened = faces_combination(mine, position);
    const int dull_checks = mine->game % GAMES_PER_EASY_GAME != 0;
    int suspects = 0;

    for (int count = chess_legal_moves(position, moves); count > 0 && suspects < SUSPECTS_MAX;) {
        const uint32_t pick = random_below(&mine->random, (uint32_t)count);
        const chess_puzzle_t puzzle = {.start = *position, .line = {moves[pick]}};

        moves[pick] = moves[--count];
        if (chess_exchange_gains(position, puzzle.line[0], 0) &&
            !line_can_be_forced(&puzzle, dull_checks) &&
            (is_threatened || line_can_be_forced(&puzzle, CHECKS_MAX)) &&
            is_plausible(mine, position, puzzle.line[0], score)) {
            suspects += examine(mine, position, puzzle.line[0]) ? SUSPECTS_MAX / 2 : 1;
        }
    }
}

/* Whoever is ahead plays worse, so that games stay close. A side that is losing anyway leaves no
 * puzzles, since more than one move wins against it. */
static void play_game(mine_t *mine)
{
    enum { AHEAD_LEVEL = 2, BEHIND_LEVEL = 3 };
    chess_position_t position, before;
    chess_move_t last = CHESS_NO_MOVE;
    int last_score = 0;

    mine->random = random_seeded((uint64_t)mine->game);
    memset(mine->has_begun_with, 0, sizeof mine->has_begun_with);
    chess_engine_new_game(mine->player);
    chess_engine_new_game(mine->scout);
    chess_position_start(&position);
    for (int ply = 0; ply < GAME_PLIES_MAX && position.halfmove_clock < IDLE_PLIES_MAX &&
                      int_abs(last_score) < HOPELESS_CP;
         ply++) {
        const chess_report_t choice =
            *search(mine->player, &position,
                    (chess_limits_t){.level = last_score < -RIVAL_CP ? AHEAD_LEVEL : BEHIND_LEVEL,
                                     .seed = random_next(&mine->random),
                                     .use_book = true});
        if (choice.move == CHESS_NO_MOVE) {
            break;
        }
        if (ply >= OPENING_PLIES && last_score > -RIVAL_CP && choice.score >= WIN_CP) {
            examine(mine, &before, last);
        } else if (ply >= OPENING_PLIES && choice.score > -RIVAL_CP) {
            examine_other_moves(mine, &position, choice.score);
        }
        before = position;
        last = choice.move;
        last_score = choice.score;
        chess_play(&position, choice.move);
    }
}

static void run(const lab_command_t *given)
{
    const char *path = lab_text(given, "--out");
    const int games = (int)lab_number(given, "--games", 1, INT32_MAX - 1);
    mine_t mine = {.player = chess_engine_init(lab_allocate(1, ENGINE_BYTES), ENGINE_BYTES),
                   .scout = chess_engine_init(lab_allocate(1, ENGINE_BYTES), ENGINE_BYTES)};
    candidate_t *earlier = candidate_read_all(path, &mine.found);

    mine.out = lab_open(path, "a");
    for (mine.game = mine.found > 0 ? earlier[mine.found - 1].game + 1 : 1; mine.game <= games;
         mine.game++) {
        play_game(&mine);
    }
    lab_close(mine.out, path);
    printf("%d candidates from %d games\n", mine.found, games);
    free(earlier);
    free(mine.player);
    free(mine.scout);
}

const lab_command_t lab_puzzles_mine = {
    "puzzles-mine",
    "find tactics in our engine's games; it goes on where it was stopped",
    run,
    {{"--out", NULL, "an EPD file of candidates"}, {"--games", "10500", "how many to play"}}};
