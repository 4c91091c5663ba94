/* A cartridge's globals end where RAM does, which no later image can move. They take what the image
 * leaves free, and beyond that the end of the arena. */
#include "ports/firmware/cart_runner.h"

#include "ports/firmware/crash.h"
#include "ports/firmware/layout.h"

static const uint8_t *loaded;

static cart_status_t check(void *context, const cart_header_t *header)
{
    const size_t ram_bytes = layout_bytes(firmware_arena_start, ram_end);

    (void)context;
    if (header->code_at == header->wasm_at || header->globals_bytes == 0) {
        return CART_NO_CODE;
    }
    return header->state_bytes > ram_bytes ||
                   header->globals_bytes > ram_bytes - header->state_bytes
               ? CART_NO_MEMORY
               : CART_OK;
}

static const game_t *load(void *context, const cart_header_t *header, const uint8_t *cartridge)
{
    const game_t *game = (const game_t *)(cartridge + header->code_at);

    (void)context;
    if (cartridge != loaded) {
        /* This makes the game set its globals as it starts. So does the clearing of the arena, for
         * globals that reach into it. */
        *(uint32_t *)((uintptr_t)ram_end - header->globals_bytes) = 0;
    }
    loaded = cartridge;
    crash_note_cartridge(header, game);
    return game;
}

static void unload(void *context)
{
    (void)context;
    loaded = NULL;
}

const cart_runner_t firmware_cart_runner = {
    .globals_top = (uint32_t)ram_end, .check = check, .load = load, .unload = unload};
