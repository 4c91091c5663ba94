/* The exports for cartridges. Each file is on web_card for the call. Those that return text give
 * NULL, or a sentence for the player. */
#include "console/cart/owners.h"
#include "ports/web/web.h"

/* No bytes means that it was removed. */
WEB_IMPORT(page, keep_cartridge)
void page_keep_cartridge(const char *name, const char *title, const uint8_t *bytes, uint32_t size);
WEB_IMPORT(page, cartridge)
void page_cartridge(const char *name, const char *title, uint32_t owner, const char *file_endings,
                    const uint8_t *bytes, uint32_t size);

static const char *keep(const char *name, const uint8_t *bytes, uint32_t size)
{
    page_keep_cartridge(name, cart_head_title(bytes), bytes, size);
    return NULL;
}

static const char *forget(const char *name, const uint8_t *bytes)
{
    return keep(name, bytes, 0);
}

const memory_keeper_t web_keeper = {.keep = keep, .forget = forget};

WEB_EXPORT(const char *, install, (const char *file))
{
    return console_install(&web_machine.console, &web_card, file);
}

WEB_EXPORT(const char *, check_cartridge, (const uint8_t *bytes, size_t size))
{
    const cart_status_t status = cart_read_file(bytes, size, &(cart_header_t){0});

    return status != CART_OK ? cart_explain(status) : NULL;
}

/* The next three follow the browser's storage, while no game is running. */

WEB_EXPORT(const char *, shelve, (const char *file))
{
    const char *error =
        memory_store_read(&web_machine.cartridges, &web_card, file, true, &(cart_header_t){0});

    if (error == NULL) {
        memory_store_shelve(&web_machine.cartridges, NULL);
    }
    return error;
}

WEB_EXPORT(void, take_out, (const char *name))
{
    memory_store_take_out(&web_machine.cartridges, name);
}

WEB_EXPORT(void, load_cartridges, (void))
{
    web_machine.config.cart_runner->unload(NULL);
    console_load_cartridges(&web_machine.console);
}

WEB_EXPORT(bool, plays_cartridge, (void))
{
    return web_machine.console.cartridge != NULL;
}

/* For a console that has started. */
WEB_EXPORT(void, tell_cartridges, (void))
{
    for (int i = 0; i < web_machine.cartridges.count; i++) {
        const memory_cartridge_t *item = &web_machine.cartridges.items[i];
        cart_header_t header;

        cart_read_header(item->bytes, item->size, &header);
        page_cartridge(item->name, header.title,
                       cart_owners_find(&web_machine.console, item->bytes), header.file_endings,
                       item->bytes, item->size);
    }
}
