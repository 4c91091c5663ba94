/* discade-battleship - the computer's gun without the screen. */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "games/battleship/gun/gun.h"
#include "kit/base/text.h"
#include "ports/desktop/battleship/answer_text.h"

#define PROGRAM "discade-battleship"
#define ANSWERS "miss, hit or sunk <carrier|battleship|cruiser|submarine|destroyer>"

enum { EXIT_USAGE = 2 };

static const char help[] =
    "Usage: " PROGRAM " [--level easy|normal|hard] [--learn] [--seed N]\n"
    "Plays the computer's side of Battleship against a fleet that you hold.\n"
    "\n"
    "It prints a shot, such as B7 (column A-J, row 1-10), and reads a line:\n"
    "  " ANSWERS "\n"
    "After the fifth sinking it starts a new game. It ends at the end of input.\n"
    "A malformed or impossible answer ends it too, but at a terminal you may try again.\n"
    "\n"
    "  --level LEVEL  how well it shoots; hard unless given\n"
    "  --learn        learn from game to game where the ships tend to lie (hard level)\n"
    "  --seed N       0 to 4294967295, 1 unless given; with the answers it fixes the shots\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 done, 1 a malformed or impossible answer, 2 wrong usage.\n";

typedef struct {
    gun_level_t level;
    bool learn;
    random_t random;
    habits_t habits;
    gun_t gun;
    chart_t trial_chart;
    long line_number;
} session_t;

static _Noreturn void refuse_usage(const char *problem, const char *word)
{
    fprintf(stderr, PROGRAM ": %s '%s'\nTry '" PROGRAM " --help'.\n", problem, word);
    exit(EXIT_USAGE);
}

static gun_level_t level_named(const char *name)
{
    for (int level = 0; level < GUN_LEVELS; level++) {
        if (text_equal(name, battleship_gun_level_names[level])) {
            return level;
        }
    }
    refuse_usage("the level is easy, normal or hard, not", name);
}

static void read_options(session_t *session, int argc, char **argv)
{
    static const struct option options[] = {
        {"level", required_argument, NULL, 'l'}, {"learn", no_argument, NULL, 'L'},
        {"seed", required_argument, NULL, 's'},  {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},     {0},
    };
    int64_t seed = 1;

    session->level = GUN_HARD;
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        switch (option) {
        case 'l':
            session->level = level_named(optarg);
            break;
        case 'L':
            session->learn = true;
            break;
        case 's':
            if (!text_to_number(optarg, 0, UINT32_MAX, &seed)) {
                refuse_usage("the seed is a whole number from 0 to 4294967295, not", optarg);
            }
            break;
        case 'h':
        case 'v':
            fputs(option == 'h' ? help : PROGRAM " " DISCADE_VERSION "\n", stdout);
            exit(EXIT_SUCCESS);
        default:
            fputs("Try '" PROGRAM " --help'.\n", stderr);
            exit(EXIT_USAGE);
        }
    }
    if (optind < argc) {
        refuse_usage("unexpected argument", argv[optind]);
    }
    session->random = random_seeded(seed);
}

/* Tells the gun the answer; or returns why it cannot be true, and leaves the gun as it was. */
static const char *hear_answer(session_t *session, answer_t answer)
{
    chart_t *chart = &session->trial_chart;

    *chart = session->gun.chart;
    if (answer.outcome == SHOT_SUNK && chart->ships[answer.sunk_ship].sunk) {
        return "impossible: that ship has been sunk already";
    }
    battleship_chart_mark(chart, session->gun.shot, answer);
    if (!battleship_chart_is_possible(chart)) {
        return "impossible: no legal fleet fits this game's answers";
    }
    battleship_gun_hear(&session->gun, session->gun.shot, answer);
    return NULL;
}

/* False at the end of input. Someone at a terminal may try again, and so keeps their game. */
static bool take_answer(session_t *session, const char *shot)
{
    answer_t answer;

    for (line_kind_t kind; (kind = answer_read_line(stdin, &answer)) != LINE_NONE;) {
        session->line_number++;
        if (kind == LINE_BLANK) {
            continue;
        }
        const char *problem =
            kind == LINE_ANSWER ? hear_answer(session, answer) : "expected " ANSWERS;

        if (problem == NULL) {
            return true;
        }
        fprintf(stderr, PROGRAM ": line %ld, the answer to %s: %s\n", session->line_number, shot,
                problem);
        if (!isatty(STDIN_FILENO)) {
            exit(EXIT_FAILURE);
        }
    }
    return false;
}

/* False at the end of input. */
static bool play_game(session_t *session)
{
    gun_t *gun = &session->gun;
    char name[CELL_NAME_BYTES];

    battleship_gun_start(gun, session->level, &session->habits, random_next(&session->random));
    while (battleship_gun_think_through(gun) != NO_CELL) {
        if (puts(battleship_cell_name(gun->shot, name)) == EOF || fflush(stdout) == EOF) {
            perror(PROGRAM ": cannot write");
            exit(EXIT_FAILURE);
        }
        if (!take_answer(session, name)) {
            return false;
        }
    }
    if (session->learn) {
        battleship_gun_learn(gun, &session->habits);
    }
    return true;
}

int main(int argc, char **argv)
{
    static session_t session;

    read_options(&session, argc, argv);
    while (play_game(&session)) {
    }
    if (ferror(stdin)) {
        perror(PROGRAM ": cannot read");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
