/* A match of paired games. Its log has a line for each game, and a stopped match goes on from it:
 *
 *     <the engine's half points> <its colour> <reason> fen <FEN> moves <moves> */
#include "games/chess/engine/engine.h"
#include "games/chess/rules/fen.h"
#include "kit/base/maths.h"
#include "tools/chess/referee.h"
#include "tools/chess/tally.h"

#include <stdlib.h>

enum {
    RANDOM_OPENING_PLIES = 6,
    LEVEL_OPENING_CP = 50,
    OPENING_CHECK_NODES = 2000,
    PAIRS_PER_REPORT = 25
};

static bool is_level(const chess_position_t *position)
{
    _Alignas(8) char memory[CHESS_ENGINE_MIN_BYTES];
    chess_engine_t *engine = chess_engine_init(memory, sizeof memory);
    chess_engine_set_position(engine, position);
    chess_engine_start(engine, &(chess_limits_t){.nodes = OPENING_CHECK_NODES});
    while (!chess_engine_think(engine, 0)) {
    }
    return int_abs(chess_engine_report(engine)->score) < LEVEL_OPENING_CP;
}

static void random_opening(chess_position_t *position, int pair)
{
    random_t random = random_seeded((uint64_t)pair);
    do {
        chess_position_start(position);
        for (int ply = 0; ply < RANDOM_OPENING_PLIES; ply++) {
            const chess_move_t move = lab_random_move(position, &random);
            if (move != CHESS_NO_MOVE) {
                chess_play(position, move);
            }
        }
    } while (!is_level(position));
}

static void choose_opening(chess_position_t *position, const char *path, int pair)
{
    if (path[0] == '\0') {
        random_opening(position, pair);
        return;
    }
    lab_epd_t epd = {.path = path, .file = lab_open(path, "r")};
    for (int i = 0; i <= pair; i++) {
        if (!lab_read_epd(&epd, position)) {
            lab_fail("%s has only %d openings, enough for %d games", path, i, 2 * i);
        }
    }
    lab_close(epd.file, path);
}

static tally_t read_log(FILE *log, const char *path)
{
    tally_t tally = {0};
    char *line = NULL;
    size_t capacity = 0;
    int results[2] = {0};
    int games = 0;

    rewind(log);
    for (ssize_t length; (length = getline(&line, &capacity, log)) > 0;) {
        if (line[0] < '0' || line[0] > '0' + TALLY_WIN || line[length - 1] != '\n') {
            lab_fail("%s:%d: not a whole game of a match", path, games + 1);
        }
        results[games++ % 2] = line[0] - '0';
        if (games % 2 == 0) {
            tally_add_pair(&tally, results[0], results[1]);
        }
    }
    if (games % 2 != 0) {
        lab_fail("%s:%d: this game lacks its pair; remove it to go on", path, games);
    }
    free(line);
    return tally;
}

static void play_pair(contestant_t *engine, contestant_t *opponent, const chess_position_t *opening,
                      tally_t *tally, FILE *log)
{
    const game_result_t games[2] = {referee_play(engine, opponent, opening),
                                    referee_play(opponent, engine, opening)};
    const int results[2] = {games[0].white_result, TALLY_WIN - games[1].white_result};
    char fen[CHESS_FEN_SIZE];

    tally_add_pair(tally, results[0], results[1]);
    for (int i = 0; i < 2; i++) {
        fprintf(log, "%d %s %s fen %s moves%s\n", results[i], i == CHESS_WHITE ? "white" : "black",
                games[i].reason, chess_fen_write(opening, fen), games[i].moves);
        free(games[i].moves);
    }
    fflush(log);
}

static void report(const tally_t *tally)
{
    const double score = tally_score(tally);
    const double margin = tally_margin(tally);
    printf("%d games: +%d =%d -%d, %.1f%% +- %.1f, Elo %+.0f (%+.0f to %+.0f)\n",
           2 * tally_pairs(tally), tally->games[TALLY_WIN], tally->games[TALLY_DRAW],
           tally->games[TALLY_LOSS], 100 * score, 100 * margin, tally_elo(score),
           tally_elo(score - margin), tally_elo(score + margin));
}

/* NULL while the sequential test is undecided, or if there is none. */
static const char *verdict(const tally_t *tally, int gain_elo)
{
    const double evidence =
        gain_elo > 0 && tally_pairs(tally) > 0 ? tally_evidence(tally, gain_elo) : 0;
    return evidence >= TALLY_SPRT_BOUND    ? "stronger"
           : evidence <= -TALLY_SPRT_BOUND ? "no stronger"
                                           : NULL;
}

static void run(const lab_command_t *given)
{
    const int pairs = (int)(lab_number(given, "--games", 2, 10000000) + 1) / 2;
    const int gain_elo = (int)lab_number(given, "--sprt", 0, 1000);
    const char *log_path = lab_text(given, "--log");
    FILE *log = lab_open(log_path, "a+");
    tally_t tally = read_log(log, log_path);
    contestant_t engine = {.limit = lab_text(given, "--limit")};
    contestant_t opponent = {.limit = lab_text(given, "--opponent-limit")};

    player_start(&engine.player, lab_text(given, "--engine"), lab_text(given, "--options"));
    player_start(&opponent.player, lab_text(given, "--opponent"),
                 lab_text(given, "--opponent-options"));
    while (tally_pairs(&tally) < pairs && verdict(&tally, gain_elo) == NULL) {
        chess_position_t opening;
        choose_opening(&opening, lab_text(given, "--openings"), tally_pairs(&tally));
        play_pair(&engine, &opponent, &opening, &tally, log);
        if (tally_pairs(&tally) % PAIRS_PER_REPORT == 0 && tally_pairs(&tally) < pairs) {
            report(&tally);
        }
    }
    player_end(&engine.player);
    player_end(&opponent.player);
    lab_close(log, log_path);
    report(&tally);
    if (gain_elo > 0) {
        const char *found = verdict(&tally, gain_elo);
        printf("sequential test: %s (log-likelihood ratio %.2f)\n",
               found != NULL ? found : "undecided", tally_evidence(&tally, gain_elo));
    }
}

const lab_command_t lab_match = {
    "match",
    "play two UCI engines against each other, each opening with both colours",
    run,
    {{"--engine", NULL, "a shell command"},
     {"--limit", NULL, "what follows `go`, or \"clock MS INCREMENT_MS\""},
     {"--options", "", "UCI options, as NAME=VALUE,..."},
     {"--opponent", LAB_STOCKFISH, "a shell command"},
     {"--opponent-limit", "nodes 2000", "as --limit"},
     {"--opponent-options", "Hash=1", "as --options"},
     {"--openings", "", "an EPD file; without one, level positions after random moves"},
     {"--games", "1000", "how many"},
     {"--sprt", "0", "stop once it is clear whether the engine gains this much Elo"},
     {"--log", "/dev/null", "keeps every game; an existing log is continued"}}};
