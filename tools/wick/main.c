/* wick-script HANDS - prints a script that finishes every level of Wick with those hands. */
#include <stdio.h>
#include <string.h>

#include "games/wick/state.h"
#include "kit/input/filter.h"
#include "tools/wick/route.h"

enum { BEAT_TICKS = 6 };

typedef struct {
    const char *name;
    const char *go; /* takes a beat, in whose first tick the level waits for it */
    const char *press, *let_go, *stop;
    int lingers_ticks; /* for which the console takes a press to go on, in case it bounces */
} way_t;

static const way_t ways[] = {
    {"stick", "stick 100 0\nwait 6", "hold a", "release a", "stick 0 0", INPUT_RELEASE_TICKS - 1},
    {"one_finger", "touch 200 150\nwait 3\nlift\nwait 3", "touch 200 150", "lift", "lift", 0},
    {"two_fingers", "touch 80 250\nwait 6", "touch2 400 200", "lift2", "lift", 0},
};

static void print_route(const route_t *route, const way_t *way)
{
    int ticks = 0;

    puts(way->go);
    for (int beat = 0; beat <= route->beats; beat++, ticks += BEAT_TICKS) {
        const bool was_held = beat > 0 && route->is_held[beat - 1];
        const bool is_held = beat < route->beats && route->is_held[beat];
        const int early = was_held ? way->lingers_ticks : 0;

        if ((is_held != was_held || beat == route->beats) && ticks > early) {
            printf("wait %d\n", ticks - early);
        }
        if (is_held != was_held) {
            puts(is_held ? way->press : way->let_go);
            ticks = early;
        }
    }
    puts(way->stop);
}

static int print_script(const way_t *way)
{
    static world_t world;

    printf("# All of Wick. Made by `make wick-scripts`.\nchoose \"Wick\"\nchoose \"Play\"\n");
    for (int level = 0; level < LEVEL_COUNT; level++) {
        route_t route = {.beat_ticks = BEAT_TICKS, .first_ticks = BEAT_TICKS - 1};

        wick_world_start(&world, wick_levels[level], 0);
        if (!route_find(&route, &world)) {
            fprintf(stderr, "wick-script: %s has no way past x = %d\n", wick_level_name(level),
                    route.reached_px);
            return 1;
        }
        printf("\nexpect \"%s\"\nwait 10\n# Level %d begins.\n", wick_level_name(level), level + 1);
        print_route(&route, way);
        printf("# Level %d is won.\n", level + 1);
        if (level + 1 < LEVEL_COUNT) {
            printf("expect \"Beacon %d\"\nchoose \"Next level\"\n", level + 1);
        }
    }
    return puts("expect \"All nine beacons burn\"") < 0;
}

int main(int argc, char **argv)
{
    for (int i = 0; argc == 2 && i < COUNT_OF(ways); i++) {
        if (strcmp(argv[1], ways[i].name) == 0) {
            return print_script(&ways[i]);
        }
    }
    fputs("usage: wick-script stick|one_finger|two_fingers\n", stderr);
    return 2;
}
