/* tiled_file.h - Tiled's files as trees of XML elements, whether they were saved as XML or JSON.
 * Nothing here fails: a fault in a map is reported against its asset, and ends the program. */
#ifndef TOOLS_ASSETS_TILED_FILE_H
#define TOOLS_ASSETS_TILED_FILE_H

#include <glib.h>
#include <libxml/tree.h>

#include "tools/assets/asset.h"

typedef const xmlNode *element_t;

#define FOR_EACH_CHILD(child, parent, kind)                                                        \
    for (element_t child = tiled_child(parent, kind); (child) != NULL;                             \
         (child) = tiled_next(child, kind))

/* Between these two, one map is converted. Ending frees its trees, and all that was kept. */
void tiled_begin(const asset_t *asset, const output_t *output);
void tiled_end(void);

/* Each returns memory that lasts until tiled_end. */
void *tiled_keep(void *memory, GDestroyNotify release);
void *tiled_allocate(size_t count, size_t size);
GString *tiled_string(void);
GArray *tiled_array(size_t item_bytes); /* it grows by zeros */
GPtrArray *tiled_list(void);
const char *tiled_format(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Both name the element, and its file if that is not the map. `where` may be NULL. */
_Noreturn void tiled_refuse(element_t where, const char *format, ...) G_GNUC_PRINTF(2, 3);
void tiled_warn(element_t where, const char *message);

/* The root of a file, which must be of that kind: "map", "tileset" or "template". */
element_t tiled_parse(const char *path, const bytes_t *file, const char *kind);
/* The path of the file that an attribute names. */
const char *tiled_path(element_t element, const char *attribute);
/* That file's bytes, or its root. The build then depends on the file. */
bytes_t tiled_read(element_t element, const char *attribute);
element_t tiled_open(element_t element, const char *attribute, const char *kind);

/* A NULL element has no children and no attributes, and a NULL kind is any. */
element_t tiled_child(element_t parent, const char *kind);
element_t tiled_next(element_t child, const char *kind);
bool tiled_is(element_t element, const char *kind);
const char *tiled_content(element_t element);
const char *tiled_text(element_t element, const char *attribute, const char *otherwise);
double tiled_real(element_t element, const char *attribute, double otherwise);
/* Rounded, and refused unless it lies from `min` to `max`. */
int tiled_whole(element_t element, const char *attribute, int otherwise, int min, int max);
/* The same for a value that was worked out, and must fit an int16_t. */
int tiled_short(element_t where, const char *what, double value);
/* 0xAARRGGBB. */
uint32_t tiled_color(element_t element, const char *attribute, uint32_t otherwise);

/* Fills an empty root from JSON. */
void tiled_from_json(xmlNode *root, const char *text, size_t size);

/* A layer's `count` cells, row by row. A cell is a tile's number in its map, plus these. */
#define GID_FLIP_X 0x80000000u
#define GID_FLIP_Y 0x40000000u
#define GID_FLIP_DIAGONAL 0x20000000u
#define GID_MASK 0x0FFFFFFFu
uint32_t *tiled_cells(element_t layer, int count);

#endif
