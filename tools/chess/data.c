/* Makes training data. Our own engine plays very fast games, with short detours that begin with a
 * random move: a search spends most of its time after bad moves, and the net must know those
 * positions too. A teacher then gives its static evaluation of each quiet position. */
#include "games/chess/engine/engine.h"
#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "kit/base/maths.h"
#include "tools/chess/player.h"
#include "tools/chess/sample.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    QUESTIONS_AT_ONCE = 128, /* few enough for their answers to fit in a pipe */
    ENGINE_BYTES = 64 * 1024,
    MIN_OPENING_PLIES = 2,
    MAX_OPENING_PLIES = 9,
    DETOUR_ODDS = 7, /* one ply in so many starts a detour */
    DETOUR_PLIES = 3,
    STILL_A_GAME_CP = 150, /* a detour that ends as level as this may become the game */
    DECIDED_CP = 700,
    DECIDED_END_ODDS = 10,
    MAX_IDLE_PLIES = 24,
    SAMPLES_PER_REPORT = 1000000
};

/* A position, with the move that led to it. */
typedef struct {
    chess_position_t before, after;
    chess_move_t move;
} step_t;

typedef struct {
    step_t now;
    step_t main_line; /* where play resumes after a detour */
    int detour_plies_left;
} game_t;

static bool one_in(random_t *random, uint32_t odds)
{
    return random_below(random, odds) == 0;
}

static bool is_playable(const chess_position_t *position)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    return position->halfmove_clock < MAX_IDLE_PLIES && !chess_is_dead_material(position) &&
           chess_legal_moves(position, moves) > 0;
}

static step_t step_on(const step_t *step, chess_move_t move)
{
    step_t next = {step->after, step->after, move};
    chess_play(&next.after, move);
    return next;
}

static void start_game(game_t *game, random_t *random)
{
    game->detour_plies_left = 0;
    do {
        chess_position_start(&game->now.after);
        int plies = random_between(random, MIN_OPENING_PLIES, MAX_OPENING_PLIES);
        for (; plies > 0 && is_playable(&game->now.after); plies--) {
            game->now = step_on(&game->now, lab_random_move(&game->now.after, random));
        }
    } while (!is_playable(&game->now.after));
}

static void advance(game_t *game, const chess_report_t *best, random_t *random)
{
    const bool on_detour = game->detour_plies_left > 0;
    const int imbalance = int_abs(best->score);
    const step_t next = step_on(&game->now, best->move);

    if (on_detour) {
        const bool adopted = imbalance < STILL_A_GAME_CP;
        game->now = --game->detour_plies_left > 0 || adopted ? next : game->main_line;
    } else if (one_in(random, DETOUR_ODDS)) {
        game->main_line = next;
        game->detour_plies_left = DETOUR_PLIES;
        game->now = step_on(&game->now, lab_random_move(&game->now.after, random));
    } else {
        game->now = next;
    }
    const bool decided = !on_detour && imbalance > DECIDED_CP && one_in(random, DECIDED_END_ODDS);
    if (decided || !is_playable(&game->now.after)) {
        start_game(game, random);
    }
}

/* The search settles captures and checks by itself, and asks the net only about the rest. */
static step_t play_to_quiet_position(game_t *game, chess_engine_t *engine, int depth,
                                     random_t *random)
{
    for (;;) {
        const step_t step = game->now;
        chess_engine_set_position(engine, &step.after);
        chess_engine_start(engine, &(chess_limits_t){.depth = depth});
        while (!chess_engine_think(engine, 0)) {
        }
        const chess_report_t *best = chess_engine_report(engine);
        advance(game, best, random);
        if (!chess_in_check(&step.after) && !chess_is_noisy(&step.after, best->move)) {
            return step;
        }
    }
}

/* UCI has no command for a static evaluation, but a one-ply search of a single move comes to the
 * same, provided that the teacher sees no capture to go on with. */
static void ask(player_t *teacher, const step_t *step)
{
    char move[CHESS_MOVE_TEXT_SIZE];
    char limit[32];
    chess_position_t before = step->before;
    before.halfmove_clock = 0; /* the net cannot see it, so neither may the teacher */
    snprintf(limit, sizeof limit, "depth 1 searchmoves %s", chess_move_write(step->move, move));
    player_ask(teacher, &before, limit);
}

static sample_t make_sample(const chess_position_t *position, int score)
{
    sample_t sample = {.occupied = chess_occupied(position),
                       .score = (int16_t)score,
                       .side = position->side,
                       .king = {position->king[CHESS_WHITE], position->king[CHESS_BLACK]},
                       .version = SAMPLE_VERSION};
    bitboard_t left = sample.occupied;
    for (int i = 0; left != 0; i++) {
        sample.pieces[i / 2] |= position->board[bitboard_pop(&left)] << i % 2 * 4;
    }
    return sample;
}

/* Drops the half-written sample that an interrupted run may have left. */
static int64_t count_samples(FILE *file, const char *path)
{
    fseeko(file, 0, SEEK_END);
    const off_t count = ftello(file) / (off_t)sizeof(sample_t);
    if (ftruncate(fileno(file), count * (off_t)sizeof(sample_t)) != 0) {
        lab_fail("%s is not a regular file", path);
    }
    return count;
}

static void run(const lab_command_t *given)
{
    const char *path = lab_text(given, "--out");
    const int64_t wanted = lab_number(given, "--positions", 1, INT32_MAX);
    const int64_t seed = lab_number(given, "--seed", 0, INT32_MAX);
    FILE *file = lab_open(path, "ab");
    int64_t count = count_samples(file, path);
    random_t random = random_seeded((uint64_t)(seed << 32 | count));
    const int depth = (int)lab_number(given, "--depth", 1, CHESS_MAX_DEPTH);
    chess_engine_t *engine = chess_engine_init(lab_allocate(1, ENGINE_BYTES), ENGINE_BYTES);
    game_t game;
    player_t teacher;

    player_start(&teacher, lab_text(given, "--teacher"), "Hash=1");
    start_game(&game, &random);
    while (count < wanted && !ferror(file)) {
        step_t steps[QUESTIONS_AT_ONCE];
        for (int i = 0; i < QUESTIONS_AT_ONCE; i++) {
            steps[i] = play_to_quiet_position(&game, engine, depth, &random);
            ask(&teacher, &steps[i]);
        }
        for (int i = 0; i < QUESTIONS_AT_ONCE; i++) {
            const player_answer_t answer = player_await(&teacher, &steps[i].before);
            if (count < wanted && !answer.has_reply && int_abs(answer.score) < CHESS_MATE_BOUND) {
                const sample_t sample = make_sample(&steps[i].after, -answer.score);
                fwrite(&sample, sizeof sample, 1, file);
                if (++count % SAMPLES_PER_REPORT == 0) {
                    printf("%lld positions\n", (long long)count);
                }
            }
        }
    }
    free(engine);
    player_end(&teacher);
    lab_close(file, path);
}

const lab_command_t lab_data = {
    "data",
    "play games and have a teacher label their positions",
    run,
    {{"--out", NULL, "the file of samples; an existing one is continued"},
     {"--positions", "20000000", "stop when the file holds this many"},
     {"--teacher", LAB_STOCKFISH, "a UCI engine"},
     {"--depth", "2", "of our engine's searches in the games"},
     {"--seed", "1", "for the random moves"}}};
