/* battleship-trials - prints the shots that the gun needs in each of a run of trials. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kit/base/text.h"
#include "tools/battleship/trial.h"

enum { EXIT_USAGE = 2 };
enum { ARG_LEVEL = 1, ARG_LAYOUT, ARG_LESSONS, ARG_FIRST, ARG_COUNT, ARGS };

static const char usage[] =
    "Usage: battleship-trials LEVEL LAYOUT LESSONS FIRST COUNT\n"
    "Plays the trials with seeds FIRST to FIRST + COUNT - 1, and prints the shots of each.\n"
    "  LEVEL    easy, normal or hard\n"
    "  LAYOUT   uniform, edges, shore, corner or huddled\n"
    "  LESSONS  games that a fresh gun learns from before each trial\n";

static int find(const char *name, const char *const *names, int count)
{
    while (--count >= 0 && !text_equal(name, names[count])) {
    }
    return count;
}

int main(int argc, char **argv)
{
    static gun_t gun;
    int64_t lessons, first, count;
    int level, layout;

    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "--version") == 0)) {
        fputs(strcmp(argv[1], "--help") == 0 ? usage : "battleship-trials " DISCADE_VERSION "\n",
              stdout);
        return EXIT_SUCCESS;
    }
    if (argc != ARGS) {
        fputs(usage, stderr);
        return EXIT_USAGE;
    }
    level = find(argv[ARG_LEVEL], battleship_gun_level_names, GUN_LEVELS);
    layout = find(argv[ARG_LAYOUT], layout_names, LAYOUTS);
    if (level < 0 || layout < 0 || !text_to_number(argv[ARG_LESSONS], 0, INT16_MAX, &lessons) ||
        !text_to_number(argv[ARG_FIRST], 0, UINT32_MAX, &first) ||
        !text_to_number(argv[ARG_COUNT], 0, UINT32_MAX, &count)) {
        fputs(usage, stderr);
        return EXIT_USAGE;
    }
    for (int64_t seed = first; seed < first + count; seed++) {
        printf("%d\n", trial_run(&gun, level, layout, (int)lessons, seed));
    }
    return EXIT_SUCCESS;
}
