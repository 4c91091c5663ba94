/* SPRITE: cuts a sheet into frames, scales and turns them, and writes them out. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "kit/base/maths.h"
#include "tools/assets/asset.h"
#include "tools/assets/sprite_encoder.h"

enum {
    TURNING_DETAIL = 4, /* a drawing that is to be turned is drawn this much larger first */
    PIXELS_MAX = 1 << 22,
};

typedef struct {
    image_t image;
    int frames, turns, columns, rows;
    int width, height; /* of one frame, once scaled */
} sheet_t;

static bool is_svg(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending != NULL && (strcasecmp(ending, ".svg") == 0 || strcasecmp(ending, ".svgz") == 0);
}

static const char *choose_size(const asset_t *asset, sheet_t *sheet)
{
    const double width = (double)sheet->image.width / sheet->columns;
    const double height = (double)sheet->image.height / sheet->rows;
    const double scale = asset->width    ? asset->width / width
                         : asset->height ? asset->height / height
                                         : 1;

    sheet->width = asset->width ? asset->width : (int)fmax(round(width * scale), 1);
    sheet->height = asset->height ? asset->height : (int)fmax(round(height * scale), 1);
    if (sheet->width > SPRITE_SIDE_MAX || sheet->height > SPRITE_SIDE_MAX ||
        (double)sheet->width * sheet->height * sheet->frames * sheet->turns > PIXELS_MAX) {
        return problem("is too large at %dx%d (at most %d a side, and %d pixels in all frames); "
                       "give a smaller WIDTH",
                       sheet->width, sheet->height, SPRITE_SIDE_MAX, PIXELS_MAX);
    }
    return NULL;
}

static const char *cut_by_size(const asset_t *asset, sheet_t *sheet)
{
    const image_t *image = &sheet->image;

    if (image->width % asset->frame_width != 0 || image->height % asset->frame_height != 0) {
        return problem("is %dx%d, which does not divide into frames of %dx%d", image->width,
                       image->height, asset->frame_width, asset->frame_height);
    }
    sheet->columns = image->width / asset->frame_width;
    sheet->rows = image->height / asset->frame_height;
    sheet->frames = asset->frames ? asset->frames : sheet->columns * sheet->rows;
    if (sheet->frames > sheet->columns * sheet->rows ||
        (asset->rows && asset->rows != sheet->rows)) {
        return problem("has %d by %d frames of that size, which is not what FRAMES and ROWS say",
                       sheet->columns, sheet->rows);
    }
    if (sheet->frames > SPRITE_FRAMES_MAX) {
        return problem("has more than %d frames of that size", SPRITE_FRAMES_MAX);
    }
    return NULL;
}

static const char *cut_by_count(const asset_t *asset, sheet_t *sheet)
{
    const int width = sheet->image.width, height = sheet->image.height;
    const bool is_drawing = is_svg(asset->path);

    sheet->frames = int_max(asset->frames, 1);
    sheet->rows = int_max(asset->rows, 1);
    if (sheet->rows > sheet->frames) {
        return "has more ROWS than FRAMES, which counts the frames of all rows together";
    }
    sheet->columns = (sheet->frames + sheet->rows - 1) / sheet->rows;
    if (!is_drawing && (width % sheet->columns != 0 || height % sheet->rows != 0)) {
        return problem("is %dx%d, which does not divide into %d by %d frames", width, height,
                       sheet->columns, sheet->rows);
    }
    /* No look at the picture can tell for certain which of the two its author meant. */
    if (sheet->rows > 1 && (is_drawing ? width >= sheet->frames : width % sheet->frames == 0)) {
        tell_about(asset, problem("warning: FRAMES %d ROWS %d cuts %d frames in all, %d to a row. "
                                  "If that is right, write FRAME_SIZE %dx%d; for %d to a row, "
                                  "write FRAME_SIZE %dx%d in place of FRAMES and ROWS",
                                  sheet->frames, sheet->rows, sheet->frames, sheet->columns,
                                  width / sheet->columns, height / sheet->rows, sheet->frames,
                                  width / sheet->frames, height / sheet->rows));
    }
    return NULL;
}

static const char *cut(const asset_t *asset, sheet_t *sheet)
{
    const char *error = asset->frame_width ? cut_by_size(asset, sheet) : cut_by_count(asset, sheet);

    return error != NULL ? error : choose_size(asset, sheet);
}

static const char *load_png(const asset_t *asset, const bytes_t *file, sheet_t *sheet)
{
    const char *error = image_from_png(file, &sheet->image);

    return error != NULL ? error : cut(asset, sheet);
}

/* Draws it once to learn its proportions, and again at the size wanted. */
static const char *load_svg(const asset_t *asset, sheet_t *sheet)
{
    const int detail = asset->turns ? TURNING_DETAIL : 1;
    const char *error = image_from_svg(asset->path, 0, 0, &sheet->image);

    error = error != NULL ? error : cut(asset, sheet);
    if (error != NULL) {
        return error;
    }
    free(sheet->image.pixels);
    sheet->image.pixels = NULL;
    return image_from_svg(asset->path, sheet->width * sheet->columns * detail,
                          sheet->height * sheet->rows * detail, &sheet->image);
}

static cell_t frame_cell(const sheet_t *sheet, int frame)
{
    const int width = sheet->image.width / sheet->columns;
    const int height = sheet->image.height / sheet->rows;
    const int x = frame % sheet->columns * width, y = frame / sheet->columns * height;

    return (cell_t){&sheet->image, x, y, width, height, sheet->width, sheet->height};
}

static void write_sprites(const asset_t *asset, const sprite_t *sprites, const size_t *starts,
                          int count, const output_t *output)
{
    const bool is_array = asset->frames || asset->frame_width || asset->turns;
    char length[sizeof "[-2147483648]"] = "";

    if (is_array) {
        snprintf(length, sizeof length, "[%d]", count);
    }
    fprintf(output->header, "extern const sprite_t %s%s; /* %dx%d, %zu bytes */\n", asset->symbol,
            length, sprites[0].width, sprites[0].height, starts[count]);
    fprintf(output->source, "const sprite_t %s%s = %s\n", asset->symbol, length,
            is_array ? "{" : "");
    for (int i = 0; i < count; i++) {
        const sprite_t *sprite = &sprites[i];
        fprintf(output->source, "    {%d, %d, {%d, %d, %d, %d}, %s, rows_of_%s + %zu}%s\n",
                sprite->width, sprite->height, sprite->ink.x, sprite->ink.y, sprite->ink.width,
                sprite->ink.height, sprite->stencil ? "true" : "false", asset->symbol, starts[i],
                is_array ? "," : ";");
    }
    fputs(is_array ? "};\n" : "", output->source);
}

static void encode_sheet(const asset_t *asset, const sheet_t *sheet, const output_t *output)
{
    const int count = sheet->frames * sheet->turns;
    sprite_t *sprites = allocate((size_t)count, sizeof *sprites);
    size_t *starts = allocate((size_t)count + 1, sizeof *starts);
    const int steps_in_a_turn = asset->halfway ? 2 * sheet->turns : sheet->turns;
    bytes_t rows = {0};
    int side = 0;

    for (int frame = 0; frame < sheet->frames && asset->turns; frame++) {
        const cell_t cell = frame_cell(sheet, frame);
        side = int_max(side, cell_turning_side(&cell));
    }
    for (int i = 0; i < count; i++) {
        const cell_t cell = frame_cell(sheet, i / sheet->turns);
        const image_t image =
            cell_render(&cell, side ? side : sheet->width, side ? side : sheet->height,
                        (double)(i % sheet->turns) / steps_in_a_turn);

        sprites[i] = sprite_encode(&image, asset->stencil, &rows);
        starts[i + 1] = rows.size;
        free(image.pixels);
    }
    output_bytes(output, asset->symbol, "rows", &rows, false);
    write_sprites(asset, sprites, starts, count, output);
    free(rows.data);
    free(starts);
    free(sprites);
}

const char *convert_sprite(const asset_t *asset, const bytes_t *file, const output_t *output)
{
    sheet_t sheet = {.turns = int_max(asset->turns, 1)};
    const char *error =
        is_svg(asset->path) ? load_svg(asset, &sheet) : load_png(asset, file, &sheet);
    if (error == NULL) {
        encode_sheet(asset, &sheet, output);
    }
    free(sheet.image.pixels);
    return error;
}
