#include "ports/desktop/console/player_cartridges.h"

#include <errno.h>
#include <fts.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/output_file.h"
#include "host/storage/desktop_card.h"
#include "ports/desktop/console/options.h"

static char folder[PATH_MAX];
static const files_t *everything; /* no game is ever given this */

static const char *failure(const char *what)
{
    static char sentence[160];

    return text_format(sentence, sizeof sentence, "The cartridge cannot be %s: %s.", what,
                       strerror(errno));
}

static char *path_of(const char *name, char path[PATH_MAX])
{
    return text_format(path, PATH_MAX, "%s%s", folder, name);
}

static bool make_folder(const char *path)
{
    return mkdir(path, ACCESSPERMS) == 0 || errno == EEXIST;
}

static const char *keep(const char *name, const uint8_t *bytes, uint32_t size)
{
    char path[PATH_MAX];
    output_file_t output;

    if (!make_folder(folder) || !make_folder(dirname(path_of(name, path))) ||
        !output_file_open(&output, path_of(name, path))) {
        return failure("stored");
    }
    if (fwrite(bytes, 1, size, output.file) != size) {
        const char *error = failure("stored");

        output_file_discard(&output);
        return error;
    }
    return output_file_commit(&output) ? NULL : failure("stored");
}

static const char *forget(const char *name, const uint8_t *bytes)
{
    char path[PATH_MAX];

    (void)bytes;
    if (unlink(path_of(name, path)) != 0 && errno != ENOENT) {
        return failure("removed");
    }
    rmdir(dirname(path)); /* unless it holds another game of that identity */
    return NULL;
}

bool is_cartridge_name(const char *path)
{
    const char *ending = strrchr(path, '.');

    return ending != NULL && text_equal(ending, ".cart");
}

const files_t *player_cartridges_find(char path[SCRIPT_LINE_BYTES])
{
    char whole[PATH_MAX];

    if (realpath(path, whole) != NULL) {
        text_format(path, SCRIPT_LINE_BYTES, "%s", whole);
    } else {
        path[0] = '\0'; /* which is no file */
    }
    return everything;
}

static const char *read_draft(memory_store_t *memory, const char *given, bool was_checked,
                              cart_header_t *header)
{
    char path[SCRIPT_LINE_BYTES];
    const files_t *files = player_cartridges_find(text_format(path, sizeof path, "%s", given));

    return memory_store_read(memory, files, path, was_checked, header);
}

const char *player_cartridges_install(machine_t *machine, const board_t *board, const char *path,
                                      cart_header_t *header)
{
    const cart_store_t *store = machine->config.cartridges;
    const char *error = read_draft(&machine->cartridges, path, false, header);

    error = error != NULL ? error : cart_refusal(board, machine->config.cart_runner, header);
    if (error == NULL && machine->cartridges.keeper == NULL) {
        memory_store_shelve(&machine->cartridges, path);
        return NULL;
    }
    return error != NULL ? error : store->finish(store->context);
}

static const char *take(memory_store_t *memory, const char *path)
{
    cart_header_t header;
    const char *error = read_draft(memory, path, true, &header);

    /* Under another name it could be neither replaced nor removed. */
    if (error == NULL && strcmp(path + strlen(folder), memory->draft.name) != 0) {
        return "This is not installed. To install it, drop it on the window.";
    }
    if (error == NULL) {
        memory_store_shelve(memory, path);
    }
    return error;
}

static void take_all(memory_store_t *memory)
{
    FTS *tree = fts_open((char *[]){folder, NULL}, FTS_LOGICAL, NULL);

    if (tree == NULL) {
        return;
    }
    for (const FTSENT *entry; (entry = fts_read(tree)) != NULL;) {
        if (entry->fts_info == FTS_F && is_cartridge_name(entry->fts_name)) {
            succeeded(entry->fts_path, take(memory, entry->fts_path));
        }
    }
    fts_close(tree);
}

bool player_cartridges_open(memory_store_t *memory, const char *saves_path)
{
    static const memory_keeper_t keeper = {.folder = folder, .keep = keep, .forget = forget};
    char here[PATH_MAX];

    everything = desktop_card_open("/");
    if (everything == NULL) {
        return succeeded("/", strerror(errno));
    }
    if (saves_path != NULL) {
        /* A recording names it, and may be played from another folder. */
        const bool is_relative = *saves_path != '/' && getcwd(here, sizeof here) != NULL;

        text_format(folder, sizeof folder, "%s%s%s.cartridges/", is_relative ? here : "",
                    is_relative ? "/" : "", saves_path);
        take_all(memory);
        memory->keeper = &keeper;
    }
    return true;
}
