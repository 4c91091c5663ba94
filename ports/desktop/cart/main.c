/* discade-cart: puts cartridges on a board, lists them and removes them, and imports games. */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ports/desktop/cart/board.h"
#include "ports/desktop/cart/import.h"

enum { EXIT_USAGE = 2 };

static const char usage[] =
    "Usage: discade-cart install FILE... --port DEVICE   put cartridges on a board\n"
    "       discade-cart list --port DEVICE              name them, and the room left\n"
    "       discade-cart remove ID... --port DEVICE      take them off; it asks about their "
    "saves,\n"
    "                    [--keep-saves | --erase-saves]  and keeps them if nobody can answer\n"
    "       discade-cart import FILE.wasm [--title T] -o FILE.cart\n"
    "                                                    make a cartridge of a WASM-4 game\n"
    "       discade-cart --help | --version\n"
    "DEVICE is the board's serial port, such as /dev/ttyACM0.\n";

static const struct option flags[] = {
    {"port", required_argument, NULL, 'p'},  {"keep-saves", no_argument, NULL, 'k'},
    {"erase-saves", no_argument, NULL, 'e'}, {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},     {NULL, 0, NULL, 0},
};

static int refuse(const char *why)
{
    fprintf(stderr, "%s%s%s%s", why != NULL ? "discade-cart: " : "", why != NULL ? why : "",
            why != NULL ? "\n" : "", usage);
    return EXIT_USAGE;
}

static bool asks_to_erase(void)
{
    char answer[8] = "";

    if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO)) {
        fputs("Erase the saves too? [y/N] ", stderr);
        return fgets(answer, sizeof answer, stdin) != NULL &&
               (answer[0] == 'y' || answer[0] == 'Y');
    }
    return false;
}

/* `saves` is the flag that was given for them, or 0. */
static int run(const char *command, char *const *words, int count, const char *device, int saves)
{
    const bool installs = strcmp(command, "install") == 0, lists = strcmp(command, "list") == 0;
    const bool removes = strcmp(command, "remove") == 0;

    if (!installs && !lists && !removes) {
        return refuse("there is no such command");
    }
    if (lists != (count == 0)) {
        return refuse(lists ? "list takes no names" : "name a cartridge");
    }
    if (device == NULL) {
        return refuse("name the board's serial port, with --port");
    }
    if (removes) {
        return cart_board_remove(device, words, count, saves != 0 ? saves == 'e' : asks_to_erase());
    }
    if (saves != 0) {
        return refuse("only remove changes the saves");
    }
    return lists ? cart_board_list(device) : cart_board_install(device, words, count);
}

int main(int argc, char **argv)
{
    const char *device = NULL;
    int saves = 0;

    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc > 1 && strcmp(argv[1], "import") == 0) {
        return import_command(argc - 1, argv + 1);
    }
    for (int flag; (flag = getopt_long(argc, argv, "", flags, NULL)) != -1;) {
        if (flag == 'h' || flag == 'v') {
            fputs(flag == 'h' ? usage : "discade-cart " DISCADE_VERSION "\n", stdout);
            return EXIT_SUCCESS;
        }
        if (flag == '?') {
            return refuse(NULL); /* getopt has said why */
        }
        if (flag != 'p' && saves != 0 && saves != flag) {
            return refuse("either keep the saves or erase them");
        }
        device = flag == 'p' ? optarg : device;
        saves = flag == 'p' ? saves : flag;
    }
    return optind == argc ? refuse("name a command")
                          : run(argv[optind], argv + optind + 1, argc - optind - 1, device, saves);
}
