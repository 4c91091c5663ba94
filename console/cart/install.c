#include "console/cart/install.h"

#include "console/cart/owners.h"
#include "console/console.h"
#include "console/play.h"
#include "kit/base/crc32.h"

enum { PIECE_BYTES = 512 };

static const char *cause_of(cart_status_t status)
{
    return status == CART_OK ? NULL : cart_explain(status);
}

const char *cart_refusal(const board_t *board, const cart_runner_t *runner,
                         const cart_header_t *header)
{
    const cart_status_t status = cart_check_board(header, board);

    return cause_of(status != CART_OK ? status : runner->check(runner->context, header));
}

bool cart_install_is_showing(const console_t *console)
{
    return console->screens.current == &installing_screen;
}

/* As the console starts, no screen has been shown yet. */
static void tell_of_erasing(console_t *console)
{
    console->screens.current = &installing_screen;
    console->state.install.doing = "Making room";
    text_print(&console->io.serial, "busy\n");
    console_draw(console);
}

void cart_install_open_store(console_t *console)
{
    const cart_store_t *store = console->config.cartridges;

    if (store != NULL) {
        console->config.cart_runner->unload(console->config.cart_runner->context);
    }
    if (store != NULL && store->recover != NULL) {
        store->recover(store->context, &console->log, (cart_patience_t){console, tell_of_erasing});
    }
    cart_shelf_note_change(console);
}

const char *cart_install_judge(const console_t *console, const uint8_t *first_bytes, uint32_t size,
                               cart_header_t *header)
{
    const char *cause = cause_of(cart_read_header(first_bytes, size, header));

    if (cause == NULL && size != header->file_bytes) {
        cause = cart_explain(size < header->file_bytes ? CART_CUT_SHORT : CART_DAMAGED);
    }
    if (cause == NULL && console->config.cartridges == NULL) {
        cause = "This console takes no cartridges.";
    }
    return cause != NULL ? cause
                         : cart_refusal(console->config.board, console->config.cart_runner, header);
}

/* Nothing may point into a cartridge while the store changes. */
static void let_go_of_cartridges(console_t *console)
{
    play_leave(console);
    mixer_stop_all(&console->mixer);
    console->config.cart_runner->unload(console->config.cart_runner->context);
}

/* How many bytes the game lacks, once its older version has gone, and with `spares_card` those that
 * can be had from the card again too. With `removes`, enough of those do go. */
static int32_t shortage(console_t *console, const cart_header_t *header, bool spares_card,
                        bool removes)
{
    const cart_store_t *store = console->config.cartridges;
    int32_t lacking = 0;
    cart_header_t other;

    if (store->room != NULL) {
        const int older = cart_shelf_find_stored(console, header->identity, header->id);
        lacking = (int32_t)(header->wasm_at + CART_STORE_ENTRY_BYTES - store->room(store->context) -
                            (older >= 0 ? cart_shelf_read_stored(console, older, &other) : 0));
    }
    for (int index = 0; spares_card && lacking > 0 && index < cart_shelf_stored_count(console);) {
        const int32_t bytes = (int32_t)cart_shelf_read_stored(console, index, &other);
        const bool gives_way = cart_card_has_version(console, cart_shelf_stored(console, index)) &&
                               !cart_is_same_game(&other, header) &&
                               (!removes || store->remove(store->context, index) == NULL);

        lacking -= gives_way ? bytes : 0;
        index += !(gives_way && removes);
    }
    return lacking;
}

const char *cart_install_begin(console_t *console, const uint8_t *first_bytes,
                               const cart_header_t *header, bool spares_card)
{
    const cart_store_t *store = console->config.cartridges;
    install_t *install = &console->state.install;
    const int32_t lacking = shortage(console, header, spares_card, false);

    if (lacking > 0) {
        return text_format(console->cause, sizeof console->cause, "%s It needs %d KB more.",
                           cart_explain(CART_TOO_BIG), screen_kb((uint32_t)lacking));
    }
    let_go_of_cartridges(console);
    screen_show(console, &installing_screen);
    install->header = *header;
    shortage(console, header, spares_card, true);
    const char *cause = store->begin(store->context, header);
    cart_shelf_note_change(console);
    save_log_set_cartridges(&console->log, cart_shelf_stored_count(console) + 1);
    install->doing = "Installing";
    install->total = cart_shelf_bytes_kept(console, header);
    return cause != NULL ? cause : cart_install_write(console, first_bytes, CART_HEADER_BYTES);
}

const char *cart_install_write(console_t *console, const uint8_t *data, uint32_t size)
{
    const cart_store_t *store = console->config.cartridges;

    console->state.install.done += size;
    return store->write(store->context, data, size);
}

const char *cart_install_finish(console_t *console)
{
    const cart_store_t *store = console->config.cartridges;
    const cart_header_t *header = &console->state.install.header;
    const char *cause = store->finish(store->context);
    char text[UI_TOAST_TEXT_BYTES];

    if (cause != NULL) {
        return cause;
    }
    cart_shelf_note_change(console);
    cart_card_pass_over(console, header);
    cart_shelf_sort(console, true);
    console_tell(console, text_format(text, sizeof text, "%.*s is installed",
                                      text_whole_bytes(header->title, 32), header->title));
    launcher_show_cartridge(console, cart_shelf_rank_of(console, header->identity, header->id));
    return NULL;
}

void cart_install_abandon(console_t *console, const char *cause)
{
    if (cart_install_is_showing(console)) {
        cart_shelf_note_change(console);
        screen_show(console, &launcher_screen);
        ui_tell(&console->screens, &console->io, "Not installed", cause, NULL);
    }
}

static const char *read_piece(install_file_t *file, uint8_t *out, uint32_t size)
{
    size_t count = 0;
    const files_status_t status =
        file->files->read(file->files->context, file->offset, out, size, &count);

    file->offset += size;
    return status != FILES_OK ? files_explain(status)
                              : (count != size ? cart_explain(CART_CUT_SHORT) : NULL);
}

static const char *judge_file(console_t *console, install_file_t *file)
{
    const uint32_t size = file->size < CART_HEADER_BYTES ? file->size : CART_HEADER_BYTES;
    const char *cause = read_piece(file, file->first_bytes, size);

    return cause != NULL
               ? cause
               : cart_install_judge(console, file->first_bytes, file->size, &file->header);
}

/* A board takes as many steps over a file as a desktop does, so that a recording replays. */
const char *cart_install_file_step(console_t *console, install_file_t *file)
{
    const cart_header_t *header = &file->header;
    uint8_t piece[PIECE_BYTES];

    if (file->offset == 0) {
        return judge_file(console, file);
    }
    const bool is_native = file->offset < header->wasm_at;
    const uint32_t end = is_native ? header->wasm_at : header->file_bytes;
    const uint32_t size = (uint32_t)int_min((int)(end - file->offset), sizeof piece);
    const char *cause = read_piece(file, piece, size);

    if (cause == NULL && file->is_checked) {
        file->is_done = file->offset == header->file_bytes;
        return file->offset <= console->state.install.total
                   ? cart_install_write(console, piece, size)
                   : NULL;
    }
    file->crc = crc32_add(file->crc, piece, size);
    if (cause != NULL || file->offset < end) {
        return cause;
    }
    if (file->crc != (is_native ? header->native_crc : header->wasm_crc)) {
        return cart_explain(CART_DAMAGED);
    }
    file->crc = 0;
    if (file->offset < header->file_bytes) {
        return NULL;
    }
    file->is_checked = true;
    file->offset = CART_HEADER_BYTES;
    return cart_install_begin(console, file->first_bytes, header, file->is_from_card);
}

const char *cart_install_remove(console_t *console, int index, bool with_saves)
{
    const cart_store_t *store = console->config.cartridges;

    let_go_of_cartridges(console);
    const uint32_t owner = cart_owners_find(console, cart_shelf_stored(console, index));
    const char *cause = store->remove(store->context, index);

    if (cause == NULL && with_saves && !save_log_remove_owners(&console->log, &owner, 1)) {
        cause = "The cartridge is gone, but its saves could not be erased.";
    }
    cart_shelf_note_change(console);
    screen_show(console, &launcher_screen);
    return cause;
}
