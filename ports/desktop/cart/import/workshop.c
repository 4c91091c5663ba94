#include "ports/desktop/cart/import/workshop.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "host/text_file.h"
#include "ports/desktop/cart/import/translate.h"

/* All imported games share it, and differ by their ids. */
#define IDENTITY "7a3f9c14d2e84b06a51c68f0b937d24e"

/* The module is built for size, as flash is what most games run out of first. */
#define MODULE_FLAGS "-Os -g0 -w -std=gnu11 -fno-math-errno"

static bool TEXT_PRINTF(2) fail(workshop_t *workshop, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(workshop->cause, sizeof workshop->cause, format, arguments);
    va_end(arguments);
    return false;
}

/* A package has the kit beside its programs. One that was built here uses the checkout. */
static bool find_kit(workshop_t *workshop)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program != NULL ? program : ".");
    g_autofree char *installed =
        g_canonicalize_filename("../share/discade", program ? folder : NULL);
    const char *const places[] = {installed, DISCADE_CHECKOUT};

    for (int i = 0; i < COUNT_OF(places); i++) {
        g_autofree char *proof = g_build_filename(places[i], "wasm4/game.c", NULL);

        if (g_file_test(proof, G_FILE_TEST_EXISTS)) {
            g_strlcpy(workshop->kit, places[i], sizeof workshop->kit);
            return true;
        }
    }
    return fail(workshop, "Discade's sources are needed, and are not in %s", installed);
}

static bool find_tools(workshop_t *workshop)
{
    static const struct {
        const char *program, *package;
        bool is_for_boards;
    } tools[] = {{"wasm2c", "wabt", true},
                 {"cmake", "cmake", true},
                 {"ninja", "ninja-build", true},
                 {"arm-none-eabi-gcc", "gcc-arm-none-eabi", true},
                 {"clang", "clang", false}};

    for (int i = 0; i < COUNT_OF(tools); i++) {
        g_autofree char *path = g_find_program_in_path(tools[i].program);

        if (path == NULL && (tools[i].is_for_boards || !workshop->boards_only)) {
            return fail(workshop,
                        "%s is not installed; it is in the package %s.\n"
                        "This installs all that importing needs: %s/tools/setup.sh desktop "
                        "firmware web wasm4",
                        tools[i].program, tools[i].package, workshop->kit);
        }
    }
    return true;
}

static bool make_folder(workshop_t *workshop)
{
    const char *kept = workshop->kept_folder;
    g_autofree char *pattern = g_build_filename(g_get_tmp_dir(), "discade-import-XXXXXX", NULL);
    g_autofree char *path = g_canonicalize_filename(kept != NULL ? kept : pattern, NULL);

    if (kept != NULL ? g_mkdir_with_parents(path, 0777) != 0 : g_mkdtemp(path) == NULL) {
        return fail(workshop, "cannot make the folder %s: %s", path, strerror(errno));
    }
    g_strlcpy(workshop->folder, path, sizeof workshop->folder);
    return true;
}

static bool run(const char *folder, const char *const *arguments)
{
    int status;

    return g_spawn_sync(folder, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                        NULL, &status, NULL) &&
           status == 0;
}

static bool write_file(workshop_t *workshop, const char *name, const void *bytes, size_t size)
{
    g_autofree char *path = g_build_filename(workshop->folder, name, NULL);
    g_autoptr(GError) error = NULL;

    return g_file_set_contents(path, bytes, (gssize)size, &error) ||
           fail(workshop, "%s", error->message);
}

static char *read_file(workshop_t *workshop, const char *name, size_t *size)
{
    g_autofree char *path = g_build_filename(workshop->folder, name, NULL);
    char *bytes = text_file_read(path, size);

    if (bytes == NULL) {
        fail(workshop, "cannot read %s: %s", path, strerror(errno));
    }
    return bytes;
}

static bool write_module(workshop_t *workshop, const module_t *module)
{
    const char *const wasm2c[] = {"wasm2c", "game.wasm", "--module-name=game",
                                  "-o",     "game.c",    NULL};
    size_t size;

    if (!write_file(workshop, "game.wasm", module->bytes, module->size)) {
        return false;
    }
    if (!run(workshop->folder, wasm2c)) {
        return fail(workshop, "wasm2c refuses it: it is damaged, or uses a newer WebAssembly");
    }
    g_autofree char *header = read_file(workshop, "game.h", &size);
    g_autofree char *source = read_file(workshop, "game.c", &size);
    g_autofree char *text = NULL;
    if (header == NULL || source == NULL) {
        return false;
    }
    FILE *out = open_memstream(&text, &size);
    const char *cause = translate_module(out, module, header, source);

    fclose(out);
    return cause != NULL ? fail(workshop, "%s", cause)
                         : write_file(workshop, "module.c", text, size);
}

static bool write_label(workshop_t *workshop, const label_t *label)
{
    g_autofree char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    label_write_game(out, label);
    fclose(out);
    return write_file(workshop, "label.c", text, size);
}

static bool compile(workshop_t *workshop)
{
    static const struct {
        const char *folder, *flags;
    } parts[] = {{"wasm4", "-Os"}, {"wasm4/player", "-Os"}, {"wasm4/machine", "-O2"}};
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_autofree char *script = g_build_filename(workshop->kit, "tools/cart/from-sources.sh", NULL);

    g_strv_builder_add_many(command, script, "-o", "game.cart", "--identity", IDENTITY, "--work",
                            ".", "--flags", MODULE_FLAGS, "module.c", "--flags", "-w", "label.c",
                            workshop->boards_only ? "--no-wasm" : NULL, NULL);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        g_autofree char *folder = g_build_filename(workshop->kit, parts[i].folder, NULL);
        g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

        g_strv_builder_add_many(command, "--flags", parts[i].flags, NULL);
        for (const char *name; files != NULL && (name = g_dir_read_name(files)) != NULL;) {
            g_autofree char *path = g_build_filename(folder, name, NULL);

            if (g_str_has_suffix(name, ".c")) {
                g_strv_builder_add(command, path);
            }
        }
    }
    g_auto(GStrv) arguments = g_strv_builder_end(command);
    return run(workshop->folder, (const char *const *)arguments) ||
           fail(workshop,
                "it could not be compiled. If a library is missing, this installs it: "
                "%s/tools/setup.sh desktop firmware web wasm4",
                workshop->kit);
}

uint8_t *workshop_build(workshop_t *workshop, const module_t *module, const label_t *label,
                        size_t *size)
{
    char *cartridge = NULL;

    if (!find_kit(workshop) || !find_tools(workshop) || !make_folder(workshop)) {
        return NULL;
    }
    if (write_module(workshop, module) && write_label(workshop, label) && compile(workshop)) {
        cartridge = read_file(workshop, "game.cart", size);
    }
    if (workshop->kept_folder == NULL) {
        run(NULL, (const char *const[]){"rm", "-rf", "--", workshop->folder, NULL});
    }
    return (uint8_t *)cartridge;
}
