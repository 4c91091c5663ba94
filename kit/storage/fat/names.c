#include "kit/storage/fat/names.h"

#include <string.h>

#include "kit/base/crc32.h"
#include "kit/base/text.h"
#include "kit/storage/fat/volume.h"

enum {
    BASE_BYTES = 8,
    CASE_FLAGS_AT = 12, /* Windows keeps "game.pgn" as a short name with these */
    BASE_IS_LOWER = 0x08,
    EXTENSION_IS_LOWER = 0x10,
    STANDS_FOR_E5 = 0x05, /* as a first byte, since 0xE5 there marks a deleted entry */
    FIRST_WIDE = 0x80,
    LAST_PART_FLAG = 0x40,
    CHECKSUM_AT = 13,
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATE_MASK = 0x3FF,
    FIRST_PAIRED = 0x10000,
};

static const uint_least16_t code_page_850[] = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ"
                                              u"áíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
                                              u"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀"
                                              u"ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";

void fat_long_name_add(fat_long_name_t *name, const uint8_t *entry)
{
    static const uint8_t units_at[FAT_LONG_PART_UNITS] = {1,  3,  5,  7,  9,  14, 16,
                                                          18, 20, 22, 24, 28, 30};
    const uint8_t part = entry[0] & ~LAST_PART_FLAG;

    if (entry[0] & LAST_PART_FLAG) {
        name->part_count = part;
        name->checksum = entry[CHECKSUM_AT];
    } else if (part != name->last_part - 1 || entry[CHECKSUM_AT] != name->checksum) {
        name->part_count = 0;
    }
    name->last_part = part;
    if (part == 0 || part > FAT_LONG_PARTS_MAX) {
        name->part_count = 0;
        return;
    }
    for (int i = 0; i < FAT_LONG_PART_UNITS; i++) {
        name->units[(part - 1) * FAT_LONG_PART_UNITS + i] =
            (uint16_t)fat_get(entry, (fat_field_t){units_at[i], 2});
    }
}

static uint8_t short_name_checksum(const uint8_t *entry)
{
    uint8_t sum = 0;
    for (int i = 0; i < FAT_SHORT_NAME_BYTES; i++) {
        sum = (uint8_t)((sum << 7 | sum >> 1) + entry[i]);
    }
    return sum;
}

static bool is_surrogate(uint32_t unit, uint32_t kind)
{
    return (unit & ~(uint32_t)SURROGATE_MASK) == kind;
}

static bool units_to_text(const fat_long_name_t *name, int unit_count, char out[FILES_NAME_BYTES])
{
    size_t length = 0;

    for (int i = 0; i < unit_count && name->units[i] != 0; i++) {
        uint32_t code = name->units[i];
        char bytes[TEXT_UTF8_BYTES_MAX];
        if (is_surrogate(code, HIGH_SURROGATES) && i + 1 < unit_count &&
            is_surrogate(name->units[i + 1], LOW_SURROGATES)) {
            code = FIRST_PAIRED +
                   ((code & SURROGATE_MASK) << 10 | (name->units[++i] & SURROGATE_MASK));
        }
        const size_t size = (size_t)(text_write_utf8(bytes, code) - bytes);
        if (length + size >= FILES_NAME_BYTES || code < ' ' || code == '/' ||
            is_surrogate(code, HIGH_SURROGATES) || is_surrogate(code, LOW_SURROGATES)) {
            return false;
        }
        memcpy(out + length, bytes, size);
        length += size;
    }
    out[length] = '\0';
    return length > 0;
}

bool fat_long_name_text(const fat_long_name_t *name, const uint8_t *entry,
                        char out[FILES_NAME_BYTES])
{
    return name->part_count > 0 && name->last_part == 1 &&
           name->checksum == short_name_checksum(entry) &&
           units_to_text(name, name->part_count * FAT_LONG_PART_UNITS, out);
}

void fat_sole_name_text(fat_long_name_t *name, char out[FILES_NAME_BYTES])
{
    enum { START_UNITS = 64, MARK_UNITS = 9, END_UNITS = 5 }; /* the end holds the file's type */
    char mark[MARK_UNITS + 1];

    if (units_to_text(name, name->unit_count, out)) {
        return;
    }
    const uint32_t end = fat_smaller(name->unit_count, END_UNITS);
    const uint32_t start = fat_smaller(name->unit_count - end, START_UNITS);
    text_format(mark, sizeof mark, "~%08X",
                (unsigned)crc32_add(0, name->units, name->unit_count * sizeof name->units[0]));
    memmove(&name->units[start + MARK_UNITS], &name->units[name->unit_count - end],
            end * sizeof name->units[0]);
    name->unit_count = (uint16_t)(start + MARK_UNITS + end);
    for (uint32_t i = 0; i < name->unit_count; i++) {
        const uint32_t unit = i - start < MARK_UNITS ? (uint8_t)mark[i - start] : name->units[i];
        const bool is_plain = unit >= ' ' && unit != '/' && !is_surrogate(unit, HIGH_SURROGATES) &&
                              !is_surrogate(unit, LOW_SURROGATES);
        name->units[i] = is_plain ? (uint16_t)unit : '_';
    }
    units_to_text(name, name->unit_count, out);
}

static char *put_short_part(char *out, const uint8_t *part, int size, bool is_lower)
{
    while (size > 0 && part[size - 1] == ' ') {
        size--;
    }
    for (int i = 0; i < size; i++) {
        const uint8_t byte = part[i] == STANDS_FOR_E5 ? 0xE5 : part[i];
        const uint32_t code = byte < FIRST_WIDE ? byte : code_page_850[byte - FIRST_WIDE];
        const bool is_capital = (code >= 'A' && code <= 'Z') || (code >= u'À' && code <= u'Þ');
        if (code < ' ' || code == '/') {
            *out++ = '_';
        } else {
            out = text_write_utf8(out, is_lower && is_capital ? code + ('a' - 'A') : code);
        }
    }
    return out;
}

void fat_short_name_text(const uint8_t *entry, char out[FAT_SHORT_TEXT_BYTES])
{
    char *dot = put_short_part(out, entry, BASE_BYTES, entry[CASE_FLAGS_AT] & BASE_IS_LOWER);
    char *end = put_short_part(dot + 1, entry + BASE_BYTES, FAT_SHORT_NAME_BYTES - BASE_BYTES,
                               entry[CASE_FLAGS_AT] & EXTENSION_IS_LOWER);

    *dot = end == dot + 1 ? '\0' : '.';
    *end = '\0';
}

bool fat_short_name_make(const char *text, uint8_t out[FAT_SHORT_NAME_BYTES])
{
    int at = 0;
    int limit = BASE_BYTES;

    memset(out, ' ', FAT_SHORT_NAME_BYTES);
    for (; *text != '\0'; text++) {
        if (*text == '.' && limit == BASE_BYTES && at > 0 && text[1] != '\0') {
            at = BASE_BYTES;
            limit = FAT_SHORT_NAME_BYTES;
        } else if (at == limit || *text <= ' ' || *text > '~' ||
                   strchr("\"*+,./:;<=>?[\\]|", *text) != NULL) {
            return false;
        } else {
            out[at++] = (uint8_t)(*text >= 'a' && *text <= 'z' ? *text - ('a' - 'A') : *text);
        }
    }
    return at > 0;
}
