#include "console/cart/sender.h"

#include <string.h>

#include "console/cart/serial.h"
#include "console/words.h"
#include "kit/base/crc32.h"

enum {
    REPEAT_MS = 2000,      /* of silence, after which a line is taken to be lost */
    REMOVING_MS = 10000,   /* the same, where the saves may have to be erased */
    GREETING_MS = 15000,   /* after which nobody is taken to be there */
    PATIENCE_MS = 30000,   /* the same, for a console that has answered before */
    LATE_ANSWERS_MS = 300, /* for those to lines that were repeated needlessly */
    FRUITLESS_ROUNDS_MAX = 40,
};

static const char not_installed[] = "error: " CART_SERIAL_NOT_INSTALLED;
static const char silent[] = "The console has stopped answering.";
static const char noisy[] = "Too little gets through. Check the cable.";

/* What follows `start`, or NULL. */
static const char *after(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

/* The empty line ends whatever noise the console has heard. */
static const char *say(cart_sender_t *sender, const char *command)
{
    char line[SENDER_LINE_BYTES];

    text_format(line, sizeof line, "\n%s\n", command);
    return sender->send(sender->context, line, strlen(line));
}

/* Waits for a line that begins with any of `starts`. Without one, sender->line is left empty. */
static const char *hear(cart_sender_t *sender, const char *const *starts, uint32_t wait_ms)
{
    const uint32_t since_ms = sender->now_ms(sender->context);
    const char *cause;

    while ((cause = sender->receive(sender->context, sender->line)) == NULL) {
        for (const char *const *start = starts; *start != NULL; start++) {
            if (after(sender->line, *start) != NULL) {
                return NULL;
            }
        }
        if (sender->now_ms(sender->context) - since_ms >= wait_ms) {
            break;
        }
    }
    sender->line[0] = '\0';
    return cause;
}

const char *cart_sender_check(const uint8_t *file, size_t size)
{
    cart_header_t header;
    const cart_status_t status = cart_read_file(file, size, &header);

    return status == CART_OK ? NULL : cart_explain(status);
}

const char *cart_sender_greet(cart_sender_t *sender)
{
    static const char *const answers[] = {"Discade ", "busy", NULL};
    const char *cause = NULL;

    for (uint32_t waited_ms = 0; cause == NULL && waited_ms < GREETING_MS;) {
        /* `quit` takes the port back from chess, and is otherwise only refused. */
        if ((cause = say(sender, "quit\nversion")) != NULL ||
            (cause = hear(sender, answers, REPEAT_MS)) != NULL) {
            break;
        }
        if (after(sender->line, "Discade ") != NULL) {
            return after(sender->line, "Discade 1.0.") != NULL
                       ? "This console is too old for cartridges. Flash a newer one."
                       : NULL;
        }
        waited_ms = sender->line[0] == '\0' ? waited_ms + REPEAT_MS : 0;
    }
    return cause != NULL ? cause
                         : "No console answers. Is Discade running on the board? If a game has "
                           "taken the port, quit that game.";
}

static const char *send_part(cart_sender_t *sender, const uint8_t *file, uint32_t offset,
                             uint32_t size)
{
    const uint8_t *bytes = file + offset;
    char line[SENDER_LINE_BYTES];
    size_t length = strlen(text_format(line, sizeof line, CART_SERIAL_PART " %u %u ",
                                       (unsigned)offset, (unsigned)crc32_add(offset, bytes, size)));

    for (uint32_t bit = 0; bit < 8 * size; bit += 6) {
        const uint32_t pair =
            (uint32_t)bytes[bit / 8] << 8 | (bit / 8 + 1 < size ? bytes[bit / 8 + 1] : 0);
        line[length++] = CART_SERIAL_DIGITS[pair >> (10 - bit % 8) & 63];
    }
    line[length++] = '\n';
    return sender->send(sender->context, line, length);
}

static const char *send_parts(cart_sender_t *sender, const uint8_t *file, uint32_t offset,
                              uint32_t count)
{
    const char *cause = NULL;

    for (uint32_t done = 0; cause == NULL && done < count; done += CART_SERIAL_PART_BYTES) {
        cause = send_part(sender, file, offset + done,
                          (uint32_t)int_min((int)(count - done), CART_SERIAL_PART_BYTES));
    }
    return cause;
}

static void tell(cart_sender_t *sender, uint32_t done, uint32_t total)
{
    if (sender->progress != NULL) {
        sender->progress(sender->context, done, total);
    }
}

/* Says `command` until it is answered. Of several answers, the last stays in sender->line. */
static const char *ask_for_next(cart_sender_t *sender, const char *command)
{
    static const char *const answers[] = {"want ", "installed ", not_installed, "busy", NULL};
    char answer[SENDER_LINE_BYTES] = "";
    const char *cause = say(sender, command);
    uint32_t silent_ms = 0;
    bool has_repeated = false;

    while (cause == NULL && (answer[0] == '\0' || has_repeated)) {
        cause = hear(sender, answers, answer[0] == '\0' ? REPEAT_MS : LATE_ANSWERS_MS);
        if (after(sender->line, "busy") != NULL) {
            silent_ms = 0;
            tell(sender, 0, 0);
        } else if (sender->line[0] != '\0') {
            memcpy(answer, sender->line, sizeof answer);
        } else if (answer[0] != '\0') {
            break;
        } else if (cause == NULL) {
            silent_ms += REPEAT_MS;
            has_repeated = true;
            cause = silent_ms < PATIENCE_MS ? say(sender, command) : silent;
        }
    }
    memcpy(sender->line, answer, sizeof answer);
    return cause;
}

const char *cart_sender_install(cart_sender_t *sender, const uint8_t *file, size_t size)
{
    char opening[SENDER_LINE_BYTES];
    const char *command = text_format(opening, sizeof opening, "install %u", (unsigned)size);
    int64_t offset, count, total = 0, last_offset = -1;

    for (int fruitless = 0; fruitless < FRUITLESS_ROUNDS_MAX; fruitless++) {
        const char *cause = ask_for_next(sender, command);
        const char *want = after(sender->line, "want ");

        if (cause != NULL || want == NULL) {
            return cause != NULL ? cause : after(sender->line, not_installed);
        }
        /* Noise may have changed these numbers, or the size that the console heard. */
        if (!words_number(&want, 0, (int64_t)size, &offset) ||
            !words_number(&want, 0, (int64_t)size - offset, &count) ||
            !words_number(&want, 0, UINT32_MAX, &total) || count > CART_SERIAL_WINDOW_BYTES ||
            (command == opening && total != (int64_t)size)) {
            continue;
        }
        fruitless = offset > last_offset ? 0 : fruitless;
        last_offset = offset;
        command = "install next";
        if (offset >= CART_HEADER_BYTES) {
            tell(sender, (uint32_t)offset, (uint32_t)total);
        }
        if ((cause = send_parts(sender, file, (uint32_t)offset, (uint32_t)count)) != NULL) {
            return cause;
        }
    }
    return noisy;
}

const char *cart_sender_remove(cart_sender_t *sender, const char *name, bool with_saves)
{
    static const char *const answers[] = {"removed ", "error: " CART_SERIAL_NOT_REMOVED, NULL};
    char command[SENDER_LINE_BYTES];
    const size_t length = strspn(name, "._" CART_SERIAL_DIGITS);
    const char *cause = NULL;

    if (length == 0 || length > 2 * CART_ID_BYTES || name[length] != '\0') {
        return "No cartridge has that name.";
    }
    text_format(command, sizeof command, "remove %s%s", name, with_saves ? " saves" : "");
    for (int waited_ms = 0; cause == NULL && waited_ms < PATIENCE_MS; waited_ms += REMOVING_MS) {
        if ((cause = say(sender, command)) == NULL &&
            (cause = hear(sender, answers, REMOVING_MS)) == NULL && sender->line[0] != '\0') {
            return after(sender->line, "error: " CART_SERIAL_NOT_REMOVED);
        }
    }
    return cause != NULL ? cause : silent;
}

/* Leaves `text` empty if the answer does not come to its end. */
static const char *list_once(cart_sender_t *sender, char *text, size_t capacity)
{
    static const char *const answers[] = {"cartridge ", "room ", NULL};
    text_buffer_t buffer;
    const text_sink_t out = text_buffer_open(&buffer, text, capacity);
    const char *cause = say(sender, "cartridges");

    while (cause == NULL && (cause = hear(sender, answers, REPEAT_MS)) == NULL &&
           sender->line[0] != '\0') {
        text_print(&out, "%s\n", sender->line);
        if (after(sender->line, "room ") != NULL) {
            return NULL;
        }
    }
    text[0] = '\0';
    return cause;
}

/* The lines have no checksums, so the answer must come twice alike. */
const char *cart_sender_list(cart_sender_t *sender, char *text, size_t capacity, uint32_t *room)
{
    uint32_t last_crc = 0;

    for (int round = 0; round < PATIENCE_MS / REPEAT_MS; round++) {
        const char *cause = list_once(sender, text, capacity);
        const uint32_t crc = crc32_add(0, text, strlen(text));
        int64_t bytes;

        if (cause != NULL) {
            return cause;
        }
        if (text[0] != '\0' && crc == last_crc &&
            text_to_number(after(sender->line, "room "), 0, UINT32_MAX, &bytes)) {
            text[strlen(text) - strlen(sender->line) - 1] = '\0';
            *room = (uint32_t)bytes;
            return NULL;
        }
        last_crc = crc;
    }
    return noisy;
}
