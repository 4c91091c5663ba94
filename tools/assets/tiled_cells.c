/* The cells of a tile layer, in each of the ways that Tiled stores them. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "tools/assets/tiled_file.h"

/* Each reader has room for one cell too many, so as to notice it, and returns the bytes read. */

static size_t read_elements(element_t data, uint32_t *cells, int room)
{
    int count = 0;

    for (element_t tile = tiled_child(data, "tile"); tile != NULL && count < room;
         tile = tiled_next(tile, "tile")) {
        cells[count++] = (uint32_t)CLAMP(tiled_real(tile, "gid", 0), 0, UINT32_MAX);
    }
    return (size_t)count * sizeof *cells;
}

static size_t read_csv(element_t data, uint32_t *cells, int room)
{
    static const char gaps[] = ", \t\r\n";
    const char *text = tiled_content(data);
    int count = 0;

    for (text += strspn(text, gaps); *text != '\0' && count < room; text += strspn(text, gaps)) {
        char *end;
        const unsigned long long cell = strtoull(text, &end, 10);

        if (end == text || cell > UINT32_MAX) {
            tiled_refuse(data, "\"%.*s\" is not the number of a tile", (int)strcspn(text, gaps),
                         text);
        }
        cells[count++] = (uint32_t)cell;
        text = end;
    }
    return (size_t)count * sizeof *cells;
}

/* Gives 0 for a damaged stream. */
static size_t inflate_all(uint8_t *packed, size_t size, void *out, size_t room)
{
    enum { ZLIB_OR_GZIP = 32 };
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room};
    const bool is_whole = inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) == Z_OK &&
                          inflate(&stream, Z_FINISH) == Z_STREAM_END;

    inflateEnd(&stream);
    return is_whole ? stream.total_out : 0;
}

/* Cells are little-endian, like every machine that Discade builds on. */
static size_t read_base64(element_t data, uint32_t *cells, int room)
{
    const char *compression = tiled_text(data, "compression", "");
    const size_t room_bytes = (size_t)room * sizeof *cells;
    gsize size = 0;
    uint8_t *packed = tiled_keep(g_base64_decode(tiled_content(data), &size), g_free);

    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0) {
        return inflate_all(packed, size, cells, room_bytes);
    }
    if (strcmp(compression, "zstd") == 0) {
        size = ZSTD_decompress(cells, room_bytes, packed, size);
        return ZSTD_isError(size) ? 0 : size;
    }
    if (*compression != '\0') {
        tiled_refuse(data, "the compression \"%s\" is not supported", compression);
    }
    memcpy(cells, packed, MIN(size, room_bytes));
    return size;
}

uint32_t *tiled_cells(element_t layer, int count)
{
    const element_t data = tiled_child(layer, "data");
    const char *encoding = tiled_text(data, "encoding", "");
    uint32_t *cells = tiled_allocate((size_t)count + 1, sizeof *cells);
    size_t size;

    if (strcmp(encoding, "csv") == 0) {
        size = read_csv(data, cells, count + 1);
    } else if (strcmp(encoding, "base64") == 0) {
        size = read_base64(data, cells, count + 1);
    } else if (*encoding == '\0') {
        size = read_elements(data, cells, count + 1);
    } else {
        tiled_refuse(data, "the encoding \"%s\" is not supported", encoding);
    }
    if (size != (size_t)count * sizeof *cells) {
        tiled_refuse(layer, "its data is damaged: it does not hold the layer's %d tiles", count);
    }
    return cells;
}
