#include "console/cart/flash/chain.h"

#include <string.h>

#include "kit/base/crc32.h"

/* Every target keeps the low byte first, so words are stored as they are. */
enum { SEAL_MAGIC, SEAL_BYTES, SEAL_GLOBALS, SEAL_CRC, SEAL_WORDS };
enum { MAGIC = 'C' | 'a' << 8 | 'r' << 16 | 't' << 24, ERASED = 0xFF };

static bool is_erased(const uint8_t *bytes, uint32_t size)
{
    return bytes[0] == ERASED && memcmp(bytes, bytes + 1, size - 1) == 0;
}

bool cart_chain_program(const flash_t *flash, uint32_t offset, const void *data, uint32_t size)
{
    const uint8_t *bytes = data;
    uint8_t stored[CHAIN_PIECE_BYTES];

    for (uint32_t done = 0; done < size;) {
        uint32_t run = 0;
        while (done + run < size && run < sizeof stored &&
               !is_erased(bytes + done + run, CHAIN_WORD_BYTES)) {
            run += CHAIN_WORD_BYTES;
        }
        if (run > 0 && !(flash->program(flash->context, offset + done, bytes + done, run) &&
                         flash->read(flash->context, offset + done, stored, run) &&
                         memcmp(stored, bytes + done, run) == 0)) {
            return false;
        }
        done += run > 0 ? run : CHAIN_WORD_BYTES;
    }
    return true;
}

bool cart_chain_is_blank(const flash_t *flash, uint32_t offset, uint32_t size)
{
    uint8_t piece[CHAIN_PIECE_BYTES];

    for (uint32_t done = 0; done < size; done += sizeof piece) {
        const uint32_t count = (uint32_t)int_min((int)(size - done), sizeof piece);
        if (!flash->read(flash->context, offset + done, piece, count) || !is_erased(piece, count)) {
            return false;
        }
    }
    return true;
}

bool cart_chain_read(const flash_store_t *store, uint32_t address, void *out, uint32_t size)
{
    const flash_t *flash = store->config.flash;

    return flash->read(flash->context, address - chain_bottom(store), out, size);
}

static bool is_blank_word(const flash_store_t *store, uint32_t address)
{
    return cart_chain_is_blank(store->config.flash, address - chain_bottom(store),
                               CHAIN_WORD_BYTES);
}

bool cart_chain_mark(const flash_store_t *store, uint32_t address)
{
    cart_chain_program(store->config.flash, address - chain_bottom(store),
                       (const uint8_t[CHAIN_WORD_BYTES]){0}, CHAIN_WORD_BYTES);
    return !is_blank_word(store, address);
}

void cart_chain_make_seal(const flash_store_t *store, chain_link_t link, uint32_t seal[SEAL_WORDS])
{
    seal[SEAL_MAGIC] = MAGIC;
    seal[SEAL_BYTES] = link.bytes;
    seal[SEAL_GLOBALS] = store->config.place.globals_top;
    seal[SEAL_CRC] = crc32_add(link.top, seal, SEAL_CRC * sizeof *seal);
}

bool cart_chain_is_whole(const flash_store_t *store, chain_link_t link)
{
    const uint32_t start = link.top - link.bytes;
    uint8_t piece[CHAIN_PIECE_BYTES];
    cart_header_t header;
    uint32_t crc = 0;

    if (!cart_chain_read(store, start, piece, sizeof piece) ||
        cart_read_header(piece, sizeof piece, &header) != CART_OK ||
        header.wasm_at + CART_STORE_ENTRY_BYTES != link.bytes) {
        return false;
    }
    /* The mover reads the relocations unguarded, but only those that have been read here. */
    cart_mover_t mover = cart_mover_start(&header, chain_bytes(store, start),
                                          chain_place(store, start), (cart_place_t){0});
    cart_relocate(&mover, piece, sizeof piece);
    for (uint32_t done = sizeof piece; done < header.wasm_at; done += sizeof piece) {
        const uint32_t count = (uint32_t)int_min((int)(header.wasm_at - done), sizeof piece);
        if (!cart_chain_read(store, start + done, piece, count)) {
            return false;
        }
        cart_relocate(&mover, piece, count);
        crc = crc32_add(crc, piece, count);
    }
    return crc == header.native_crc;
}

/* A blank seal ends the chain. Past a damaged one, the search goes on at every possible place. */
bool cart_chain_next(const flash_store_t *store, chain_link_t *link)
{
    const uint32_t least = CART_HEADER_BYTES + CART_STORE_ENTRY_BYTES;
    bool is_searching = false;

    *link = (chain_link_t){link->top - link->bytes, 0};
    for (uint32_t top = link->top; top >= chain_bottom(store) + least;) {
        uint32_t seal[SEAL_WORDS], expected[SEAL_WORDS];
        const bool is_read = cart_chain_read(store, top - CHAIN_SEAL_UNDER, seal, sizeof seal);

        if (is_read && !is_searching && is_erased((const uint8_t *)seal, sizeof seal)) {
            break;
        }
        is_searching = true;
        if (is_read && seal[SEAL_MAGIC] == MAGIC) {
            const chain_link_t found = {top, seal[SEAL_BYTES]};
            cart_chain_make_seal(store, found, expected);
            is_searching = memcmp(seal, expected, sizeof seal) != 0 || found.bytes < least ||
                           found.bytes > top - chain_bottom(store);
            if (!is_searching && is_blank_word(store, top - CHAIN_REMOVED_UNDER) &&
                cart_chain_is_whole(store, found)) {
                *link = found;
                return true;
            }
        }
        top -= is_searching ? CART_ALIGN : seal[SEAL_BYTES];
        link->top = is_searching ? link->top : top;
    }
    return false;
}
