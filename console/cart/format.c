#include "console/cart/format.h"

#include <string.h>

#include "kit/base/crc32.h"
#include "kit/gfx/sprite_format.h"

enum { MAGIC_BYTES = 8, NAME_IN_MAGIC_BYTES = 6, CRC_BYTES = 4, ICON_SIDE_MAX = 1024 };

/* A transfer that treats the file as text spoils the line end. */
static const uint8_t magic[MAGIC_BYTES] = {0x89, 'D', 'C', 'A', 'R', 'T', '\r', '\n'};
static const uint8_t wasm_magic[] = {0, 'a', 's', 'm'};

static uint32_t take_word(unpack_t *in)
{
    return unpack_number(in, 4, UINT32_MAX);
}

static uint32_t take_size(unpack_t *in, uint32_t multiple)
{
    const uint32_t size = unpack_number(in, 4, CART_PART_BYTES_MAX);

    in->failed |= size % multiple != 0;
    return size;
}

static void take_text(unpack_t *in, char *text, size_t size, char allowed_control)
{
    unpack_bytes(in, text, size);
    in->failed |= text[size - 1] != '\0';
    text[size - 1] = '\0';
    for (; *text != '\0'; text++) {
        in->failed |= ((uint8_t)*text < ' ' || *text == '\x7F') && *text != allowed_control;
    }
}

static int16_t take_pixels(unpack_t *in)
{
    return (int16_t)unpack_number(in, 2, ICON_SIDE_MAX);
}

static void take_icon(unpack_t *in, cart_header_t *header)
{
    sprite_t *icon = &header->icon;

    header->icon_at = unpack_number(in, 4, header->wasm_at);
    header->icon_bytes = unpack_number(in, 4, header->wasm_at - header->icon_at);
    icon->width = take_pixels(in);
    icon->height = take_pixels(in);
    icon->ink.x = take_pixels(in);
    icon->ink.y = take_pixels(in);
    icon->ink.width = take_pixels(in);
    icon->ink.height = take_pixels(in);
    icon->stencil = unpack_number(in, 1, true);
}

static bool take_fields(unpack_t *in, cart_header_t *header)
{
    header->needs =
        (uint16_t)unpack_number(in, 2, CART_NEEDS_STICK | CART_NEEDS_TOUCH | CART_NEEDS_CARD);
    header->state_bytes = take_word(in);
    header->globals_bytes = take_size(in, CART_ALIGN);
    header->code_at = CART_HEADER_BYTES + take_size(in, CART_ALIGN);
    header->wasm_at = header->code_at + take_size(in, CART_ALIGN);
    header->file_bytes = header->wasm_at + take_size(in, 1);
    header->native_crc = take_word(in);
    header->wasm_crc = take_word(in);
    unpack_bytes(in, header->identity, sizeof header->identity);
    take_text(in, header->id, sizeof header->id, '\0');
    take_text(in, header->title, sizeof header->title, '\0');
    take_text(in, header->tagline, sizeof header->tagline, '\n');
    header->color = take_word(in);
    take_icon(in, header);
    take_text(in, header->file_endings, sizeof header->file_endings, '\0');

    const size_t good_in_id = strspn(header->id, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return !in->failed && good_in_id > 0 && header->id[good_in_id] == '\0' &&
           header->title[0] != '\0';
}

/* The checksum leaves out the magic, so that damage to either is known for what it is. */
static bool checksum_holds(const uint8_t *bytes)
{
    const size_t end = CART_HEADER_BYTES - CRC_BYTES;

    return take_word(&(unpack_t){.bytes = bytes + end, .size = CRC_BYTES}) ==
           crc32_add(0, bytes + MAGIC_BYTES, end - MAGIC_BYTES);
}

cart_status_t cart_read_header(const uint8_t *bytes, size_t size, cart_header_t *header)
{
    const size_t compared = size < NAME_IN_MAGIC_BYTES ? size : NAME_IN_MAGIC_BYTES;
    const bool is_named = size > 0 && memcmp(bytes, magic, compared) == 0;

    *header = (cart_header_t){0};
    if (size >= sizeof wasm_magic && memcmp(bytes, wasm_magic, sizeof wasm_magic) == 0) {
        return CART_NOT_IMPORTED;
    }
    if (size < CART_HEADER_BYTES) {
        return is_named ? CART_CUT_SHORT : CART_NOT_A_CARTRIDGE;
    }
    if (!checksum_holds(bytes)) {
        return is_named ? CART_DAMAGED : CART_NOT_A_CARTRIDGE;
    }
    if (memcmp(bytes, magic, MAGIC_BYTES) != 0) {
        return CART_DAMAGED;
    }
    unpack_t in = {.bytes = bytes, .size = CART_HEADER_BYTES, .used = MAGIC_BYTES};
    header->kit_version = (uint16_t)unpack_number(&in, 2, UINT16_MAX);
    if (header->kit_version > CART_KIT_VERSION) {
        return CART_NEWER_KIT;
    }
    return header->kit_version > 0 && take_fields(&in, header) ? CART_OK : CART_DAMAGED;
}

cart_status_t cart_read_file(const uint8_t *bytes, size_t size, cart_header_t *header)
{
    const cart_status_t status = cart_read_header(bytes, size, header);

    if (status != CART_OK) {
        return status;
    }
    if (size != header->file_bytes) {
        return size < header->file_bytes ? CART_CUT_SHORT : CART_DAMAGED;
    }
    const uint32_t native_crc =
        crc32_add(0, bytes + CART_HEADER_BYTES, header->wasm_at - CART_HEADER_BYTES);
    const uint32_t wasm_crc = crc32_add(0, bytes + header->wasm_at, size - header->wasm_at);
    return native_crc == header->native_crc && wasm_crc == header->wasm_crc ? CART_OK
                                                                            : CART_DAMAGED;
}

cart_status_t cart_check_board(const cart_header_t *header, const board_t *board)
{
    if (header->needs & CART_NEEDS_STICK && !board->has_stick) {
        return CART_NO_STICK;
    }
    if (header->needs & CART_NEEDS_TOUCH && !board->has_touch) {
        return CART_NO_TOUCH;
    }
    if (header->needs & CART_NEEDS_CARD && !board->has_card_slot) {
        return CART_NO_CARD;
    }
    return header->state_bytes > board->arena_bytes ? CART_NO_MEMORY : CART_OK;
}

const sprite_t *cart_take_icon(cart_header_t *header, const uint8_t *rows)
{
    header->icon.rows = rows;
    return header->icon_bytes > 0 && sprite_is_sound(&header->icon, header->icon_bytes)
               ? &header->icon
               : NULL;
}

bool cart_is_same_game(const cart_header_t *a, const cart_header_t *b)
{
    return strcmp(a->id, b->id) == 0 && memcmp(a->identity, b->identity, sizeof a->identity) == 0;
}

const char *cart_explain(cart_status_t status)
{
    static const char *const sentences[] = {
        [CART_OK] = "The cartridge is good.",
        [CART_NOT_A_CARTRIDGE] = "This file is not a cartridge.",
        [CART_NOT_IMPORTED] = "This is not a cartridge yet. Use discade-cart import.",
        [CART_CUT_SHORT] = "The cartridge is damaged: it is cut short.",
        [CART_DAMAGED] = "The cartridge is damaged.",
        [CART_NEWER_KIT] = "The cartridge is for a newer kit. Update the console.",
        [CART_NO_CODE] = "The cartridge has no code for this kind of console.",
        [CART_NO_STICK] = "The game needs a stick.",
        [CART_NO_TOUCH] = "The game needs a touch screen.",
        [CART_NO_CARD] = "The game needs a card slot.",
        [CART_NO_MEMORY] = "The game needs more memory than this board has.",
        [CART_TOO_BIG] = "The cartridge is too big for the room that is left.",
    };
    return sentences[status];
}
