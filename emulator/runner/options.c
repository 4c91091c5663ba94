#include "emulator/runner/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "host/output_file.h"

enum { EXIT_USAGE = 2, DEFAULT_SEED = 1 };

static const char usage[] =
    "Usage: discade-emulate --board ID [OPTION]... IMAGE\n"
    "Runs any firmware image (ELF or .bin) in Renode, on a strict model of its board.\n"
    "\n"
    "  --board ID         " BOARD_CHOICES "\n"
    "  --script FILE      play this script (- is standard input)\n"
    "  --pty LINK         then offer the serial port as a terminal, until interrupted\n"
    "  --record FILE      keep the firmware's recording, which discade can replay\n"
    "  --flash FILE       keep the saves in this file, and cartridges in FILE.<board>\n"
    "  --card IMAGE       a FAT image, as the memory card\n"
    "  --sound FILE.wav   keep what the board played\n"
    "  --serial-log FILE  keep what the serial port said\n"
    "  --part WORDS       as the script's part line, before the power comes on\n"
    "  --seed N           seed the board's noise and random numbers (0 to 4294967295)\n"
    "  --calibrate        give the board no touch calibration to start with\n"
    "  --time-limit S     fail once the run has taken this many real seconds\n"
    "  --deadline MS      fail once this many milliseconds have passed on the board\n"
    "  --batch            alone: make many runs in one Renode, as the manual tells\n"
    "  --help, --version\n";

static const struct option flags[] = {
    {"board", required_argument, NULL, 'b'},    {"script", required_argument, NULL, 's'},
    {"pty", required_argument, NULL, 't'},      {"record", required_argument, NULL, 'r'},
    {"flash", required_argument, NULL, 'f'},    {"card", required_argument, NULL, 'c'},
    {"sound", required_argument, NULL, 'w'},    {"serial-log", required_argument, NULL, 'l'},
    {"part", required_argument, NULL, 'p'},     {"seed", required_argument, NULL, 'n'},
    {"calibrate", no_argument, NULL, 'C'},      {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},        {"time-limit", required_argument, NULL, 'T'},
    {"deadline", required_argument, NULL, 'D'}, {NULL, 0, NULL, 0},
};

_Noreturn static void refuse(const char *what, const char *value)
{
    if (what != NULL) {
        fprintf(stderr, "discade-emulate: %s%s%s\n", what, *value != '\0' ? ": " : "", value);
    }
    fputs("Try discade-emulate --help.\n", stderr);
    exit(EXIT_USAGE);
}

static void take_setup_flag(session_options_t *options, int flag, const char *value)
{
    script_setup_t *setup = &options->setup;
    int64_t seed, limit;

    if (flag == 'b') {
        setup->board = board_find(value);
        setup->board_fixed = true;
        if (setup->board == NULL || setup->board == &board_desktop) {
            refuse("unknown board", value);
        }
    } else if (flag == 'n') {
        if (!text_to_number(value, 0, UINT32_MAX, &seed)) {
            refuse("the seed must be a whole number from 0 to 4294967295", value);
        }
        setup->seed = (uint32_t)seed;
        setup->seed_fixed = true;
    } else if (flag == 'T' || flag == 'D') {
        if (!text_to_number(value, 1, INT32_MAX, &limit)) {
            refuse("a time limit or deadline must be a whole number, at least 1", value);
        }
        *(flag == 'T' ? &options->time_limit_s : &options->deadline_ms) = (unsigned)limit;
    } else if (flag == 'C') {
        setup->calibrate = true;
    } else if (options->part_count < SESSION_PARTS_MAX) {
        options->parts[options->part_count++] = value;
    } else {
        refuse("--part can be given at most 8 times", "");
    }
}

static void take_flag(session_options_t *options, int flag, const char *value)
{
    static const char path_flags[] = "strfcwl";
    const char **const paths[] = {&options->script,    &options->pty,  &options->record,
                                  &options->flash,     &options->card, &options->sound,
                                  &options->serial_log};

    if (strchr(path_flags, flag) != NULL) {
        *paths[strchr(path_flags, flag) - path_flags] = value;
    } else if (flag == 'h' || flag == 'v') {
        fputs(flag == 'h' ? usage : "discade-emulate " DISCADE_VERSION "\n", stdout);
        exit(EXIT_SUCCESS);
    } else if (flag == '?') {
        refuse(NULL, NULL); /* getopt has said why */
    } else {
        take_setup_flag(options, flag, value);
    }
}

static void refuse_to_overwrite_inputs(const session_options_t *options, const char *output)
{
    const char *const inputs[] = {options->elf, options->script, options->flash, options->card};

    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++) {
        if (output_file_is(output, inputs[i])) {
            refuse("this would be read and also overwritten", output);
        }
    }
}

session_options_t options_read(int argc, char **argv)
{
    session_options_t options = {.setup = {.seed = DEFAULT_SEED}};

    for (int i = 1; i < argc; i++) {
        /* Names travel to the emulator on a line of their own. */
        if (strpbrk(argv[i], "\r\n") != NULL) {
            refuse("an argument holds a line break", argv[i]);
        }
    }
    for (int flag; (flag = getopt_long(argc, argv, "", flags, NULL)) != -1;) {
        take_flag(&options, flag, optarg);
    }
    if (options.setup.board == NULL || optind + 1 != argc) {
        refuse("name a board and one firmware image", "");
    }
    if (options.script == NULL && options.pty == NULL) {
        refuse("give it something to do, with --script or --pty", "");
    }
    if (options.card != NULL && !options.setup.board->has_card_slot) {
        refuse("this board has no card slot", options.setup.board->id);
    }
    options.elf = argv[optind];
    options.setup.card_present = options.card != NULL;
    refuse_to_overwrite_inputs(&options, options.record);
    refuse_to_overwrite_inputs(&options, options.sound);
    refuse_to_overwrite_inputs(&options, options.serial_log);
    return options;
}
