/* Turns Tiled's JSON into the elements that its XML would have, so that one reader serves both. */
#include <jansson.h>
#include <string.h>

#include "kit/base/maths.h"
#include "tools/assets/tiled_file.h"

static void fill(xmlNode *element, json_t *object);

static xmlNode *add_child(xmlNode *parent, const char *kind)
{
    return xmlNewChild(parent, NULL, BAD_CAST kind, NULL);
}

/* NULL for anything but text, a number or a truth. */
static const char *text_of(const json_t *value)
{
    if (json_is_number(value)) {
        return tiled_format("%.15g", json_number_value(value));
    }
    return json_is_boolean(value) ? (json_is_true(value) ? "true" : "false")
                                  : json_string_value(value);
}

static void set(xmlNode *element, const char *attribute, const char *text)
{
    if (text != NULL) {
        xmlSetProp(element, BAD_CAST attribute, BAD_CAST text);
    }
}

static void copy(xmlNode *element, const char *attribute, const json_t *object, const char *key)
{
    set(element, attribute, text_of(json_object_get(object, key)));
}

/* The members of a class come without their types. */
static void add_members(xmlNode *property, json_t *members)
{
    xmlNode *list = add_child(property, "properties");
    const char *name;
    json_t *value;

    json_object_foreach (members, name, value) {
        xmlNode *member = add_child(list, "property");

        set(member, "name", name);
        set(member, "value", text_of(value));
        if (json_is_object(value)) {
            set(member, "type", "class");
            add_members(member, value);
        } else if (!json_is_string(value)) {
            set(member, "type", json_is_array(value) ? "list" : "float");
        }
    }
}

static void add_data(xmlNode *layer, const json_t *object, const json_t *cells)
{
    xmlNode *data = add_child(layer, "data");
    GString *text = g_string_append(tiled_string(), json_is_string(cells) ? text_of(cells) : "");

    for (size_t i = 0; i < json_array_size(cells); i++) {
        g_string_append_printf(text, "%.0f,", json_number_value(json_array_get(cells, i)));
    }
    set(data, "encoding", json_is_string(cells) ? "base64" : "csv");
    copy(data, "compression", object, "compression");
    xmlNodeAddContent(data, BAD_CAST text->str);
}

static void add_points(xmlNode *shape, const json_t *points)
{
    GString *text = tiled_string();

    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);

        g_string_append_printf(text, "%s%g,%g", i > 0 ? " " : "",
                               json_number_value(json_object_get(point, "x")),
                               json_number_value(json_object_get(point, "y")));
    }
    set(shape, "points", text->str);
}

static void add_list(xmlNode *parent, const char *key, const json_t *items)
{
    static const struct {
        const char *key, *kind;
        bool is_wrapped;
    } lists[] = {{"layers", "layer", false},       {"tilesets", "tileset", false},
                 {"tiles", "tile", false},         {"objects", "object", false},
                 {"properties", "property", true}, {"animation", "frame", true}};

    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (strcmp(key, lists[i].key) != 0) {
            continue;
        }
        xmlNode *list = lists[i].is_wrapped ? add_child(parent, key) : parent;
        for (size_t item = 0; item < json_array_size(items); item++) {
            fill(add_child(list, lists[i].kind), json_array_get(items, item));
        }
    }
}

static void add_member(xmlNode *element, json_t *object, const char *key, json_t *value)
{
    if (strcmp(key, "data") == 0) {
        add_data(element, object, value);
    } else if (strcmp(key, "image") == 0) {
        xmlNode *image = add_child(element, "image");

        set(image, "source", text_of(value));
        copy(image, "trans", object, "transparentcolor");
    } else if (strcmp(key, "polygon") == 0 || strcmp(key, "polyline") == 0) {
        add_points(add_child(element, key), value);
    } else if (strcmp(key, "text") == 0 && json_is_object(value)) {
        xmlNodeAddContent(add_child(element, key),
                          BAD_CAST text_of(json_object_get(value, "text")));
    } else if (strcmp(key, "value") == 0 && json_is_object(value)) {
        add_members(element, value);
    } else if (json_is_object(value) && (strcmp(key, "tiles") == 0 || strstr(key, "properties"))) {
        tiled_refuse(element, "is in the JSON of Tiled 1.1 or earlier; save it with a newer Tiled");
    } else if (json_is_object(value)) {
        fill(add_child(element, key), value);
    } else if (json_is_array(value)) {
        add_list(element, key, value);
    } else {
        set(element, key, text_of(value));
    }
}

static void fill(xmlNode *element, json_t *object)
{
    const char *type = json_string_value(json_object_get(object, "type")), *key;
    const bool is_root = element->parent->type != XML_ELEMENT_NODE;
    json_t *value;

    /* For these, "type" is what XML says by the element's name. */
    if (is_root || tiled_is(element, "layer") || tiled_is(element, "tileset")) {
        if (type != NULL && strcmp(type, "tilelayer") != 0) {
            xmlNodeSetName(element, BAD_CAST type);
        }
        json_object_del(object, "type");
    }
    json_object_foreach (object, key, value) {
        add_member(element, object, key, value);
    }
}

static void free_json(void *json)
{
    json_decref(json);
}

void tiled_from_json(xmlNode *root, const char *text, size_t size)
{
    json_error_t error;
    json_t *object = json_loadb(text, size, 0, &error);

    if (object == NULL) {
        tiled_refuse(root, "cannot be read as JSON: line %d: %s", error.line, error.text);
    }
    fill(root, tiled_keep(object, free_json));
}
