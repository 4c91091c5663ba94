#include "console/cart/card.h"

#include "console/console.h"
#include "console/play.h"

static const char *const folders[] = {"", "cartridges"};

void cart_card_forget(console_t *console)
{
    const bool had_any = cart_card_count(console) > 0;

    if (console->card.is_installing) {
        cart_install_abandon(console, files_explain(FILES_NO_CARD));
    }
    console->card = (card_search_t){0};
    if (had_any) {
        launcher_refresh(console);
    }
}

void cart_card_interrupt(console_t *console)
{
    if (console->card.stage != CARD_KNOWN) {
        console->card = (card_search_t){0};
    }
    console->card.is_installing = false;
}

int cart_card_count(const console_t *console)
{
    return console->card.stage == CARD_KNOWN ? console->card.count : 0;
}

static bool is_cartridge(const files_entry_t *entry)
{
    const char *ending = strrchr(entry->name, '.');

    return !entry->is_folder && ending != NULL && text_equal(ending, ".cart");
}

/* Opens the file that the folder listed last. */
static files_status_t open_entry(const console_t *console, int folder, uint32_t *size)
{
    const files_t *card = console->io.card;
    char path[FILES_PATH_BYTES];

    text_format(path, sizeof path, "%s%s%s", folders[folder], folder > 0 ? "/" : "",
                console->config.card_carts->entry.name);
    return card->open(card->context, path, size);
}

static bool read_header(const files_t *card, uint8_t bytes[CART_HEADER_BYTES],
                        cart_header_t *header)
{
    size_t count;

    return card->read(card->context, 0, bytes, CART_HEADER_BYTES, &count) == FILES_OK &&
           cart_read_header(bytes, count, header) == CART_OK;
}

static void take_entry(console_t *console)
{
    card_search_t *search = &console->card;
    card_carts_t *carts = console->config.card_carts;
    card_file_t *file = &carts->files[search->count++];
    uint8_t bytes[CART_HEADER_BYTES];
    cart_header_t header;
    uint32_t size;

    *file = (card_file_t){.number = search->number++, .folder = search->folder};
    if (open_entry(console, search->folder, &size) == FILES_OK &&
        read_header(console->io.card, bytes, &header)) {
        memcpy(file->head, bytes, sizeof file->head);
    } else {
        memcpy(file->head + CART_TITLE_AT, carts->entry.name,
               (size_t)text_whole_bytes(carts->entry.name, CART_TITLE_BYTES - 1));
    }
}

static void end_search(console_t *console)
{
    const int count = console->card.count;
    char text[UI_TOAST_TEXT_BYTES];

    console->card.stage = CARD_KNOWN;
    if (count > 0) {
        launcher_refresh(console);
        console_tell(console, text_format(text, sizeof text, "%s%d cartridge%s on the card",
                                          count == CARD_CARTS_MAX ? "Showing " : "", count,
                                          count == 1 ? "" : "s"));
    }
}

bool cart_card_search(console_t *console)
{
    card_search_t *search = &console->card;
    card_carts_t *carts = console->config.card_carts;
    const files_t *card = console->io.card;

    if (carts == NULL || !console->io.card_present || console->io.plays_as_1_0 ||
        search->stage == CARD_KNOWN) {
        return false;
    }
    const bool is_listing = search->stage == CARD_LISTING;
    const files_status_t status =
        is_listing ? files_briefly(card)->next_entry(card->context, &carts->entry)
                   : files_briefly(card)->open_folder(card->context, folders[search->folder]);

    if (status == FILES_OK && is_listing && is_cartridge(&carts->entry)) {
        take_entry(console);
    } else if (status == FILES_OK) {
        search->stage = CARD_LISTING;
    } else if (status != FILES_BUSY) {
        *search = (card_search_t){.folder = search->folder + 1, .count = search->count};
    }
    if (search->folder == COUNT_OF(folders) || search->count == CARD_CARTS_MAX) {
        end_search(console);
    }
    return true;
}

static bool is_same_game(const uint8_t *a, const uint8_t *b)
{
    return cart_head_is(a, cart_head_identity(b), cart_head_id(b));
}

bool cart_card_is_new(const console_t *console, int index)
{
    const card_file_t *file = &console->config.card_carts->files[index];
    const int stored =
        cart_shelf_find_stored(console, cart_head_identity(file->head), cart_head_id(file->head));

    return stored < 0 || (!file->is_passed_over && memcmp(cart_shelf_stored(console, stored),
                                                          file->head, CART_HEAD_BYTES) != 0);
}

bool cart_card_has_version(const console_t *console, const uint8_t *head)
{
    for (int index = 0; index < cart_card_count(console); index++) {
        if (memcmp(console->config.card_carts->files[index].head, head, CART_HEAD_BYTES) == 0) {
            return true;
        }
    }
    return false;
}

bool cart_card_has_other_version(const console_t *console, const uint8_t *head)
{
    for (int index = 0; index < cart_card_count(console); index++) {
        const card_file_t *file = &console->config.card_carts->files[index];
        if (is_same_game(file->head, head) && !file->is_passed_over) {
            return !cart_card_has_version(console, head);
        }
    }
    return false;
}

void cart_card_pass_over(console_t *console, const cart_header_t *header)
{
    for (int index = 0; index < cart_card_count(console); index++) {
        card_file_t *file = &console->config.card_carts->files[index];
        file->is_passed_over |= cart_head_is(file->head, header->identity, header->id);
    }
}

/* Names are too long to keep, so the folder is listed again. */
static files_status_t open_file(const console_t *console, int index, uint32_t *size)
{
    card_carts_t *carts = console->config.card_carts;
    const card_file_t *file = &carts->files[index];
    const files_t *card = console->io.card;
    files_status_t status = card->open_folder(card->context, folders[file->folder]);

    for (int seen = 0; status == FILES_OK && seen <= file->number;) {
        status = card->next_entry(card->context, &carts->entry);
        seen += is_cartridge(&carts->entry);
    }
    return status == FILES_OK ? open_entry(console, file->folder, size) : status;
}

void cart_card_read_label(console_t *console, int index, int icon, cart_header_t *header)
{
    const files_t *card = console->io.card;
    uint8_t *rows = console->config.card_carts->icons[icon];
    uint32_t size;
    size_t count;

    if (open_file(console, index, &size) != FILES_OK || !read_header(card, rows, header)) {
        *header = (cart_header_t){.tagline = "Cannot be played", .color = UI_BAD};
    } else if (header->icon_bytes <= CARD_ICON_BYTES &&
               card->read(card->context, header->icon_at, rows, header->icon_bytes, &count) ==
                   FILES_OK &&
               count == header->icon_bytes && cart_take_icon(header, rows) != NULL) {
        return;
    }
    header->icon.rows = NULL;
}

void cart_card_play(console_t *console, int index, game_start_t how)
{
    install_file_t *install = &console->config.card_carts->install;

    memset(install, 0, sizeof *install);
    install->files = console->io.card;
    install->is_from_card = true;
    const files_status_t status = open_file(console, index, &install->size);

    screen_show(console, &installing_screen);
    console->state.install.doing = "Reading the card";
    memcpy(console->state.install.header.title,
           cart_head_title(console->config.card_carts->files[index].head), CART_TITLE_BYTES);
    console->card.how = how;
    console->card.is_installing = true;
    if (status != FILES_OK) {
        cart_install_abandon(console, files_explain(status));
    }
}

bool cart_card_install_step(console_t *console)
{
    if (!console->card.is_installing) {
        return false;
    }
    install_file_t *install = &console->config.card_carts->install;
    const char *cause = cart_install_file_step(console, install);

    /* cart_install_begin passes through the launcher, which forgets this. */
    console->card.is_installing = true;
    if (cause == NULL && install->is_done && (cause = cart_install_finish(console)) == NULL) {
        console->screens.toast = (ui_toast_t){0};
        launcher_play(console, console->card.how);
    }
    if (cause != NULL) {
        cart_install_abandon(console, cause);
    }
    return true;
}
