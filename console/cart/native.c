#include "console/cart/native.h"

#include <string.h>

/* A relocation is two bytes: a number of words to go on by, and above it what is found there. */
enum { RELOCATION_BYTES = 2, STEP_BITS = 14, STEP_MASK = (1 << STEP_BITS) - 1, WORD_BYTES = 4 };
enum { POINTS_NOWHERE, POINTS_INTO_CARTRIDGE, POINTS_AT_GLOBALS };

cart_mover_t cart_mover_start(const cart_header_t *header, const uint8_t *cartridge,
                              cart_place_t from, cart_place_t to)
{
    return (cart_mover_t){
        .cartridge = cartridge,
        .code_at = header->code_at,
        .next_relocation = CART_HEADER_BYTES,
        .last_word = header->code_at,
        .shift = {to.address - from.address, to.globals_top - from.globals_top},
    };
}

void cart_relocate(cart_mover_t *mover, uint8_t *piece, uint32_t size)
{
    const uint32_t start = mover->done;

    mover->done += size;
    while (mover->done > mover->code_at && mover->next_relocation < mover->code_at) {
        const uint32_t at = mover->next_relocation;
        const uint8_t *bytes = at < start ? mover->cartridge + at : piece + (at - start);
        const uint32_t relocation = bytes[0] | (uint32_t)bytes[1] << 8;
        const uint32_t place = mover->last_word + (relocation & STEP_MASK) * WORD_BYTES;
        const uint32_t kind = relocation >> STEP_BITS;

        if (place >= mover->done) {
            return;
        }
        if (kind != POINTS_NOWHERE) {
            uint32_t word;
            memcpy(&word, piece + (place - start), sizeof word);
            word += kind == POINTS_INTO_CARTRIDGE ? mover->shift.address : mover->shift.globals_top;
            memcpy(piece + (place - start), &word, sizeof word);
        }
        mover->last_word = place;
        mover->next_relocation += RELOCATION_BYTES;
    }
}
