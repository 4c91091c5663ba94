#include "tests/cart_native/made_cart.h"

#include <assert.h>
#include <string.h>

#include "kit/base/crc32.h"

enum { MAGIC_BYTES = 8, SEAL_AT = CART_HEADER_BYTES - 4, CODE_AT = CART_HEADER_BYTES + CART_ALIGN };

void made_cart_seal(uint8_t *file)
{
    pack_number(&(pack_t){.bytes = file + SEAL_AT, .capacity = 4},
                crc32_add(0, file + MAGIC_BYTES, SEAL_AT - MAGIC_BYTES), 4);
}

static void pack_text(pack_t *out, const char *text, size_t size)
{
    text_format((char *)out->bytes + out->size, size, "%s", text);
    out->size += size;
}

static void write_parts(const made_cart_t *cart, uint32_t code_bytes, pack_t out)
{
    random_t noise = random_seeded(cart->identity << 8 | cart->version);

    out.size = CART_HEADER_BYTES;
    pack_bytes(&out, "\x00\x40\x01\x80", 4);
    out.size = CODE_AT;
    pack_number(&out, CODE_AT, 4);
    pack_number(&out, -cart->globals_bytes, 4);
    while (out.size < CODE_AT + code_bytes) {
        pack_number(&out, random_next(&noise), 4);
    }
    if (cart->wasm != NULL) {
        pack_bytes(&out, cart->wasm, cart->wasm_bytes);
    }
}

size_t made_cart_write(const made_cart_t *cart, uint8_t *out, size_t capacity)
{
    const uint32_t code_bytes = cart->code_bytes != 0 ? cart->code_bytes : 8 * CART_ALIGN;
    const uint32_t wasm_at = CODE_AT + code_bytes;
    const char *id = cart->id != NULL ? cart->id : "made";
    pack_t header = {.bytes = out, .capacity = capacity};

    assert(wasm_at + cart->wasm_bytes <= capacity);
    memset(out, 0, wasm_at + cart->wasm_bytes);
    write_parts(cart, code_bytes, header);

    pack_bytes(&header, "\211DCART\r\n", MAGIC_BYTES);
    pack_number(&header, cart->kit_version != 0 ? cart->kit_version : CART_KIT_VERSION, 2);
    pack_number(&header, cart->needs, 2);
    const uint32_t words[] = {cart->state_bytes,
                              cart->globals_bytes,
                              CODE_AT - CART_HEADER_BYTES,
                              code_bytes,
                              cart->wasm_bytes,
                              crc32_add(0, out + CART_HEADER_BYTES, wasm_at - CART_HEADER_BYTES),
                              crc32_add(0, out + wasm_at, cart->wasm_bytes)};
    for (int i = 0; i < COUNT_OF(words); i++) {
        pack_number(&header, words[i], 4);
    }
    for (int i = 0; i < CART_IDENTITY_BYTES; i++) {
        pack_number(&header, cart->identity, 1);
    }
    pack_text(&header, id, CART_ID_BYTES);
    pack_text(&header, cart->title != NULL ? cart->title : id, CART_TITLE_BYTES);
    made_cart_seal(out);
    return wasm_at + cart->wasm_bytes;
}
