#include "ports/desktop/cart/import/translate.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "wasm4/machine/memory.h"

/* A load or a store: `HEAD(memory, (u64)(BASE) + OFFSETu REST`. */
typedef struct {
    int head_length, base_length;
    const char *base, *rest;
    unsigned long offset;
    bool is_load;
    long address; /* if the line before makes the base a constant, and else -1 */
} access_t;

static bool has(const char *text, const char *part)
{
    return text != NULL && strstr(text, part) != NULL;
}

static bool is_call(const char *line)
{
    return has(line, "(instance,") || has(line, "(instance)") || has(line, "CALL_INDIRECT(");
}

/* wasm2c's `instance` is our memory. */
static void write_renamed(FILE *out, const char *text)
{
    static const char member[] = "instance->", environment[] = "Z_env_instance,";

    for (const char *at; (at = strstr(text, member)) != NULL;) {
        fwrite(text, 1, (size_t)(at - text), out);
        text = at + strlen(member);
        if (g_str_has_prefix(text, environment)) {
            fputs("instance,", out);
            text += strlen(environment);
        } else {
            fputs("VARIABLES->", out);
        }
    }
    fputs(text, out);
}

static bool read_access(char *const *line, access_t *access)
{
    static const char mark[] = ", (u64)(";
    const char *found = strstr(*line, mark);
    char *rest;

    if (found == NULL || !(has(*line, "_load") || has(*line, "_store"))) {
        return false;
    }
    *access = (access_t){.head_length = (int)strcspn(*line, "("),
                         .base = found + strlen(mark),
                         .is_load = has(*line, "_load"),
                         .address = -1};
    access->base_length = (int)strcspn(access->base, ")");
    access->rest = access->base + access->base_length + 1;
    if (g_str_has_prefix(access->rest, " + ")) {
        access->offset = strtoul(access->rest + strlen(" + "), &rest, 10);
        access->rest = rest + (*rest == 'u');
    }
    g_autofree char *assignment = g_strdup_printf(" %.*s = ", access->base_length, access->base);
    if ((found = strstr(line[-1], assignment)) != NULL) {
        const unsigned long base = strtoul(found + strlen(assignment), &rest, 10);
        access->address = strcmp(rest, "u;") == 0 ? (long)(base + access->offset) : -1;
    }
    return true;
}

static bool loads_gamepad_by_constant(char *const *line)
{
    access_t access;

    while (*line != NULL &&
           !(read_access(line, &access) && access.is_load && access.address == WASM4_GAMEPADS)) {
        line++;
    }
    return *line != NULL;
}

/* A game cannot say whether it wants the gamepad or the mouse, so it is made to note which it
 * reads. Most read them at constant addresses. Only in the others is every narrow load watched. */
static void write_access(FILE *out, const char *line, access_t access, bool watches_pointers)
{
    const bool is_narrow = has(line, "_load8") || has(line, "_load16");

    if (access.address >= 0
            ? access.is_load && access.address >= WASM4_GAMEPADS &&
                  access.address <= WASM4_MOUSE_BUTTONS
            : watches_pointers && is_narrow && access.offset <= WASM4_MOUSE_BUTTONS) {
        fprintf(out, "WATCH(%.*s + %luu);", access.base_length, access.base, access.offset);
    }
    fprintf(out, "%.*s(%.*s, %luu%s\n", access.head_length, line, access.base_length, access.base,
            access.offset, access.rest);
}

/* Writes from FUNC_PROLOGUE up to FUNC_EPILOGUE, and returns the last line that it wrote; or NULL
 * if the function needs what we lack. */
static char *const *write_body(FILE *out, char *const *first, bool watches_pointers)
{
    char *const *end = first;
    bool makes_calls = false;
    access_t access;

    for (; !has(*end, "FUNC_EPILOGUE;"); end++) {
        if (*end == NULL || has(*end, "_table") || has(*end, "ref_") ||
            has(*end, "unwind_target")) {
            return NULL;
        }
        makes_calls |= is_call(*end);
    }
    fprintf(out, "  enum { MAKES_CALLS = %d };\n", makes_calls);
    for (char *const *line = first; line != end; line++) {
        if (read_access(line, &access)) {
            write_access(out, *line, access, watches_pointers);
        } else {
            const bool may_trap =
                is_call(*line) || has(*line, "(*Z_envZ_") || has(*line, " memory_");

            write_renamed(out, *line);
            fputs(may_trap ? " AFTER_CALL;\n" : "\n", out);
        }
    }
    return end - 1;
}

/* As in a browser, arguments that the game leaves out are zeros, and spare ones are dropped. */
static void write_import(FILE *out, const module_function_t *ours, const module_function_t *theirs)
{
    fprintf(out, "static inline __attribute__((always_inline)) %s Z_envZ_%s(void *memory",
            theirs->has_result ? "u32" : "void", ours->name);
    for (int i = 0; i < theirs->parameters; i++) {
        fprintf(out, ", u32 a%d", i);
    }
    fprintf(out, ")\n{\n    %swasm4_%s(memory",
            theirs->has_result && ours->has_result ? "return " : "", ours->name);
    for (int i = 0; i < ours->parameters; i++) {
        i < theirs->parameters ? fprintf(out, ", a%d", i) : fprintf(out, ", 0");
    }
    fprintf(out, ");\n%s}\n", theirs->has_result && !ours->has_result ? "    return 0;\n" : "");
}

static void write_between(FILE *out, const module_t *module)
{
    fputs("static const uint16_t type_ids[] = {", out);
    for (uint32_t i = 0; i < module->type_count; i++) {
        fprintf(out, "%u, ", module->type_ids[i]);
    }
    fputs("};\n#include \"wasm4/wasm2c/overrides.h\"\n", out);
    for (int i = 0; i < MODULE_IMPORTS; i++) {
        if (module->imports[i].name != NULL) {
            write_import(out, &module_imports[i], &module->imports[i]);
        }
    }
}

static void write_entry_call(FILE *out, const module_function_t *entry)
{
    if (entry->name != NULL) {
        fprintf(out, "    if (MACHINE->trap == WASM4_RUNNING) Z_gameZ_%s((void *)instance",
                entry->name);
        for (int i = 0; i < entry->parameters; i++) {
            fputs(", 0", out);
        }
        fputs(");\n", out);
    }
}

static void write_ending(FILE *out, const module_t *module, bool has_environment)
{
    fprintf(
        out,
        "static void start(uint8_t *instance)\n{\n    Z_game_instantiate((void *)instance%s);\n",
        has_environment ? ", NULL" : "");
    for (int i = 0; i < MODULE_ENTRIES - 1; i++) {
        write_entry_call(out, &module->entries[i]);
    }
    fputs("}\nstatic void update(uint8_t *instance)\n{\n", out);
    write_entry_call(out, &module->entries[MODULE_ENTRIES - 1]);
    fputs("}\nconst wasm4_module_t imported_module = {start, update};\n", out);
}

const char *translate_module(FILE *out, const module_t *module, const char *header,
                             const char *source)
{
    static const char after_helpers[] = "static bool s_module_initialized";

    if (!has(source, after_helpers) || !has(header, "Z_game_instantiate(")) {
        return "this wasm2c writes C of a form that we do not know; use that of wabt 1.0.32";
    }
    g_auto(GStrv) header_lines = g_strsplit(header, "\n", -1);
    g_auto(GStrv) source_lines = g_strsplit(source, "\n", -1);
    char *const *line = header_lines;

    fputs("#include \"wasm4/wasm2c/wasm-rt.h\"\n", out);
    for (; *line != NULL; line++) {
        const bool declares_import = has(*line, " Z_envZ_") && has(*line, "(");
        fprintf(out, "%s\n", declares_import || has(*line, "#include \"") ? "" : *line);
    }
    for (line = source_lines; !has(*line, after_helpers); line++) {
        fprintf(out, "%s\n", has(*line, "#include \"") ? "" : *line);
    }
    write_between(out, module);
    for (const bool watches_pointers = !loads_gamepad_by_constant(line); *line != NULL; line++) {
        if (!has(*line, "FUNC_PROLOGUE;")) {
            write_renamed(out, *line);
            fputc('\n', out);
        } else if ((line = write_body(out, line, watches_pointers)) == NULL) {
            return "it changes its table or uses references or exceptions, which the importer "
                   "lacks";
        }
    }
    write_ending(out, module, has(header, "struct Z_env_instance_t"));
    return NULL;
}
