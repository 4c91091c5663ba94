/* Makes training data. Our own engine plays very fast games, and short rambles of random moves set
 * out from each of their positions: a search spends most of its time after aimless moves, and the
 * net must know those positions too. The teacher scores the quiet position that each ends in. */
#include "games/chess/engine/book.h"
#include "games/chess/engine/engine.h"
#include "games/chess/engine/exchange.h"
#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"
#include "tools/chess/sample.h"
#include "tools/chess/teacher.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    ENGINE_BYTES = 64 * 1024,
    MIN_OPENING_PLIES = 2,
    MAX_OPENING_PLIES = 8,
    MAX_BOOK_PLIES = 16,
    NO_BOOK_ODDS = 4,
    RAMBLES = 7,      /* from each position */
    BLUNDER_ODDS = 6, /* one random move in so many may give material away */
    TRIES_FOR_SAFE_MOVE = 4,
    OPEN_CP = 150,
    DECIDED_CP = 400,
    DECIDED_END_ODDS = 8,
    NEW_GAME_ODDS = 4,
    MAX_IDLE_PLIES = 24,
    SAMPLES_PER_REPORT = 1000000
};

typedef struct {
    chess_position_t now;
    chess_position_t last_open; /* the last position that either side might have won */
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

/* Returns false in mate or stalemate. */
static bool play_aimlessly(chess_position_t *position, random_t *random)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    const int count = chess_legal_moves(position, moves);
    if (count == 0) {
        return false;
    }
    chess_move_t move;
    int tries = one_in(random, BLUNDER_ODDS) ? 1 : TRIES_FOR_SAFE_MOVE;
    do {
        move = moves[random_below(random, (uint32_t)count)];
    } while (--tries > 0 && !chess_exchange_gains(position, move, 0));
    chess_play(position, move);
    return true;
}

/* Of the moves that win material, the one with the largest victim; or CHESS_NO_MOVE. */
static chess_move_t winning_capture(const chess_position_t *position)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    const bitboard_t checkers = chess_checkers(position);
    const chess_move_t *end = chess_noisy_candidates(position, checkers, 0, moves);
    chess_move_t best = CHESS_NO_MOVE;
    int best_victim = -1;

    for (const chess_move_t *move = moves; move < end; move++) {
        const int victim = position->board[chess_move_to(*move)];
        if (victim > best_victim && chess_exchange_gains(position, *move, 1) &&
            chess_candidate_is_legal(position, *move, checkers != 0)) {
            best = *move;
            best_victim = victim;
        }
    }
    return best;
}

/* The search settles captures and checks by itself, and relies on the net only for the rest.
 * Returns false if the ramble does not end in such a quiet position. */
static bool ramble(chess_position_t *position, int aimless_moves, random_t *random)
{
    for (;;) {
        const chess_move_t capture = winning_capture(position);
        if (capture != CHESS_NO_MOVE) {
            chess_play(position, capture);
        } else if (aimless_moves-- <= 0) {
            return !chess_in_check(position);
        } else if (!play_aimlessly(position, random)) {
            return false;
        }
    }
}

static void follow_book(chess_position_t *position, int plies, random_t *random)
{
    for (; plies > 0; plies--) {
        const chess_move_t move = chess_book_move(position, random_next(random));
        if (move == CHESS_NO_MOVE) {
            return;
        }
        chess_play(position, move);
    }
}

static void start_game(game_t *game, random_t *random)
{
    do {
        chess_position_start(&game->now);
        if (one_in(random, NO_BOOK_ODDS)) {
            ramble(&game->now, random_between(random, MIN_OPENING_PLIES, MAX_OPENING_PLIES),
                   random);
        } else {
            follow_book(&game->now, random_between(random, MIN_OPENING_PLIES, MAX_BOOK_PLIES),
                        random);
            ramble(&game->now, MIN_OPENING_PLIES, random);
        }
    } while (!is_playable(&game->now));
    game->last_open = game->now;
}

/* Most decided games are taken back and played differently, or few would reach an ending. */
static void advance_game(game_t *game, chess_engine_t *engine, int depth, random_t *random)
{
    chess_engine_set_position(engine, &game->now);
    chess_engine_start(engine, &(chess_limits_t){.depth = depth});
    while (!chess_engine_think(engine, 0)) {
    }
    const chess_report_t *best = chess_engine_report(engine);
    if (int_abs(best->score) < OPEN_CP) {
        game->last_open = game->now;
    }
    chess_play(&game->now, best->move);
    if (int_abs(best->score) > DECIDED_CP && one_in(random, DECIDED_END_ODDS)) {
        game->now = game->last_open;
        if (one_in(random, NEW_GAME_ODDS) || !ramble(&game->now, 1, random)) {
            start_game(game, random);
        }
    }
    if (!is_playable(&game->now)) {
        start_game(game, random);
    }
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
    const int depth = (int)lab_number(given, "--depth", 1, CHESS_MAX_DEPTH);
    FILE *file = lab_open(path, "ab");
    int64_t count = count_samples(file, path);
    random_t random = random_seeded((uint64_t)(seed << 32 | count));
    chess_engine_t *engine = chess_engine_init(lab_allocate(1, ENGINE_BYTES), ENGINE_BYTES);
    teacher_t *teacher = teacher_hire(lab_text(given, "--stockfish"));
    game_t game;

    start_game(&game, &random);
    while (count < wanted && !ferror(file)) {
        for (int i = 0; i < RAMBLES && count < wanted; i++) {
            static const uint8_t lengths[RAMBLES] = {0, 1, 2, 2, 3, 4, 5};
            chess_position_t position = game.now;
            if (ramble(&position, lengths[i], &random)) {
                const sample_t sample = make_sample(&position, teacher_score(teacher, &position));
                fwrite(&sample, sizeof sample, 1, file);
                if (++count % SAMPLES_PER_REPORT == 0) {
                    printf("%lld positions\n", (long long)count);
                }
            }
        }
        advance_game(&game, engine, depth, &random);
    }
    free(teacher);
    free(engine);
    lab_close(file, path);
}

const lab_command_t lab_data = {
    "data",
    "play games and have Stockfish's network label their positions",
    run,
    {{"--out", NULL, "the file of samples; an existing one is continued"},
     {"--positions", "40000000", "stop when the file holds this many"},
     {"--stockfish", LAB_STOCKFISH, "a shell command that runs version 15.1"},
     {"--depth", "2", "of our engine's searches in the games"},
     {"--seed", "1", "for the random moves"}}};
