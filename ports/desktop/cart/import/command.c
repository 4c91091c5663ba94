#include <errno.h>
#include <getopt.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "host/output_file.h"
#include "ports/desktop/cart/import.h"
#include "ports/desktop/cart/import/workshop.h"

enum { EXIT_USAGE = 2 };

static const char usage[] =
    "Usage: discade-cart import FILE.wasm [--title T] -o FILE.cart\n"
    "Makes a cartridge of a WASM-4 game.\n\n"
    "  --title T      the game's name, which is otherwise taken from the file's. Imports with one\n"
    "                 title are versions of one game, and share its saves\n"
    "  --boards-only  leave out the code for the desktop and the page, which is quicker\n"
    "  --work FOLDER  keep the builds there, so that the next import is quicker\n";

typedef struct {
    const char *input, *output, *title;
    bool wants_help;
    workshop_t workshop;
} request_t;

static int refuse(const char *path, const char *cause)
{
    fprintf(stderr, "discade-cart: cannot import %s: %s\n", path, cause);
    return EXIT_FAILURE;
}

static bool read_arguments(request_t *request, int count, char **arguments)
{
    static const struct option options[] = {
        {"title", required_argument, NULL, 't'}, {"output", required_argument, NULL, 'o'},
        {"work", required_argument, NULL, 'w'},  {"boards-only", no_argument, NULL, 'b'},
        {"help", no_argument, NULL, 'h'},        {0}};

    for (int option; (option = getopt_long(count, arguments, "o:h", options, NULL)) != -1;) {
        if (option == '?') {
            return false;
        }
        request->title = option == 't' ? optarg : request->title;
        request->output = option == 'o' ? optarg : request->output;
        request->workshop.kept_folder = option == 'w' ? optarg : request->workshop.kept_folder;
        request->workshop.boards_only |= option == 'b';
        request->wants_help |= option == 'h';
    }
    request->input = arguments[optind];
    return optind == count - 1 && request->output != NULL;
}

static const char *read_module(module_t *module, const char *path)
{
    static uint8_t bytes[MODULE_FILE_BYTES_MAX + 1];
    FILE *file = fopen(path, "rb");

    if (file == NULL) {
        return strerror(errno);
    }
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    const char *cause = ferror(file) ? strerror(errno) : NULL;
    cart_header_t header;

    fclose(file);
    return cause != NULL                  ? cause
           : size > MODULE_FILE_BYTES_MAX ? "it is over 32 MB; a WASM-4 game has up to 64 KB"
           : cart_read_header(bytes, size, &header) == CART_OK ? "it is a cartridge already"
                                                               : module_read(module, bytes, size);
}

static const char *find_label(label_t *label, const request_t *request, const module_t *module)
{
    if (request->title != NULL) {
        return label_from_title(label, request->title);
    }
    if (!label_from_path(label, request->input) && !label_from_path(label, request->output)) {
        label_from_bytes(label, module->bytes, module->size);
        fputs(
            "discade-cart: the files' names do not tell which game this is. Give it a --title, if "
            "a later version is to keep its saves.\n",
            stderr);
    }
    return NULL;
}

static int write_cartridge(const char *path, const uint8_t *bytes, size_t size)
{
    output_file_t output = {0};
    cart_header_t header;
    const cart_status_t status = cart_read_file(bytes, size, &header);

    if (status != CART_OK) {
        fprintf(stderr, "discade-cart: the new cartridge is no good. %s\n", cart_explain(status));
        return EXIT_FAILURE;
    }
    if (!output_file_open(&output, path) || fwrite(bytes, 1, size, output.file) != size ||
        !output_file_commit(&output)) {
        fprintf(stderr, "discade-cart: cannot write %s: %s\n", path, strerror(errno));
        output_file_discard(&output);
        return EXIT_FAILURE;
    }
    fprintf(strcmp(path, "/dev/stdout") == 0 ? stderr : stdout,
            "%s holds %s (%s), which takes %u KB on a board.\n", path, header.title, header.id,
            (header.wasm_at + 1023) / 1024);
    return EXIT_SUCCESS;
}

int import_command(int count, char **arguments)
{
    static request_t request;
    static module_t module;
    label_t label;
    size_t size;

    if (!read_arguments(&request, count, arguments) || request.wants_help) {
        fputs(usage, request.wants_help ? stdout : stderr);
        return request.wants_help ? EXIT_SUCCESS : EXIT_USAGE;
    }
    if (output_file_is(request.output, request.input)) {
        return refuse(request.input, "the cartridge would replace it; give -o another name");
    }
    const char *cause = read_module(&module, request.input);
    if (cause != NULL || (cause = find_label(&label, &request, &module)) != NULL) {
        return refuse(request.input, cause);
    }
    if (!g_str_is_ascii(label.title)) {
        fputs("discade-cart: the launcher shows a title's letters outside ASCII as \"?\".\n",
              stderr);
    }
    uint8_t *cartridge = workshop_build(&request.workshop, &module, &label, &size);
    if (cartridge == NULL) {
        return refuse(request.input, request.workshop.cause);
    }
    const int status = write_cartridge(request.output, cartridge, size);
    free(cartridge);
    return status;
}
