#include "ports/desktop/console/options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/output_file.h"
#include "ports/desktop/console/player_cartridges.h"
#include "ports/games.h"
#include "ports/virtual/machine.h"

static const char usage[] =
    "Usage: discade [OPTION]... [FILE.cart]...\n"
    "Opens the Discade console in a window. It installs each cartridge first, and without a\n"
    "script, it starts the game if there is just one. You can also drop one on the window.\n"
    "\n"
    "  --board ID      the screen, inputs and memory of " BOARD_CHOICES ";\n"
    "                  the default, desktop, has both stick and touch\n"
    "  --game ID       start in this game\n"
    "  --seed N        seed the random numbers (0 to 4294967295)\n"
    "  --flash FILE    keep the saves in this file, and the cartridges in FILE.cartridges,\n"
    "                  not in your data folder\n"
    "  --card PATH     a FAT image or a folder, as the memory card in the empty slot\n"
    "  --script FILE   play a script, a recording or a backup (- is standard input), then end\n"
    "  --record FILE   write a recording of this run\n"
    "  --backup FILE   write all saves as text when the run ends\n"
    "  --headless      no window or sound, full speed, a fixed seed, no saves but --flash\n"
    "  --calibrate     start on the touch calibration screen\n"
    "  --verify        check every frame against a full repaint\n"
    "  --help, --version\n"
    "\n"
    "Keys: arrows or WASD are the stick; Z, Space or Enter is A; X or Shift is B; Esc is MENU;\n"
    "F11 fills the screen. The mouse is a finger. Game controllers work too.\n";

static const struct option flags[] = {
    {"board", required_argument, NULL, 'b'},  {"game", required_argument, NULL, 'g'},
    {"seed", required_argument, NULL, 'n'},   {"flash", required_argument, NULL, 'f'},
    {"card", required_argument, NULL, 'c'},   {"script", required_argument, NULL, 's'},
    {"record", required_argument, NULL, 'r'}, {"backup", required_argument, NULL, 'k'},
    {"headless", no_argument, NULL, 'H'},     {"calibrate", no_argument, NULL, 'C'},
    {"verify", no_argument, NULL, 'V'},       {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},      {NULL, 0, NULL, 0},
};

_Noreturn void options_refuse(const char *what, const char *value)
{
    if (what != NULL) {
        fprintf(stderr, "discade: %s: %s\n", what, value);
    }
    fputs("Try discade --help.\n", stderr);
    exit(EXIT_USAGE);
}

bool succeeded(const char *subject, const char *error)
{
    if (error != NULL) {
        fprintf(stderr, "discade: %s: %s\n", subject, error);
    }
    return error == NULL;
}

static void print_help(void)
{
    printf("%sGames:", usage);
    for (const game_t *const *game = port_games; *game != NULL; game++) {
        printf(" %s", (*game)->id);
    }
    putchar('\n');
}

static void take_setup_flag(script_setup_t *setup, int flag, const char *value)
{
    int64_t seed;

    if (flag == 'b') {
        setup->board = board_find(value);
        setup->board_fixed = true;
        if (setup->board == NULL) {
            options_refuse("unknown board", value);
        }
    } else if (flag == 'g') {
        if (*value == '\0' || strlen(value) >= sizeof setup->game_id) {
            options_refuse("unknown game", value);
        }
        text_format(setup->game_id, sizeof setup->game_id, "%s", value);
    } else {
        if (!text_to_number(value, 0, UINT32_MAX, &seed)) {
            options_refuse("the seed must be a whole number from 0 to 4294967295", value);
        }
        setup->seed = (uint32_t)seed;
        setup->seed_fixed = true;
    }
}

static void take_flag(options_t *options, int flag, const char *value)
{
    switch (flag) {
    case 'b':
    case 'g':
    case 'n':
        take_setup_flag(&options->setup, flag, value);
        break;
    case 'f':
        options->flash = value;
        break;
    case 'c':
        options->card = value;
        options->setup.card_present = true;
        break;
    case 's':
        options->script = value;
        break;
    case 'r':
        options->record = value;
        break;
    case 'k':
        options->backup = value;
        break;
    case 'H':
        options->headless = true;
        break;
    case 'C':
        options->setup.calibrate = true;
        break;
    case 'V':
        options->verify = true;
        break;
    case 'h':
        print_help();
        exit(EXIT_SUCCESS);
    case 'v':
        puts("discade " DISCADE_VERSION);
        exit(EXIT_SUCCESS);
    default:
        options_refuse(NULL, NULL); /* getopt has said why */
    }
}

static void refuse_to_overwrite_inputs(const options_t *options, const char *output)
{
    if (output_file_is(output, options->script) || output_file_is(output, options->flash) ||
        output_file_is(output, options->card)) {
        options_refuse("this would be read and also overwritten", output);
    }
    for (char *const *path = options->cartridges; *path != NULL; path++) {
        if (output_file_is(output, *path)) {
            options_refuse("this would be read and also overwritten", output);
        }
    }
}

options_t options_parse(int argc, char **argv)
{
    options_t options = {.setup = {.board = &board_desktop, .seed = MACHINE_DEFAULT_SEED}};

    for (int flag; (flag = getopt_long(argc, argv, "h", flags, NULL)) != -1;) {
        take_flag(&options, flag, optarg);
    }
    options.cartridges = argv + optind;
    for (char *const *path = options.cartridges; *path != NULL; path++) {
        if (!is_cartridge_name(*path) && access(*path, F_OK) != 0) {
            options_refuse("unexpected argument", *path);
        }
    }
    if (options.card != NULL && !options.setup.board->has_card_slot) {
        options_refuse("this board has no card slot", options.setup.board->id);
    }
    if (options.setup.calibrate && !options.setup.board->has_touch) {
        options_refuse("this board has no touch to calibrate", options.setup.board->id);
    }
    if (options.backup != NULL && options.headless && options.flash == NULL &&
        options.script == NULL) {
        options_refuse("--headless reads no saves without --flash, so this would be empty",
                       options.backup);
    }
    if (output_file_is(options.record, options.backup)) {
        options_refuse("the backup would overwrite the recording", options.backup);
    }
    refuse_to_overwrite_inputs(&options, options.record);
    refuse_to_overwrite_inputs(&options, options.backup);
    return options;
}
