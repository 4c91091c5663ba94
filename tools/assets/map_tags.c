/* Names, classes and custom properties, and the sharing of all that is equal. */
#include <string.h>

#include "kit/base/maths.h"
#include "tools/assets/map_parts.h"

const char *map_array(const source_map_t *map, const char *type, const char *items)
{
    static GHashTable *written; /* from text to name, for all the maps of a game */
    const char *text = tiled_format("%s %s", type, items);

    if (*items == '\0') {
        return "NULL";
    }
    written = written != NULL ? written : g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(written, text)) {
        char *name = g_strdup_printf("part%u", g_hash_table_size(written));

        fprintf(map->output->source, "static const %s %s[] = {%s};\n", type, name, items);
        g_hash_table_insert(written, g_strdup(text), name);
    }
    return g_hash_table_lookup(written, text);
}

color_t map_color(uint32_t argb)
{
    return color_alpha(argb >> 24 ? COLOR(argb) : 0, (int)(argb >> 24));
}

static const char *quote(element_t where, const char *text)
{
    enum { TEXT_BYTES_MAX = 4095 }; /* the longest that C promises to take */
    GString *quoted = g_string_append(tiled_string(), tiled_keep(g_strescape(text, ""), g_free));

    if (strlen(text) > TEXT_BYTES_MAX) {
        tiled_refuse(where, "its text is longer than %d bytes", TEXT_BYTES_MAX);
    }
    g_string_replace(quoted, "?", "\\?", 0); /* or two would start a trigraph */
    return tiled_format("\"%s\"", quoted->str);
}

/* `properties` is a tree from a name to its C. What is there already is not inherited. */
static void add(GTree *properties, element_t where, const char *name, const char *text, int number)
{
    if (g_tree_lookup(properties, name) == NULL) {
        g_tree_insert(
            properties, (char *)name,
            (char *)tiled_format("{%s, %s, %d},", quote(where, name), quote(where, text), number));
    }
}

static int object_index(const source_map_t *map, element_t property)
{
    const double id = tiled_real(property, "value", 0);

    for (unsigned i = 0; i < map->objects->len; i++) {
        if (tiled_real(map->objects->pdata[i], "id", -1) == id) {
            return (int)i;
        }
    }
    return -1;
}

static void add_all(const source_map_t *map, GTree *properties, element_t owner, const char *prefix)
{
    FOR_EACH_CHILD (property, tiled_child(owner, "properties"), "property") {
        const char *name = tiled_format("%s%s", prefix, tiled_text(property, "name", ""));
        const char *type = tiled_text(property, "type", "string");

        if (strcmp(type, "string") == 0 || strcmp(type, "file") == 0) {
            add(properties, property, name, tiled_text(property, "value", tiled_content(property)),
                0);
        } else if (!strcmp(type, "int") || !strcmp(type, "float") || !strcmp(type, "bool")) {
            add(properties, property, name, "",
                tiled_whole(property, "value", 0, INT32_MIN, INT32_MAX));
        } else if (strcmp(type, "color") == 0) {
            add(properties, property, name, "", (int)map_color(tiled_color(property, "value", 0)));
        } else if (strcmp(type, "object") == 0) {
            add(properties, property, name, "", object_index(map, property));
        } else if (strcmp(type, "class") == 0) {
            add_all(map, properties, property, tiled_format("%s.", name));
        } else {
            tiled_refuse(property, "the type \"%s\" is not supported", type);
        }
    }
}

/* What an object has that its rectangle cannot tell. */
static void add_shape(GTree *properties, element_t object)
{
    const int rotation = tiled_whole(object, "rotation", 0, INT16_MIN, INT16_MAX);

    if (rotation != 0) {
        add(properties, object, "rotation", "", rotation);
    }
    FOR_EACH_CHILD (shape, object, NULL) {
        if (tiled_is(shape, "text")) {
            add(properties, object, "text", tiled_content(shape), 0);
        } else if (tiled_is(shape, "polygon") || tiled_is(shape, "polyline")) {
            add(properties, object, "points", tiled_text(shape, "points", ""), 0);
        }
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

static gboolean append_item(void *name, void *item, void *items)
{
    (void)name;
    g_string_append(items, item);
    return false;
}

const char *map_tags(const source_map_t *map, const element_t *elements, int count, int tile)
{
    GTree *properties = g_tree_new(compare_names);
    GString *items = tiled_string();
    const char *name = "", *type = "";

    for (int i = 0; i < count; i++) {
        name = *name ? name : tiled_text(elements[i], "name", "");
        type = *type ? type : tiled_text(elements[i], "type", tiled_text(elements[i], "class", ""));
        add_all(map, properties, elements[i], "");
        add_shape(properties, elements[i]);
    }
    g_tree_foreach(properties, append_item, items);

    const char *tags =
        tiled_format("{%s, %s, %s, %d, %d}", quote(elements[0], name), quote(elements[0], type),
                     map_array(map, "map_property_t", items->str), g_tree_nnodes(properties), tile);
    g_tree_unref(properties);
    return map_array(map, "map_tags_t", tags);
}

bool map_says_solid(element_t element, bool otherwise)
{
    FOR_EACH_CHILD (property, tiled_child(element, "properties"), "property") {
        if (g_ascii_strcasecmp(tiled_text(property, "name", ""), "solid") == 0) {
            return tiled_real(property, "value", 0) != 0;
        }
    }
    return otherwise;
}
