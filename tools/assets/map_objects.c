/* Objects: each is the rectangle around its shape, and the tags that it has or inherits. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "kit/base/maths.h"
#include "tools/assets/map_parts.h"

typedef struct {
    element_t own, template; /* the second is the object in its template, or NULL */
    uint32_t gid;
    const source_tile_t *tile;
    double left, top, right, bottom; /* from its own x and y */
} object_t;

static double real_of(const object_t *object, const char *attribute, double otherwise)
{
    return tiled_real(object->own, attribute, tiled_real(object->template, attribute, otherwise));
}

static uint32_t gid_in(element_t element)
{
    return (uint32_t)CLAMP(tiled_real(element, "gid", 0), 0, UINT32_MAX);
}

/* A template counts tiles in its own way, and the map has the same tileset under another number. */
static uint32_t gid_of(const source_map_t *map, const object_t *object)
{
    if (object->template == NULL || gid_in(object->own) != 0 || gid_in(object->template) == 0) {
        return gid_in(object->own);
    }
    const element_t tileset = tiled_child(object->template->parent, "tileset");

    FOR_EACH_CHILD (entry, map->root, "tileset") {
        if (tileset && strcmp(tiled_path(entry, "source"), tiled_path(tileset, "source")) == 0) {
            return gid_in(object->template) +
                   (uint32_t)(tiled_whole(entry, "firstgid", 1, 1, INT32_MAX) -
                              tiled_whole(tileset, "firstgid", 1, 1, INT32_MAX));
        }
    }
    tiled_refuse(object->own, "the map lacks its template's tileset; save it again in Tiled");
}

static void reach(object_t *object, double x, double y)
{
    const double angle = real_of(object, "rotation", 0) * M_PI / 180;
    const double across = x * cos(angle) - y * sin(angle), down = x * sin(angle) + y * cos(angle);

    object->left = fmin(object->left, across);
    object->right = fmax(object->right, across);
    object->top = fmin(object->top, down);
    object->bottom = fmax(object->bottom, down);
}

static void reach_corners(object_t *object)
{
    const source_tile_t *tile = object->tile;
    const double width = real_of(object, "width", tile ? tile->width : 0);
    const double height = real_of(object, "height", tile ? tile->height : 0);
    const char *anchor = tile ? tiled_text(tile->tileset, "objectalignment", "") : "topleft";

    anchor = *anchor == '\0' || strcmp(anchor, "unspecified") == 0 ? "bottomleft" : anchor;

    const double x = strstr(anchor, "left") ? 0 : strstr(anchor, "right") ? -width : -width / 2;
    const double y = strstr(anchor, "top") ? 0 : strstr(anchor, "bottom") ? -height : -height / 2;

    reach(object, x, y);
    reach(object, x + width, y);
    reach(object, x, y + height);
    reach(object, x + width, y + height);
}

/* False if the element is no polygon and no line. */
static bool reach_points(object_t *object, element_t element)
{
    const char *text = tiled_text(tiled_child(element, "polygon"), "points",
                                  tiled_text(tiled_child(element, "polyline"), "points", ""));
    char *end = (char *)text;

    while (*end != '\0') {
        const double x = strtod(end, &end);

        if (*end != ',') {
            tiled_refuse(element, "its points are damaged");
        }
        reach(object, x, strtod(end + 1, &end));
    }
    return end != text;
}

static object_t read_object(const source_map_t *map, element_t element)
{
    object_t object = {element, .left = HUGE_VAL, .top = HUGE_VAL, .right = -HUGE_VAL,
                       .bottom = -HUGE_VAL};

    if (tiled_text(element, "template", NULL) != NULL) {
        object.template = tiled_child(tiled_open(element, "template", "template"), "object");
    }
    object.gid = gid_of(map, &object);
    object.tile = object.gid != 0 ? map_source_tile(map, element, object.gid) : NULL;
    if (!reach_points(&object, element) && !reach_points(&object, object.template)) {
        reach_corners(&object);
    }
    return object;
}

/* Whether it shows a tile, and has nothing by which a game could know it. */
static bool is_ornament(const object_t *object)
{
    const element_t elements[] = {object->own, object->template,
                                  object->tile ? object->tile->element : NULL};
    bool is_known = false;

    for (int i = 0; i < COUNT_OF(elements); i++) {
        is_known = is_known || *tiled_text(elements[i], "name", "") ||
                   *tiled_text(elements[i], "type", "") || *tiled_text(elements[i], "class", "") ||
                   tiled_child(elements[i], "properties");
    }
    return object->tile != NULL && !is_known;
}

const char *map_objects(const source_map_t *map)
{
    GString *items = tiled_string();
    bool has_warned = false;

    for (unsigned i = 0; i < map->objects->len; i++) {
        const element_t own = map->objects->pdata[i];
        const object_t object = read_object(map, own);
        const element_t inherited[] = {own, object.template,
                                       object.tile ? object.tile->element : NULL};
        const placing_t placing = map_placing(map, own->parent);

        if (!has_warned && is_ornament(&object)) {
            tiled_warn(own, "gfx_map does not draw objects; put scenery in a tile layer");
            has_warned = true;
        }
        g_string_append_printf(
            items, "\n    {{%d, %d, %d, %d}, %s},",
            tiled_short(own, "x", placing.x + tiled_real(own, "x", 0) + object.left),
            tiled_short(own, "y", placing.y + tiled_real(own, "y", 0) + object.top),
            tiled_short(own, "width", object.right - object.left),
            tiled_short(own, "height", object.bottom - object.top),
            map_tags(map, inherited, COUNT_OF(inherited), map_kit_tile(map, object.gid)));
    }
    return map_array(map, "map_object_t", items->str);
}
