#include "console/cart/shelf.h"

#include "console/state.h"

/* Marks the numbers in the order that are the card's. */
enum { ON_CARD = 0x8000 };

int cart_shelf_stored_count(const console_t *console)
{
    const cart_store_t *store = console->config.cartridges;

    return store != NULL ? store->count(store->context) : 0;
}

const uint8_t *cart_shelf_stored(const console_t *console, int index)
{
    const cart_store_t *store = console->config.cartridges;

    return store->bytes(store->context, index);
}

int cart_shelf_find_stored(const console_t *console, const uint8_t *identity, const char *id)
{
    int index = cart_shelf_stored_count(console) - 1;

    while (index >= 0 && !cart_head_is(cart_shelf_stored(console, index), identity, id)) {
        index--;
    }
    return index;
}

uint32_t cart_shelf_bytes_kept(const console_t *console, const cart_header_t *header)
{
    return console->config.cartridges->room != NULL ? header->wasm_at : header->file_bytes;
}

uint32_t cart_shelf_read_stored(const console_t *console, int index, cart_header_t *header)
{
    cart_read_header(cart_shelf_stored(console, index), CART_HEADER_BYTES, header);
    return cart_shelf_bytes_kept(console, header) + CART_STORE_ENTRY_BYTES;
}

int cart_shelf_card_at(const console_t *console, int rank)
{
    const int number = console->config.cart_order[rank];

    return number >= ON_CARD ? number - ON_CARD : -1;
}

int cart_shelf_stored_at(const console_t *console, int rank)
{
    const int number = console->config.cart_order[rank];

    return number < ON_CARD ? number : -1;
}

static const uint8_t *head_of(const console_t *console, int number)
{
    return number < ON_CARD ? cart_shelf_stored(console, number)
                            : console->config.card_carts->files[number - ON_CARD].head;
}

const uint8_t *cart_shelf_head(const console_t *console, int rank)
{
    return head_of(console, console->config.cart_order[rank]);
}

int cart_shelf_rank_of(const console_t *console, const uint8_t *identity, const char *id)
{
    int rank = console->shelf.count - 1;

    while (rank >= 0 && !cart_head_is(cart_shelf_head(console, rank), identity, id)) {
        rank--;
    }
    return rank;
}

static int folded(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (uint8_t)letter;
}

/* Equal titles too have one order, whichever was installed first, so that recordings replay. */
static bool comes_before(const uint8_t *a, const uint8_t *b)
{
    const char *first = cart_head_title(a), *second = cart_head_title(b);

    for (; *first != '\0' && folded(*first) == folded(*second); first++) {
        second++;
    }
    const int order = folded(*first) - folded(*second);
    return (order != 0 ? order : memcmp(a, b, CART_HEAD_BYTES)) < 0;
}

static void insert(console_t *console, int number)
{
    uint16_t *order = console->config.cart_order;
    const int count = console->shelf.count;
    int low = 0, high = count;

    if (count == console->config.cart_order_count) {
        return;
    }
    while (low < high) {
        const int middle = (low + high) / 2;
        if (comes_before(head_of(console, number), cart_shelf_head(console, middle))) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    memmove(order + low + 1, order + low, (size_t)(count - low) * sizeof *order);
    order[low] = (uint16_t)number;
    console->shelf.count++;
}

/* A game that is on the card in another version is shown from there, so that it is updated. */
void cart_shelf_sort(console_t *console, bool with_card)
{
    shelf_t *shelf = &console->shelf;

    if (shelf->is_sorted && shelf->has_card == with_card) {
        return;
    }
    *shelf = (shelf_t){.is_sorted = true, .has_card = with_card};
    const int on_card = with_card ? cart_card_count(console) : 0;
    for (int index = 0; index < on_card; index++) {
        if (cart_card_is_new(console, index)) {
            insert(console, ON_CARD + index);
        }
    }
    for (int index = 0; index < cart_shelf_stored_count(console); index++) {
        if (!with_card ||
            !cart_card_has_other_version(console, cart_shelf_stored(console, index))) {
            insert(console, index);
        }
    }
}

void cart_shelf_note_change(console_t *console)
{
    console->shelf = (shelf_t){0};
    save_log_set_cartridges(&console->log, cart_shelf_stored_count(console));
    /* A new icon may lie where an old one did. */
    gfx_forget_screen(&console->gfx);
}
