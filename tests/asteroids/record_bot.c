/* asteroids-bot - prints a game by the test bot as a recording, which discade can replay. */
#include <getopt.h>
#include <stdio.h>

#include "host/text_file.h"
#include "tests/asteroids/playing.h"

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE, KEEP_GOING };
enum { DEFAULT_SECONDS = 20, SECONDS_MAX = 3600, TITLE_TICKS = 45 };

static const char usage[] =
    "Usage: asteroids-bot [--board ID] [--mode classic|endless] [--seed N] [--seconds N]\n"
    "Prints a recording of the bot's play, to the end of the game or for 1 to 3600 seconds.\n"
    "The defaults are f407, endless, seed 1 and 20 seconds.\n";

typedef struct {
    const board_t *board;
    game_mode_t mode;
    int64_t seed, seconds;
} options_t;

static bool set_option(options_t *options, int letter, const char *value)
{
    switch (letter) {
    case 'b':
        options->board = board_find(value);
        return options->board != NULL;
    case 'm':
        options->mode = text_equal(value, "classic") ? MODE_CLASSIC : MODE_ENDLESS;
        return text_equal(value, asteroids_world_rules[options->mode].name);
    case 's':
        return text_to_number(value, 0, UINT32_MAX, &options->seed);
    default:
        return text_to_number(value, 1, SECONDS_MAX, &options->seconds);
    }
}

static int read_options(options_t *options, int argc, char **argv)
{
    static const struct option known[] = {
        {"board", required_argument, NULL, 'b'},
        {"mode", required_argument, NULL, 'm'},
        {"seed", required_argument, NULL, 's'},
        {"seconds", required_argument, NULL, 't'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {0},
    };

    for (int letter, index = 0; (letter = getopt_long(argc, argv, "", known, &index)) != -1;) {
        if (letter == 'h' || letter == 'v') {
            fputs(letter == 'h' ? usage : "asteroids-bot " DISCADE_VERSION "\n", stdout);
            return EXIT_DONE;
        }
        if (letter == '?') {
            return EXIT_USAGE;
        }
        if (!set_option(options, letter, optarg)) {
            fprintf(stderr, "asteroids-bot: --%s cannot be \"%s\"\n", known[index].name, optarg);
            return EXIT_USAGE;
        }
    }
    return optind == argc ? KEEP_GOING : EXIT_USAGE;
}

int main(int argc, char **argv)
{
    options_t options = {&board_f407, MODE_ENDLESS, 1, DEFAULT_SECONDS};
    const int status = read_options(&options, argc, argv);

    if (status != KEEP_GOING) {
        fputs(status == EXIT_USAGE ? usage : "", stderr);
        return status;
    }
    rig_t *rig = rig_new(options.board, &asteroids_game, (uint32_t)options.seed);
    const bot_t bot = {.by_touch = !options.board->has_stick, .restless = true};

    rig->machine.config.recording = text_file_sink(stdout);
    text_format(rig->setup.game_id, sizeof rig->setup.game_id, "%s", asteroids_game.id);
    rig_power_on(rig);
    rig_play(rig, "wait %d\nchoose \"%s\"", TITLE_TICKS, asteroids_world_rules[options.mode].name);
    play_with_bot(rig, bot, (int)options.seconds * TICKS_PER_SECOND);
    rig_play(rig, "hash");
    recorder_end(&rig->machine.console.recorder);
    rig_close(rig);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("asteroids-bot");
        return EXIT_FAILED;
    }
    return EXIT_DONE;
}
