#include "ports/desktop/cart/import/label.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>

#include "kit/base/crc32.h"
#include "kit/gfx/sprite_format.h"
#include "wasm4/machine/font.h"

enum { CHECKSUM_DIGITS = 8, ICON_SCALE = 3, INITIALS_MAX = 2 };

static const char separators[] = " -_";

/* The title's words, in lower case. If that loses anything else, a checksum stands for it. */
static void make_id(label_t *label)
{
    char folded[CART_TITLE_BYTES + 3] = "w4_", plain[sizeof folded] = "";
    size_t length = strlen(folded), plain_length = 0;

    for (const char *at = label->title; *at != '\0'; at++) {
        const char letter = strchr(separators, *at) != NULL ? '_' : (char)tolower((uint8_t)*at);

        if (letter != '_' || folded[length - 1] != '_') {
            folded[length++] = letter;
        }
    }
    for (const char *at = folded; *at != '\0'; at++) {
        if (*at == '_' || isalnum((uint8_t)*at)) {
            plain[plain_length++] = *at;
        }
    }
    if (plain_length == length && length < CART_ID_BYTES) {
        memcpy(label->id, folded, length + 1);
    } else {
        snprintf(label->id, sizeof label->id, "%.*s_%08x", CART_ID_BYTES - CHECKSUM_DIGITS - 2,
                 plain, crc32_add(0, folded, length));
    }
}

const char *label_from_title(label_t *label, const char *title)
{
    title += strspn(title, " ");
    size_t length = strlen(title);

    while (length > 0 && title[length - 1] == ' ') {
        length--;
    }
    if (length == 0 || length >= CART_TITLE_BYTES) {
        return length == 0 ? "the title is empty" : "the title is longer than 63 bytes";
    }
    for (const char *at = title; *at != '\0';) {
        const uint32_t code = text_read_utf8(&at);

        if (code < ' ' || (code >= 0x7F && code < 0xA0) || code == TEXT_REPLACEMENT) {
            return "the title must be one line of UTF-8 text";
        }
    }
    snprintf(label->title, sizeof label->title, "%.*s", (int)length, title);
    make_id(label);
    return NULL;
}

static void cut_ending(char *name, const char *pattern)
{
    regex_t ending;
    regmatch_t match;

    if (regcomp(&ending, pattern, REG_EXTENDED | REG_ICASE) == 0) {
        if (regexec(&ending, name, 1, &match, 0) == 0) {
            name[match.rm_so] = '\0';
        }
        regfree(&ending);
    }
}

bool label_from_path(label_t *label, const char *path)
{
    const char *slash = strrchr(path, '/');
    char name[FILENAME_MAX];

    snprintf(name, sizeof name, "%s", slash != NULL ? slash + 1 : path);
    /* A version, the number that a browser gives a second download, and the extension. */
    cut_ending(name, "([-_ ](v[0-9]+|v?[0-9]+([.][0-9]+)+))?( ?[(][0-9]+[)])?([.](wasm|cart))?"
                     "([.][0-9])?$");
    cut_ending(name,
               "^(cart|cartridge|game|main|out|output|a|a.out|index|build|wasm4|stdin|stdout|-)"
               "([-_.](opt|release|debug))?$");
    for (char *at = name; *at != '\0'; at++) {
        *at = strchr(separators, *at) != NULL ? ' ' : *at;
        *at = at == name || at[-1] == ' ' ? (char)toupper((uint8_t)*at) : *at;
    }
    return label_from_title(label, name) == NULL;
}

void label_from_bytes(label_t *label, const uint8_t *bytes, size_t size)
{
    char title[CART_TITLE_BYTES];

    snprintf(title, sizeof title, "Game %08X", crc32_add(0, bytes, size));
    label_from_title(label, title);
}

/* The glyphs of the first letters of the title's first words. */
static int find_initials(const char *title, const uint8_t *glyphs[INITIALS_MAX])
{
    int count = 0;

    for (uint32_t before = ' ', code; count < INITIALS_MAX && *title != '\0'; before = code) {
        code = text_read_utf8(&title);
        if (before == ' ' && code != ' ' && code - WASM4_FIRST_GLYPH < WASM4_GLYPHS) {
            glyphs[count++] = wasm4_font[code - WASM4_FIRST_GLYPH];
        }
    }
    if (count == 0) {
        glyphs[count++] = wasm4_font[0x80 - WASM4_FIRST_GLYPH];
    }
    return count;
}

/* One row of a white sprite, with a span for each of the font's pixels that is set. */
static void write_icon_row(FILE *out, uint32_t bits, int columns)
{
    const int span_bytes = SPAN_HEADER_BYTES + ICON_SCALE * SPRITE_COLOR_BYTES;
    int clear = 0;

    fprintf(out, "    %d, 0,", SPRITE_ROW_HEADER_BYTES + __builtin_popcount(bits) * span_bytes);
    for (int column = columns - 1; column >= 0; column--) {
        if (!(bits >> column & 1)) {
            clear += ICON_SCALE;
            continue;
        }
        fprintf(out, " %d, 0, %d, 0,", clear, ICON_SCALE);
        for (int i = 0; i < ICON_SCALE * SPRITE_COLOR_BYTES; i++) {
            fputs(" 255,", out);
        }
        clear = 0;
    }
    fputc('\n', out);
}

static void write_icon(FILE *out, const char *title)
{
    const uint8_t *glyphs[INITIALS_MAX];
    const int count = find_initials(title, glyphs), side = WASM4_GLYPH_SIDE * ICON_SCALE;

    fputs("static const uint8_t icon_rows[] = {\n", out);
    for (int y = 0; y < side; y++) {
        uint32_t bits = 0;

        for (int i = 0; i < count; i++) {
            bits = bits << WASM4_GLYPH_SIDE | glyphs[i][y / ICON_SCALE];
        }
        write_icon_row(out, bits, count * WASM4_GLYPH_SIDE);
    }
    fprintf(out, "};\nstatic const sprite_t icon = {%d, %d, {0, 0, %d, %d}, false, icon_rows};\n",
            count * side, side, count * side, side);
}

void label_write_game(FILE *out, const label_t *label)
{
    static const uint32_t colors[] = {0x4FA85A, 0x2FA7A0, 0x3F86E0, 0x8A63E0,
                                      0xD058A8, 0xE0604F, 0xD98A2B, 0x8FA032};

    fputs("#include \"wasm4/game.h\"\n"
          "extern const wasm4_module_t imported_module;\n"
          "static void start(void *state, game_io_t *io, game_start_t how)\n"
          "{\n    wasm4_start(state, io, &imported_module);\n}\n",
          out);
    write_icon(out, label->title);
    fprintf(out, "const game_t cartridge_game = {.id = \"%s\", .title = \"", label->id);
    /* By number, so that whatever the title holds stays text. */
    for (const char *at = label->title; *at != '\0'; at++) {
        fprintf(out, "\\%03o", (uint8_t)*at);
    }
    fprintf(out, "\",\n    .icon = &icon, .color = COLOR(0x%06X), .start = start, WASM4_GAME};\n",
            colors[crc32_add(0, label->id, strlen(label->id)) % COUNT_OF(colors)]);
}
