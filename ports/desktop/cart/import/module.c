/* The bytes are those of chapter 5 of the WebAssembly specification. */
#include "ports/desktop/cart/import/module.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "kit/base/maths.h"
#include "wasm4/machine/machine.h"

enum { CUSTOM, TYPES, IMPORTS, FUNCTIONS, TABLES, MEMORIES, GLOBALS, EXPORTS, CODE = 10, DATA };
enum { KIND_FUNCTION, KIND_TABLE, KIND_MEMORY };
enum { TYPE_I32 = 0x7F, TYPE_FUNCREF = 0x70, TYPE_FUNCTION = 0x60 };
enum { HEADER_BYTES = 8, NUMBER_BYTES_MAX = 5, PARAMETERS_MAX = 16, NAME_BYTES = 40 };

const module_function_t module_imports[MODULE_IMPORTS] = {
    {"blit", 6, false},  {"blitSub", 9, false},    {"diskr", 2, true},      {"diskw", 2, true},
    {"hline", 3, false}, {"line", 4, false},       {"oval", 4, false},      {"rect", 4, false},
    {"text", 3, false},  {"textUtf16", 4, false},  {"textUtf8", 4, false},  {"tone", 4, false},
    {"trace", 1, false}, {"traceUtf16", 2, false}, {"traceUtf8", 2, false}, {"tracef", 2, false},
    {"vline", 3, false},
};

static const char *const entry_names[MODULE_ENTRIES] = {"_start", "_initialize", "start", "update"};

typedef struct {
    const uint8_t *at, *end;
} span_t;

/* After the first failure, every read gives zeros or nothing, and every loop ends. */
typedef struct {
    module_t *module;
    bool has_failed;
    span_t types[MODULE_TYPES_MAX];
    uint32_t imported_functions;
    span_t function_types;
} reader_t;

static void TEXT_PRINTF(2) fail(reader_t *reader, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    if (!reader->has_failed) {
        vsnprintf(reader->module->cause, sizeof reader->module->cause, format, arguments);
    }
    va_end(arguments);
    reader->has_failed = true;
}

static size_t size_of(span_t span)
{
    return (size_t)(span.end - span.at);
}

static span_t take(reader_t *reader, span_t *from, uint32_t count)
{
    if (count > size_of(*from)) {
        fail(reader, "it is damaged or cut short");
    }
    const uint8_t *start = from->at;

    from->at += reader->has_failed ? 0 : count;
    return (span_t){start, from->at};
}

static uint8_t take_byte(reader_t *reader, span_t *from)
{
    const span_t byte = take(reader, from, 1);

    return reader->has_failed ? 0 : *byte.at;
}

static uint32_t take_number(reader_t *reader, span_t *from)
{
    uint32_t number = 0;

    for (int i = 0; i < NUMBER_BYTES_MAX; i++) {
        const uint8_t byte = take_byte(reader, from);

        number |= (uint32_t)(byte & 0x7F) << 7 * i;
        if (byte < 0x80) {
            return number;
        }
    }
    fail(reader, "it is damaged");
    return 0;
}

static span_t take_sized(reader_t *reader, span_t *from)
{
    return take(reader, from, take_number(reader, from));
}

static uint32_t take_count(reader_t *reader, span_t *from, uint32_t most, const char *things)
{
    const uint32_t count = take_number(reader, from);

    if (count > most) {
        fail(reader, "it has %u %s, and the most is %u", count, things, most);
    }
    return reader->has_failed ? 0 : count;
}

/* A least size, and perhaps a greatest, which does not matter as nothing can grow. */
static void take_limits(reader_t *reader, span_t *from, uint32_t most, const char *things)
{
    const bool has_greatest = take_byte(reader, from) & 1;

    take_count(reader, from, most, things);
    if (has_greatest) {
        take_number(reader, from);
    }
}

static bool is_equal(span_t span, const void *bytes, size_t size)
{
    return size_of(span) == size && memcmp(span.at, bytes, size) == 0;
}

static bool is_named(span_t span, const char *name)
{
    return is_equal(span, name, strlen(name));
}

static const char *printable(span_t name, char out[NAME_BYTES])
{
    size_t length = 0;

    for (; length < size_of(name) && length < NAME_BYTES - 1; length++) {
        out[length] =
            name.at[length] >= ' ' && name.at[length] <= '~' ? (char)name.at[length] : '?';
    }
    out[length] = '\0';
    return out;
}

static void keep(reader_t *reader, const void *bytes, size_t size)
{
    module_t *module = reader->module;

    if (size > MODULE_BYTES_MAX - module->size) {
        fail(reader, "its code and data are over %d KB; a WASM-4 game has up to 64",
             MODULE_BYTES_MAX >> 10);
        return;
    }
    memcpy(module->bytes + module->size, bytes, size);
    module->size += size;
}

static void read_types(reader_t *reader, span_t from)
{
    module_t *module = reader->module;

    module->type_count = take_count(reader, &from, MODULE_TYPES_MAX, "types of function");
    for (uint32_t i = 0; i < module->type_count; i++) {
        if (take_byte(reader, &from) != TYPE_FUNCTION) {
            fail(reader, "it uses types that WASM-4 lacks");
        }
        const uint8_t *start = from.at;
        uint16_t first = 0;

        take_sized(reader, &from);
        take_sized(reader, &from);
        reader->types[i] = (span_t){start, from.at};
        while (!is_equal(reader->types[first], start, size_of(reader->types[i]))) {
            first++;
        }
        module->type_ids[i] = first;
    }
}

static int count_integers(reader_t *reader, span_t *type, size_t most, const char *name)
{
    const span_t values = take_sized(reader, type);
    bool fits = size_of(values) <= most;

    for (const uint8_t *value = values.at; value != values.end; value++) {
        fits = fits && *value == TYPE_I32;
    }
    if (!fits) {
        fail(reader, "its \"%s\" has another type than WASM-4's", name);
    }
    return (int)size_of(values);
}

static module_function_t function_of(reader_t *reader, const char *name, uint32_t type_index)
{
    if (type_index >= reader->module->type_count) {
        fail(reader, "it is damaged");
        return (module_function_t){0};
    }
    span_t type = reader->types[type_index];
    const int parameters = count_integers(reader, &type, PARAMETERS_MAX, name);

    return (module_function_t){name, parameters, count_integers(reader, &type, 1, name) > 0};
}

static void read_import(reader_t *reader, span_t *from)
{
    const span_t source = take_sized(reader, from), name = take_sized(reader, from);
    const uint8_t kind = take_byte(reader, from);
    char source_text[NAME_BYTES], name_text[NAME_BYTES];

    if (is_named(source, "env") && kind == KIND_MEMORY && is_named(name, "memory")) {
        take_limits(reader, from, 1, "pages of memory");
        return;
    }
    for (int i = 0; i < MODULE_IMPORTS; i++) {
        if (is_named(source, "env") && kind == KIND_FUNCTION &&
            is_named(name, module_imports[i].name)) {
            module_function_t *known = &reader->module->imports[i];
            const module_function_t found =
                function_of(reader, module_imports[i].name, take_number(reader, from));

            if (known->name != NULL &&
                (known->parameters != found.parameters || known->has_result != found.has_result)) {
                fail(reader, "it imports \"%s\" twice, with different types", known->name);
            }
            *known = found;
            reader->imported_functions++;
            return;
        }
    }
    fail(reader, "it is not a WASM-4 game: it needs \"%s.%s\", which WASM-4 does not have",
         printable(source, source_text), printable(name, name_text));
}

static uint32_t type_of_function(reader_t *reader, uint32_t index)
{
    span_t types = reader->function_types;
    uint32_t type = UINT32_MAX;

    if (index >= reader->imported_functions &&
        index - reader->imported_functions < take_number(reader, &types)) {
        for (uint32_t i = reader->imported_functions; i <= index && !reader->has_failed; i++) {
            type = take_number(reader, &types);
        }
    }
    return type;
}

/* Keeps a section of only those that WASM-4 calls. It is short enough for lengths of one byte. */
static void read_exports(reader_t *reader, span_t from)
{
    module_t *module = reader->module;
    const size_t start = module->size;

    keep(reader, (const uint8_t[]){EXPORTS, 1, 0}, 3);
    for (uint32_t left = take_number(reader, &from); left > 0 && !reader->has_failed; left--) {
        const uint8_t *first_byte = from.at;
        const span_t name = take_sized(reader, &from);
        const uint8_t kind = take_byte(reader, &from);
        const uint32_t index = take_number(reader, &from);

        for (int i = 0; i < MODULE_ENTRIES; i++) {
            if (kind == KIND_FUNCTION && is_named(name, entry_names[i]) &&
                module->entries[i].name == NULL) {
                module->entries[i] =
                    function_of(reader, entry_names[i], type_of_function(reader, index));
                keep(reader, first_byte, (size_t)(from.at - first_byte));
                module->bytes[start + 1] += (uint8_t)(from.at - first_byte);
                module->bytes[start + 2]++;
            }
        }
    }
}

static void read_code(reader_t *reader, span_t from)
{
    for (uint32_t left = take_number(reader, &from); left > 0 && !reader->has_failed; left--) {
        span_t body = take_sized(reader, &from);
        uint64_t locals = 0;

        for (uint32_t kinds = take_number(reader, &body); kinds > 0 && !reader->has_failed;
             kinds--) {
            locals += take_number(reader, &body);
            take_byte(reader, &body);
        }
        if (locals > MODULE_LOCALS_MAX) {
            fail(reader, "one of its functions has over %d variables", MODULE_LOCALS_MAX);
        }
    }
}

static void read_section(reader_t *reader, int id, span_t from)
{
    if (id == TYPES) {
        read_types(reader, from);
    } else if (id == IMPORTS) {
        for (uint32_t left = take_number(reader, &from); left > 0 && !reader->has_failed; left--) {
            read_import(reader, &from);
        }
    } else if (id == FUNCTIONS) {
        reader->function_types = from;
    } else if (id == TABLES && take_count(reader, &from, 1, "tables") > 0) {
        if (take_byte(reader, &from) != TYPE_FUNCREF) {
            fail(reader, "it has a table of something other than functions");
        }
        take_limits(reader, &from, WASM4_TABLE_MAX, "places in its table of functions");
    } else if (id == MEMORIES && take_count(reader, &from, 1, "memories") > 0) {
        take_limits(reader, &from, 1, "pages of memory");
    } else if (id == GLOBALS) {
        take_count(reader, &from, WASM4_GLOBALS_MAX, "globals");
    } else if (id == EXPORTS) {
        read_exports(reader, from);
    } else if (id == CODE) {
        read_code(reader, from);
    } else if (id == DATA) {
        take_count(reader, &from, WASM4_SEGMENTS_MAX, "pieces of data");
    }
}

/* Names what people download by mistake. */
static const char *explain_other_file(const uint8_t *file, size_t size)
{
    size_t first = 0;

    while (first < size && (file[first] <= ' ' || file[first] > '~')) {
        first++;
    }
    return size == 0                            ? "it is empty"
           : first < size && file[first] == '<' ? "it is a web page; download the .wasm file itself"
           : size > 2 && memcmp(file, "PK", 2) == 0
               ? "it is a zip archive; unpack the .wasm file first"
           : first < size && (file[first] == '(' || file[first] == ';')
               ? "it is text; wat2wasm makes WebAssembly of that"
               : "it is not WebAssembly, so it is not a WASM-4 game";
}

const char *module_read(module_t *module, const uint8_t *file, size_t size)
{
    reader_t reader = {.module = module, .function_types = {file, file}};
    span_t rest = {file, file + size};
    uint32_t seen = 0;

    memset(module, 0, sizeof *module);
    if (size < HEADER_BYTES || memcmp(file, "\0asm\1\0\0\0", HEADER_BYTES) != 0) {
        return explain_other_file(file, size);
    }
    keep(&reader, take(&reader, &rest, HEADER_BYTES).at, HEADER_BYTES);
    while (size_of(rest) > 0 && !reader.has_failed) {
        const uint8_t *start = rest.at;
        const uint8_t id = take_byte(&reader, &rest);
        const span_t body = take_sized(&reader, &rest);

        if (id >= 32 || (id != CUSTOM && seen >> id & 1)) {
            fail(&reader, "it is damaged");
            break;
        }
        seen |= 1u << id;
        read_section(&reader, id, body);
        if (id != CUSTOM && id != EXPORTS) {
            keep(&reader, start, (size_t)(rest.at - start));
        }
    }
    if (module->entries[MODULE_ENTRIES - 1].name == NULL) {
        fail(&reader, "it is not a WASM-4 game: it exports no function \"update\"");
    }
    return reader.has_failed ? module->cause : NULL;
}
