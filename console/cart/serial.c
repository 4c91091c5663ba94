#include "console/cart/serial.h"

#include "console/console.h"
#include "console/words.h"
#include "kit/base/crc32.h"

enum { PATIENCE_TICKS = 10 * TICKS_PER_SECOND, DIGIT_BITS = 6 };
enum { NAME_BYTES = CART_ID_BYTES + sizeof ".01234567" };

static const char stopped[] = "The sender stopped before the end.";

static void fail(cart_serial_t *serial, console_t *console, const char *cause)
{
    if (serial->stage == CART_SERIAL_BODY) {
        cart_install_abandon(console, cause);
    }
    serial->stage = CART_SERIAL_IDLE;
    serial->cause = cause;
}

/* The screen's state is the work's, so whatever shows another screen ends it. */
static bool is_receiving(cart_serial_t *serial, console_t *console)
{
    if (serial->stage == CART_SERIAL_BODY &&
        (!cart_install_is_showing(console) || console->card.is_installing)) {
        serial->stage = CART_SERIAL_IDLE;
        serial->cause = "The console was used meanwhile.";
    }
    return serial->stage == CART_SERIAL_HEADER || serial->stage == CART_SERIAL_BODY;
}

static uint32_t wanted_bytes(const cart_serial_t *serial, const console_t *console)
{
    if (serial->stage == CART_SERIAL_BODY) {
        return console->state.install.total;
    }
    return serial->size < CART_HEADER_BYTES ? serial->size : CART_HEADER_BYTES;
}

/* Erasing happens only here, while the sender waits for an answer. */
static const char *take_next_step(cart_serial_t *serial, console_t *console)
{
    const char *id = cart_head_id(serial->first_bytes);
    char line[sizeof "install \".cart\"" + CART_ID_BYTES];
    cart_header_t header;
    const char *cause;

    if (serial->stage == CART_SERIAL_HEADER) {
        serial->was_calibrating = console_is_calibrating(console);
        cause = cart_install_judge(console, serial->first_bytes, serial->size, &header);
        cause = cause != NULL ? cause
                              : cart_install_begin(console, serial->first_bytes, &header, false);
        if (cause == NULL || (cart_install_is_showing(console) && !console->card.is_installing)) {
            serial->stage = CART_SERIAL_BODY;
            console_record_line(console, "leave");
        }
    } else if ((cause = cart_install_finish(console)) == NULL) {
        serial->stage = CART_SERIAL_DONE;
        console_record_line(console, text_format(line, sizeof line, "install \"%s.cart\"", id));
        if (serial->was_calibrating) {
            screen_show(console, &calibration_screen); /* without it, no game can be chosen */
        }
    }
    return cause;
}

static void refuse(const console_t *console, const char *what, const char *cause)
{
    text_print(&console->io.serial, "error: %s%s\n", what, cause);
}

void cart_serial_install(cart_serial_t *serial, console_t *console, const char *argument)
{
    const text_sink_t *out = &console->io.serial;
    int64_t size;

    if (text_to_number(argument, 0, UINT32_MAX, &size)) {
        if (is_receiving(serial, console)) {
            fail(serial, console, stopped);
        }
        *serial = (cart_serial_t){.stage = CART_SERIAL_HEADER, .size = (uint32_t)size};
    } else if (!text_equal(argument, "next")) {
        refuse(console, "", "this is for discade-cart; say install SIZE, or install next");
        return;
    }
    if (is_receiving(serial, console) && serial->received == wanted_bytes(serial, console)) {
        const char *cause = take_next_step(serial, console);
        if (cause != NULL) {
            fail(serial, console, cause);
        }
    }
    serial->quiet_ticks = 0;
    if (serial->stage == CART_SERIAL_IDLE) {
        refuse(console, CART_SERIAL_NOT_INSTALLED,
               serial->cause != NULL ? serial->cause : "The console has restarted.");
    } else if (serial->stage == CART_SERIAL_DONE) {
        text_print(out, "installed %s\nok\n", cart_head_id(serial->first_bytes));
    } else {
        const uint32_t wanted = wanted_bytes(serial, console);
        text_print(out, "want %u %d %u\nok\n", (unsigned)serial->received,
                   int_min((int)(wanted - serial->received), CART_SERIAL_WINDOW_BYTES),
                   (unsigned)(serial->stage == CART_SERIAL_BODY ? wanted : serial->size));
    }
}

/* Stops at anything that is no digit of Base64, such as its padding. */
static uint32_t decode(const char *text, uint8_t out[CART_SERIAL_PART_BYTES])
{
    static const char digits[] = CART_SERIAL_DIGITS;
    uint32_t bits = 0, size = 0;
    int bit_count = 0;
    const char *digit;

    for (;
         *text != '\0' && size < CART_SERIAL_PART_BYTES && (digit = strchr(digits, *text)) != NULL;
         text++) {
        bits = bits << DIGIT_BITS | (uint32_t)(digit - digits);
        bit_count += DIGIT_BITS;
        if (bit_count >= 8) {
            bit_count -= 8;
            out[size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return size;
}

void cart_serial_part(cart_serial_t *serial, console_t *console, const char *argument)
{
    uint8_t bytes[CART_SERIAL_PART_BYTES];
    int64_t offset, crc;

    if (!is_receiving(serial, console) || !words_number(&argument, 0, UINT32_MAX, &offset) ||
        !words_number(&argument, 0, UINT32_MAX, &crc) || offset != serial->received) {
        return;
    }
    const uint32_t size = decode(argument, bytes);
    const uint32_t left = wanted_bytes(serial, console) - serial->received;
    const char *cause = NULL;

    if (size == 0 || size > left || (size < left && size % CART_ALIGN != 0) ||
        crc != crc32_add(serial->received, bytes, size)) {
        return;
    }
    if (serial->stage == CART_SERIAL_HEADER) {
        memcpy(serial->first_bytes + serial->received, bytes, size);
    } else if ((cause = cart_install_write(console, bytes, size)) != NULL) {
        fail(serial, console, cause);
    }
    serial->received += size;
    serial->quiet_ticks = 0;
}

void cart_serial_tick(cart_serial_t *serial, console_t *console)
{
    if (is_receiving(serial, console) && ++serial->quiet_ticks >= PATIENCE_TICKS) {
        fail(serial, console, stopped);
    }
}

/* Its id, and if another cartridge has that too, a number that tells them apart. */
static const char *name_of(const console_t *console, int index, char name[NAME_BYTES])
{
    const uint8_t *head = cart_shelf_stored(console, index);
    int sharing = 0;

    for (int other = 0; other < cart_shelf_stored_count(console); other++) {
        sharing += strcmp(cart_head_id(cart_shelf_stored(console, other)), cart_head_id(head)) == 0;
    }
    return text_format(name, NAME_BYTES, sharing > 1 ? "%s.%08x" : "%s", cart_head_id(head),
                       (unsigned)crc32_add(0, cart_head_identity(head), CART_IDENTITY_BYTES));
}

void cart_serial_list(const console_t *console)
{
    const cart_store_t *store = console->config.cartridges;
    char name[NAME_BYTES];
    cart_header_t header;

    for (int index = 0; index < cart_shelf_stored_count(console); index++) {
        const uint32_t bytes = cart_shelf_read_stored(console, index, &header);
        text_print(&console->io.serial, "cartridge %s %u %s\n", name_of(console, index, name),
                   (unsigned)bytes, header.title);
    }
    if (store != NULL && store->room != NULL) {
        text_print(&console->io.serial, "room %u\n", (unsigned)store->room(store->context));
    }
    text_print(&console->io.serial, "ok\n");
}

void cart_serial_remove(console_t *console, const char *argument)
{
    const char *cause = "No cartridge has that name.";
    char name[NAME_BYTES], with_saves[NAME_BYTES + sizeof " saves"];

    for (int index = 0; index < cart_shelf_stored_count(console); index++) {
        text_format(with_saves, sizeof with_saves, "%s saves", name_of(console, index, name));
        const bool erases = text_equal(argument, with_saves);
        if (erases || text_equal(argument, name)) {
            cause = cart_install_remove(console, index, erases);
            break;
        }
    }
    if (cause == NULL) {
        text_print(&console->io.serial, "removed %s\nok\n", name);
    } else {
        refuse(console, CART_SERIAL_NOT_REMOVED, cause);
    }
}
