#include "tools/assets/tiled_file.h"

#include <libxml/parser.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    void *memory;
    GDestroyNotify release;
} kept_t;

static struct {
    const asset_t *asset;
    const output_t *output;
    GArray *kept;
} now;

void tiled_begin(const asset_t *asset, const output_t *output)
{
    now.asset = asset;
    now.output = output;
    now.kept = g_array_new(false, false, sizeof(kept_t));
}

void tiled_end(void)
{
    for (unsigned i = 0; i < now.kept->len; i++) {
        const kept_t kept = g_array_index(now.kept, kept_t, i);
        kept.release(kept.memory);
    }
    g_array_unref(now.kept);
}

void *tiled_keep(void *memory, GDestroyNotify release)
{
    g_array_append_vals(now.kept, &(kept_t){memory, release}, 1);
    return memory;
}

void *tiled_allocate(size_t count, size_t size)
{
    return tiled_keep(allocate(count, size), free);
}

static void free_string(void *string)
{
    g_string_free(string, true);
}

static void free_array(void *array)
{
    g_array_unref(array);
}

static void free_list(void *list)
{
    g_ptr_array_unref(list);
}

GString *tiled_string(void)
{
    return tiled_keep(g_string_new(""), free_string);
}

GArray *tiled_array(size_t item_bytes)
{
    return tiled_keep(g_array_new(false, true, (unsigned)item_bytes), free_array);
}

GPtrArray *tiled_list(void)
{
    return tiled_keep(g_ptr_array_new(), free_list);
}

const char *tiled_format(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return tiled_keep(text, g_free);
}

static const char *file_of(element_t element)
{
    return element->doc->_private;
}

/* Such as `tiles.tsx: tileset "Cave": tile 7: `. */
static const char *describe(element_t element)
{
    if (element == NULL) {
        return "";
    }
    if (element->type != XML_ELEMENT_NODE) {
        const bool is_map = strcmp(file_of(element), now.asset->path) == 0;
        return is_map ? "" : tiled_format("%s: ", file_of(element));
    }
    const char *outer = describe(element->parent), *kind = (const char *)element->name;
    const char *name = tiled_text(element, "name", ""), *id = tiled_text(element, "id", "");

    return *name ? tiled_format("%s%s \"%s\": ", outer, kind, name)
           : *id ? tiled_format("%s%s %s: ", outer, kind, id)
                 : outer;
}

void tiled_refuse(element_t where, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *cause = tiled_keep(g_strdup_vprintf(format, arguments), g_free);
    va_end(arguments);
    tell_about(now.asset, tiled_format("%s%s", describe(where), cause));
    exit(EXIT_FAILURE);
}

void tiled_warn(element_t where, const char *message)
{
    tell_about(now.asset, tiled_format("warning: %s%s", describe(where), message));
}

static void free_document(void *document)
{
    xmlFreeDoc(document);
}

static xmlNode *empty_root(const char *path, const char *kind)
{
    xmlDoc *document = tiled_keep(xmlNewDoc(NULL), free_document);

    document->_private = (char *)path;
    xmlDocSetRootElement(document, xmlNewNode(NULL, BAD_CAST kind));
    return xmlDocGetRootElement(document);
}

static element_t parse_xml(const char *path, const bytes_t *file, element_t blame)
{
    xmlResetLastError();
    xmlDoc *document = xmlReadMemory((const char *)file->data, (int)file->size, NULL, NULL,
                                     XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (document == NULL) {
        const xmlError *error = xmlGetLastError();

        tiled_refuse(blame, "cannot be read as Tiled's XML or JSON: line %d: %s",
                     error ? error->line : 1, error ? g_strchomp(error->message) : "it is empty");
    }
    document->_private = (char *)path;
    return xmlDocGetRootElement(tiled_keep(document, free_document));
}

element_t tiled_parse(const char *path, const bytes_t *file, const char *kind)
{
    const char *text = (const char *)file->data;
    const size_t start = strspn(text, "\xEF\xBB\xBF \t\r\n"); /* with a byte order mark */
    xmlNode *empty = empty_root(path, kind);
    element_t root = empty;

    if (text[start] == '{') {
        tiled_from_json(empty, text + start, file->size - start);
    } else {
        root = parse_xml(path, file, empty);
    }
    if (!tiled_is(root, kind)) {
        tiled_refuse(empty, "is a %s, not a %s", root->name, kind);
    }
    return root;
}

const char *tiled_path(element_t element, const char *attribute)
{
    char *file = tiled_keep(g_canonicalize_filename(file_of(element), NULL), g_free);
    char *folder = tiled_keep(g_path_get_dirname(file), g_free);

    return tiled_keep(g_canonicalize_filename(tiled_text(element, attribute, ""), folder), g_free);
}

bytes_t tiled_read(element_t element, const char *attribute)
{
    const char *path = tiled_path(element, attribute);
    bytes_t file = {0};
    const char *error = read_file(path, &file);

    tiled_keep(file.data, free);
    if (error != NULL) {
        tiled_refuse(element, "%s: %s", path, error);
    }
    fputc(' ', now.output->rule);
    output_file_name(now.output->rule, path);
    return file;
}

element_t tiled_open(element_t element, const char *attribute, const char *kind)
{
    const bytes_t file = tiled_read(element, attribute);

    return tiled_parse(tiled_path(element, attribute), &file, kind);
}

bool tiled_is(element_t element, const char *kind)
{
    return element->type == XML_ELEMENT_NODE &&
           (kind == NULL || xmlStrEqual(element->name, BAD_CAST kind));
}

static element_t first_of_kind(element_t element, const char *kind)
{
    while (element != NULL && !tiled_is(element, kind)) {
        element = element->next;
    }
    return element;
}

element_t tiled_child(element_t parent, const char *kind)
{
    return parent == NULL ? NULL : first_of_kind(parent->children, kind);
}

element_t tiled_next(element_t child, const char *kind)
{
    return first_of_kind(child->next, kind);
}

const char *tiled_content(element_t element)
{
    const char *content = tiled_keep(xmlNodeGetContent(element), xmlFree);

    return content != NULL ? content : "";
}

const char *tiled_text(element_t element, const char *attribute, const char *otherwise)
{
    xmlChar *value = xmlGetProp(element, BAD_CAST attribute);

    return value != NULL ? tiled_keep(value, xmlFree) : otherwise;
}

double tiled_real(element_t element, const char *attribute, double otherwise)
{
    const char *text = tiled_text(element, attribute, NULL);
    char *end;

    if (text == NULL) {
        return otherwise;
    }
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
        return text[0] == 't';
    }
    const double value = g_ascii_strtod(text, &end);
    if (end == text || *end != '\0' || !isfinite(value)) {
        tiled_refuse(element, "its %s is \"%s\", which is not a number", attribute, text);
    }
    return value;
}

static int round_within(element_t where, const char *what, double value, int min, int max)
{
    if (!(round(value) >= min && round(value) <= max)) {
        tiled_refuse(where, "its %s is %g, and must be from %d to %d", what, value, min, max);
    }
    return (int)round(value);
}

int tiled_whole(element_t element, const char *attribute, int otherwise, int min, int max)
{
    return round_within(element, attribute, tiled_real(element, attribute, otherwise), min, max);
}

int tiled_short(element_t where, const char *what, double value)
{
    return round_within(where, what, value, INT16_MIN, INT16_MAX);
}

uint32_t tiled_color(element_t element, const char *attribute, uint32_t otherwise)
{
    const char *text = tiled_text(element, attribute, ""), *digits = text + (text[0] == '#');
    const size_t length = strlen(digits);
    guint64 value = 0;

    if (length == 0) {
        return otherwise;
    }
    if ((length != 6 && length != 8) ||
        !g_ascii_string_to_unsigned(digits, 16, 0, UINT32_MAX, &value, NULL)) {
        tiled_refuse(element, "its %s is \"%s\", which is not a colour", attribute, text);
    }
    return (uint32_t)value | (length == 6 ? 0xFF000000 : 0);
}
