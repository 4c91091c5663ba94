/* Any bytes as a cartridge: as they are, and with the header's checksum made good. What the reader
 * accepts is then used as a console would: the icon is drawn, and the code moved there and back. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "console/cart/native.h"
#include "kit/gfx/renderer.h"
#include "ports/virtual/memory_display.h"
#include "tests/cart_native/made_cart.h"
#include "tests/fuzz/fuzz.h"

/* Of just that size, so that the sanitizer sees a step past its end. */
static uint8_t *copy_of(const uint8_t *bytes, size_t size)
{
    uint8_t *copy = malloc(size > 0 ? size : 1);

    assert(copy != NULL);
    return memcpy(copy, bytes, size);
}

static void draw_icon(cart_header_t *header, const uint8_t *file)
{
    static memory_display_t screen;
    static gfx_t gfx;
    uint8_t *rows = copy_of(file + header->icon_at, header->icon_bytes);
    const sprite_t *icon = cart_take_icon(header, rows);

    if (icon != NULL) {
        gfx_init(&gfx, memory_display_open(&screen, rect_at(0, 0, 96, 96)));
        gfx_begin_frame(&gfx);
        gfx_sprite(&gfx, icon, 8, 8);
        gfx_sprite(&gfx, icon, -5, 70);
        gfx_end_frame(&gfx);
    }
    free(rows);
}

static void move_there_and_back(const cart_header_t *header, const uint8_t *file)
{
    const cart_place_t nowhere = {0}, place = {0x080A0000, 0x20020000};
    const uint32_t piece_bytes = 4 * (1 + header->identity[0] % 64);
    uint8_t *flash = copy_of(file, header->wasm_at);
    cart_mover_t mover = cart_mover_start(header, flash, nowhere, place);

    for (uint32_t at = 0; at < header->wasm_at; at += piece_bytes) {
        const uint32_t size = (uint32_t)int_min((int)piece_bytes, (int)(header->wasm_at - at));
        uint8_t *piece = copy_of(file + at, size);

        cart_relocate(&mover, piece, size);
        memcpy(flash + at, piece, size);
        free(piece);
    }
    assert(memcmp(flash, file, header->code_at) == 0);
    mover = cart_mover_start(header, flash, place, nowhere);
    cart_relocate(&mover, flash, header->wasm_at);
    assert(memcmp(flash, file, header->wasm_at) == 0);
    free(flash);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t *file = copy_of(data, size);
    cart_header_t header;

    assert(strlen(cart_explain(cart_read_file(file, size, &header))) > 0);
    if (size >= CART_HEADER_BYTES) {
        made_cart_seal(file);
    }
    if (cart_read_header(file, size, &header) == CART_OK) {
        assert(strlen(header.id) < CART_ID_BYTES && strlen(header.title) < CART_TITLE_BYTES &&
               strlen(header.tagline) < CART_TAGLINE_BYTES && strchr(header.title, '\n') == NULL);
        assert(header.code_at <= header.wasm_at && header.wasm_at <= header.file_bytes);
        cart_explain(cart_check_board(&header, &board_f407));
        cart_read_file(file, size, &header);
        if (header.wasm_at <= size) {
            draw_icon(&header, file);
            move_there_and_back(&header, file);
        }
    }
    free(file);
    return 0;
}
