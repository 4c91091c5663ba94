/* FONT: FreeType draws the glyphs, fitted to the pixel grid, which is what keeps small type crisp.
 * HarfBuzz chooses them (the digits of equal width) and knows their kerning. */
#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>
#include <math.h>
#include <stdlib.h>

#include "kit/base/maths.h"
#include "kit/gfx/font_format.h"
#include "tools/assets/asset.h"

enum { LATIN1_FIRST = 0xA0, LATIN1_LAST = 0xFF, SUBPIXELS = 64 };

/* Pairs that move by less than this part of the size are not worth their flash. */
#define KERNING_MIN_EM 0.04
/* Thin light strokes on a dark screen look fainter than their coverage says. */
#define INK_GAMMA 0.85

typedef struct {
    const asset_t *asset;
    FT_Face face;
    hb_font_t *shaper;
    hb_buffer_t *buffer;
    int line_height, baseline;
    int count;
    uint32_t codes[FONT_GLYPHS_MAX];
    glyph_t glyphs[FONT_GLYPHS_MAX];
    bytes_t bitmaps, kernings;
} builder_t;

static bool is_digit(uint32_t code)
{
    return code >= '0' && code <= '9';
}

static bool is_in_text(const char *text, uint32_t code)
{
    while (text != NULL && *text != '\0') {
        if (font_read_utf8(&text) == code) {
            return true;
        }
    }
    return false;
}

static const char *choose_characters(builder_t *font)
{
    for (const char *text = font->asset->extra; text != NULL && *text != '\0';) {
        const uint32_t code = font_read_utf8(&text);
        if (code > UINT16_MAX || FT_Get_Char_Index(font->face, code) == 0) {
            return problem("has no U+%04X below U+10000, which EXTRA asks for", (unsigned)code);
        }
    }
    for (uint32_t code = FONT_FIRST_ASCII; code <= UINT16_MAX; code++) {
        const bool wanted = code == FONT_ELLIPSIS || is_in_text(font->asset->extra, code) ||
                            (font->asset->latin1 && code >= LATIN1_FIRST && code <= LATIN1_LAST);

        if (font->count < FONT_ASCII_COUNT || (wanted && FT_Get_Char_Index(font->face, code))) {
            if (font->count == FONT_GLYPHS_MAX) {
                return problem("cannot have more than %d characters", FONT_GLYPHS_MAX);
            }
            font->codes[font->count++] = code;
        }
    }
    return NULL;
}

/* Sets `codes` in `font->buffer`, one glyph for each, and returns their width in pixels. */
static double shape(const builder_t *font, const uint32_t *codes, int count)
{
    static const char *const names[] = {"tnum", "-liga", "-clig", "-calt"};
    hb_feature_t features[COUNT_OF(names)];
    unsigned glyphs;
    double width = 0;

    for (int i = 0; i < COUNT_OF(names); i++) {
        hb_feature_from_string(names[i], -1, &features[i]);
    }
    /* Some fonts widen spaces and signs along with the digits. */
    features[0].value = is_digit(codes[0]);
    hb_buffer_reset(font->buffer);
    hb_buffer_add_utf32(font->buffer, codes, count, 0, count);
    hb_buffer_set_direction(font->buffer, HB_DIRECTION_LTR);
    hb_buffer_guess_segment_properties(font->buffer);
    hb_shape(font->shaper, font->buffer, features, COUNT_OF(features));

    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(font->buffer, &glyphs);
    for (unsigned i = 0; i < glyphs; i++) {
        width += (double)positions[i].x_advance / SUBPIXELS;
    }
    return width;
}

static unsigned ink_at(const FT_Bitmap *bitmap, int x, int y)
{
    const double cover = x < (int)bitmap->width ? bitmap->buffer[y * bitmap->pitch + x] : 0;
    return (unsigned)lround(GLYPH_INK_FULL * pow(cover / UINT8_MAX, INK_GAMMA));
}

static const char *draw_glyph(builder_t *font, int number)
{
    const uint32_t code = font->codes[number];

    shape(font, &code, 1);
    if (FT_Load_Glyph(font->face, hb_buffer_get_glyph_infos(font->buffer, NULL)->codepoint,
                      FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_FORCE_AUTOHINT) != 0) {
        return problem("is damaged: U+%04X cannot be drawn", (unsigned)code);
    }
    const struct FT_GlyphSlotRec_ *slot = font->face->glyph;
    const FT_Bitmap *bitmap = &slot->bitmap;
    const int top = font->baseline - slot->bitmap_top;
    const int advance = (int)(slot->advance.x + SUBPIXELS / 2) / SUBPIXELS;

    if (font->bitmaps.size > UINT16_MAX || bitmap->width > UINT8_MAX || bitmap->rows > UINT8_MAX ||
        advance > UINT8_MAX || top != (int8_t)top ||
        slot->bitmap_left != (int8_t)slot->bitmap_left) {
        return "needs over 64 KB, or too large a glyph; give a smaller SIZE";
    }
    font->glyphs[number] = (glyph_t){.bitmap_at = (uint16_t)font->bitmaps.size,
                                     .width = (uint8_t)bitmap->width,
                                     .height = (uint8_t)bitmap->rows,
                                     .left = (int8_t)slot->bitmap_left,
                                     .top = (int8_t)top,
                                     .advance = (uint8_t)advance};
    for (int y = 0; y < (int)bitmap->rows; y++) {
        for (int x = 0; x < (int)bitmap->width; x += 2) {
            bytes_add(&font->bitmaps, ink_at(bitmap, x, y) | ink_at(bitmap, x + 1, y)
                                                                 << GLYPH_INK_BITS);
        }
    }
    return NULL;
}

/* Fitting to the grid can undo equal widths, and some fonts never had them. */
static void even_out_digits(builder_t *font)
{
    glyph_t *digits = &font->glyphs['0' - FONT_FIRST_ASCII];
    int widest = 0;

    for (int digit = 0; digit <= 9; digit++) {
        widest = int_max(widest, digits[digit].advance);
    }
    for (int digit = 0; digit <= 9; digit++) {
        digits[digit].left = (int8_t)(digits[digit].left + (widest - digits[digit].advance) / 2);
        digits[digit].advance = (uint8_t)widest;
    }
}

/* Among ASCII only, and never beside a digit, so that a changing number stands still. */
static void find_kerning(builder_t *font)
{
    const double least = fmax(KERNING_MIN_EM * font->asset->size, 0.6);
    double widths[FONT_ASCII_COUNT];

    for (int i = 0; i < FONT_ASCII_COUNT; i++) {
        widths[i] = shape(font, &font->codes[i], 1);
    }
    for (int first = 1; first < FONT_ASCII_COUNT; first++) {
        font->glyphs[first].kerning_at = (uint16_t)(font->kernings.size / sizeof(kerning_t));
        for (int next = 1; next < FONT_ASCII_COUNT; next++) {
            const uint32_t pair[] = {font->codes[first], font->codes[next]};
            const double pixels = shape(font, pair, 2) - widths[first] - widths[next];

            if (!is_digit(pair[0]) && !is_digit(pair[1]) && fabs(pixels) >= least) {
                bytes_add(&font->kernings, (unsigned)next);
                bytes_add(&font->kernings, (uint8_t)lround(pixels));
                font->glyphs[first].kerning_count++;
            }
        }
    }
}

static void write_font(const builder_t *font, const output_t *output)
{
    const char *symbol = font->asset->symbol;
    FILE *source = output->source;

    output_bytes(output, symbol, "bitmaps", &font->bitmaps, false);
    fprintf(source, "static const uint16_t codes_of_%s[] = {", symbol);
    for (int i = FONT_ASCII_COUNT; i < font->count; i++) {
        fprintf(source, "%u, ", (unsigned)font->codes[i]);
    }
    fprintf(source, "0};\nstatic const kerning_t kernings_of_%s[] = {\n", symbol);
    for (size_t i = 0; i < font->kernings.size; i += sizeof(kerning_t)) {
        fprintf(source, "    {%d, %d},\n", font->kernings.data[i],
                (int8_t)font->kernings.data[i + 1]);
    }
    fprintf(source, "    {0, 0},\n};\nstatic const glyph_t glyphs_of_%s[] = {\n", symbol);
    for (const glyph_t *glyph = font->glyphs; glyph < font->glyphs + font->count; glyph++) {
        fprintf(source, "    {%d, %d, %d, %d, %d, %d, %d, %d},\n", glyph->bitmap_at,
                glyph->kerning_at, glyph->kerning_count, glyph->width, glyph->height, glyph->left,
                glyph->top, glyph->advance);
    }
    fprintf(source,
            "};\nconst font_t %s = {%d, %d, %d, codes_of_%s, glyphs_of_%s, kernings_of_%s, "
            "bitmaps_of_%s};\n",
            symbol, font->line_height, font->baseline, font->count - FONT_ASCII_COUNT, symbol,
            symbol, symbol, symbol);
    fprintf(output->header, "extern const font_t %s; /* lines of %d, %zu bytes */\n", symbol,
            font->line_height,
            font->bitmaps.size + font->kernings.size + (size_t)font->count * sizeof(glyph_t));
}

static const char *build_font(builder_t *font)
{
    const int size = font->asset->size;
    const double scale = (double)size / font->face->units_per_EM;
    const double above = font->face->ascender * scale, below = -font->face->descender * scale;
    const char *error = choose_characters(font);

    font->line_height =
        font->asset->line ? font->asset->line : (int)fmin(ceil(above + below), UINT8_MAX);
    font->baseline = int_clamp((int)lround((font->line_height + above - below) / 2), 0, UINT8_MAX);
    hb_font_set_scale(font->shaper, size * SUBPIXELS, size * SUBPIXELS);
    for (int number = 0; number < font->count && error == NULL; number++) {
        error = draw_glyph(font, number);
    }
    if (error == NULL) {
        even_out_digits(font);
        find_kerning(font);
    }
    return error;
}

const char *convert_font(const asset_t *asset, const bytes_t *file, const output_t *output)
{
    builder_t font = {.asset = asset};
    FT_Library library = NULL;
    const char *error = "cannot be read as a TrueType or OpenType font";

    if (FT_Init_FreeType(&library) == 0 &&
        FT_New_Memory_Face(library, file->data, (FT_Long)file->size, 0, &font.face) == 0 &&
        FT_IS_SFNT(font.face) && FT_IS_SCALABLE(font.face) &&
        FT_Set_Pixel_Sizes(font.face, 0, (FT_UInt)asset->size) == 0) {
        hb_blob_t *blob = hb_blob_create((const char *)file->data, (unsigned)file->size,
                                         HB_MEMORY_MODE_READONLY, NULL, NULL);
        hb_face_t *face = hb_face_create(blob, 0);

        font.shaper = hb_font_create(face);
        font.buffer = hb_buffer_create();
        error = hb_face_get_glyph_count(face) > 0 ? build_font(&font) : error;
        hb_buffer_destroy(font.buffer);
        hb_font_destroy(font.shaper);
        hb_face_destroy(face);
        hb_blob_destroy(blob);
    }
    if (error == NULL) {
        write_font(&font, output);
    }
    free(font.bitmaps.data);
    free(font.kernings.data);
    FT_Done_FreeType(library);
    return error;
}
