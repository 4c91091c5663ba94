#include "console/cart/flash/store.h"

#include <string.h>

#include "console/cart/flash/chain.h"
#include "console/cart/flash/packing.h"
#include "console/cart/head.h"

static const char failed[] = "The flash cannot be written. Check the board's supply.";

static uint32_t address_of(const flash_store_t *store, int index)
{
    return chain_top(store) - store->config.index[index] * (uint32_t)CART_ALIGN;
}

static const uint8_t *bytes_of(void *context, int index)
{
    return chain_bytes(context, address_of(context, index));
}

static int count(void *context)
{
    return ((flash_store_t *)context)->count;
}

static uint32_t room(void *context)
{
    return ((flash_store_t *)context)->free_bytes;
}

/* -1 if the game is not here. */
static int find(flash_store_t *store, const uint8_t *identity, const char *id)
{
    int index = store->count - 1;

    while (index >= 0 && !cart_head_is(bytes_of(store, index), identity, id)) {
        index--;
    }
    return index;
}

static uint32_t link_bytes(flash_store_t *store, int index)
{
    cart_header_t header;

    cart_read_header(bytes_of(store, index), CART_HEADER_BYTES, &header);
    return header.wasm_at + CART_STORE_ENTRY_BYTES;
}

static const char *remove_at(void *context, int index)
{
    flash_store_t *store = context;
    uint16_t *place = &store->config.index[index];
    const uint32_t bytes = link_bytes(store, index);

    if (!cart_chain_mark(store, address_of(store, index) + bytes - CHAIN_REMOVED_UNDER)) {
        return failed;
    }
    store->free_bytes += bytes;
    memmove(place, place + 1, (size_t)(--store->count - index) * sizeof *place);
    return NULL;
}

/* Of two versions, the lower came later. */
static void take_link(flash_store_t *store, chain_link_t link)
{
    const uint32_t address = link.top - link.bytes;
    const uint8_t *head = chain_bytes(store, address);
    const int older = find(store, cart_head_identity(head), cart_head_id(head));
    const uint16_t place = (uint16_t)((chain_top(store) - address) / CART_ALIGN);

    store->free_bytes -= link.bytes;
    if (older >= 0 && remove_at(store, older) != NULL) {
        store->config.index[older] = place;
    } else if (store->count < store->config.index_count) {
        store->config.index[store->count++] = place;
    }
}

static void read_chain(flash_store_t *store)
{
    const bool is_sound = !cart_packing_is_unfinished(store);
    chain_link_t link = {chain_top(store), 0};

    store->count = 0;
    store->free_bytes = store->config.flash->size_bytes;
    while (is_sound && cart_chain_next(store, &link)) {
        take_link(store, link);
    }
    store->end = link.top;
    save_log_keep_spare(store->log, !is_sound);
}

static void recover_cartridges(void *context, save_log_t *log, cart_patience_t patience)
{
    flash_store_t *store = context;

    store->log = log;
    store->patience = patience;
    cart_packing_resume(store);
    read_chain(store);
}

/* The mark is the first thing written, so whatever a cut leaves under the chain shows there. */
static bool claim_room(const flash_store_t *store)
{
    const uint32_t room_left = store->end - chain_bottom(store);
    const uint8_t zeros[CHAIN_WORD_BYTES] = {0};

    return store->new_bytes <= room_left &&
           cart_chain_is_blank(store->config.flash, room_left - store->new_bytes,
                               store->new_bytes) &&
           cart_chain_program(store->config.flash, room_left - CHAIN_BEGUN_UNDER, zeros,
                              sizeof zeros);
}

static const char *begin_cartridge(void *context, const cart_header_t *header)
{
    flash_store_t *store = context;
    const int older = find(store, header->identity, header->id);

    if (cart_packing_is_unfinished(store)) {
        return "The flash failed earlier. Switch the board off and on.";
    }
    if (older < 0 && store->count == store->config.index_count) {
        return "The console holds as many cartridges as it can.";
    }
    store->new_bytes = header->wasm_at + CART_STORE_ENTRY_BYTES;
    if (store->new_bytes > store->free_bytes + (older >= 0 ? link_bytes(store, older) : 0)) {
        return cart_explain(CART_TOO_BIG);
    }
    /* The older version stays until the new one is whole, if there is room for both. */
    if (store->new_bytes > store->free_bytes && remove_at(store, older) != NULL) {
        return failed;
    }
    if (!claim_room(store)) {
        const bool is_packed = cart_packing_run(store);
        read_chain(store);
        if (!is_packed || !claim_room(store)) {
            return failed;
        }
    }
    store->next = store->end - store->new_bytes;
    store->mover = cart_mover_start(header, chain_bytes(store, store->next), (cart_place_t){0},
                                    chain_place(store, store->next));
    return NULL;
}

static const char *write_cartridge(void *context, const uint8_t *data, uint32_t size)
{
    flash_store_t *store = context;
    uint8_t piece[CHAIN_PIECE_BYTES];

    for (uint32_t done = 0; done < size; done += sizeof piece) {
        const uint32_t some = (uint32_t)int_min((int)(size - done), sizeof piece);

        cart_relocate(&store->mover, memcpy(piece, data + done, some), some);
        if (!cart_chain_program(store->config.flash, store->next - chain_bottom(store), piece,
                                some)) {
            return failed;
        }
        store->next += some;
    }
    return NULL;
}

static const char *finish_cartridge(void *context)
{
    flash_store_t *store = context;
    const chain_link_t link = {store->end, store->new_bytes};
    uint32_t seal[CHAIN_WORD_BYTES / sizeof(uint32_t)];

    if (!cart_chain_is_whole(store, link)) {
        return cart_explain(CART_DAMAGED);
    }
    cart_chain_make_seal(store, link, seal);
    if (!cart_chain_program(store->config.flash, link.top - CHAIN_SEAL_UNDER - chain_bottom(store),
                            seal, sizeof seal)) {
        return failed;
    }
    take_link(store, link);
    store->end -= link.bytes;
    return NULL;
}

const cart_store_t *flash_store_init(flash_store_t *store, const flash_store_config_t *config)
{
    store->config = *config;
    store->store = (cart_store_t){.context = store,
                                  .count = count,
                                  .bytes = bytes_of,
                                  .remove = remove_at,
                                  .begin = begin_cartridge,
                                  .write = write_cartridge,
                                  .finish = finish_cartridge,
                                  .recover = recover_cartridges,
                                  .room = room};
    return &store->store;
}
