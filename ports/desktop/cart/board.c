#include "ports/desktop/cart/board.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "console/cart/format.h"
#include "console/cart/sender.h"
#include "host/serial_device.h"
#include "host/text_file.h"

enum { MOMENT_MS = 50, BAR_CELLS = 30, PLAIN_STEP_PERCENT = 25, LIST_BYTES = 1 << 18, KB = 1024 };

typedef struct {
    cart_sender_t sender;
    int port;
    char heard[SENDER_LINE_BYTES];
    size_t heard_length;
    int shown_percent; /* negative while there is no bar */
} link_t;

static int fail(const char *what, const char *cause)
{
    fprintf(stderr, "discade-cart: %s: %s\n", what, cause);
    return EXIT_FAILURE;
}

static const char *send_text(void *context, const char *text, size_t length)
{
    const link_t *link = context;

    return serial_device_write(link->port, text, length) ? NULL : serial_device_explain(errno);
}

/* Noise must not reach the terminal as a control character. */
static const char *receive_line(void *context, char line[SENDER_LINE_BYTES])
{
    link_t *link = context;
    char byte;

    line[0] = '\0';
    while (poll(&(struct pollfd){.fd = link->port, .events = POLLIN}, 1, MOMENT_MS) > 0) {
        if (read(link->port, &byte, 1) != 1) {
            return "The board was unplugged.";
        }
        if (byte == '\n' || link->heard_length == sizeof link->heard - 1) {
            text_format(line, SENDER_LINE_BYTES, "%.*s", (int)link->heard_length, link->heard);
            link->heard_length = 0;
            break;
        }
        link->heard[link->heard_length] = (uint8_t)byte < ' ' ? '?' : byte;
        link->heard_length += byte != '\r';
    }
    return NULL;
}

static uint32_t now_ms(void *context)
{
    struct timespec now;

    (void)context;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint32_t)(now.tv_sec * 1000 + now.tv_nsec / 1000000);
}

/* A terminal gets one line that is redrawn, and anything else a few lines. */
static void show_progress(void *context, uint32_t done, uint32_t total)
{
    link_t *link = context;
    const bool redraws = isatty(STDERR_FILENO);
    const int percent = total > 0 ? int_min(100, (int)(100ull * done / total)) : 0;
    char bar[BAR_CELLS + 1] = "";

    if (!redraws && total > 0 && link->shown_percent >= 0 &&
        percent / PLAIN_STEP_PERCENT == link->shown_percent / PLAIN_STEP_PERCENT) {
        return;
    }
    link->shown_percent = percent;
    memset(bar, '#', (size_t)(percent * BAR_CELLS / 100));
    fprintf(stderr, "%s[%-*s] %3d%% %-*s%s", redraws ? "\r" : "", BAR_CELLS, bar, percent,
            redraws ? (int)sizeof "making room" : 0, total > 0 ? "" : "making room",
            redraws ? "" : "\n");
}

static void end_progress(link_t *link, bool is_whole)
{
    if (is_whole) {
        show_progress(link, 1, 1);
    }
    if (link->shown_percent >= 0 && isatty(STDERR_FILENO)) {
        fputc('\n', stderr);
    }
    link->shown_percent = -1;
}

static bool connect_to(link_t *link, const char *device)
{
    *link = (link_t){.sender = {link, send_text, receive_line, now_ms, show_progress, ""},
                     .port = serial_device_open(device, true),
                     .shown_percent = -1};
    const char *cause =
        link->port < 0 ? serial_device_explain(errno) : cart_sender_greet(&link->sender);

    return cause == NULL || fail(device, cause) == EXIT_SUCCESS;
}

/* The file, for the caller to free, or NULL after saying why it is no good. */
static uint8_t *read_cartridge(const char *path, size_t *size)
{
    uint8_t *file = (uint8_t *)text_file_read(path, size);
    const char *cause = file == NULL ? strerror(errno) : cart_sender_check(file, *size);

    if (cause != NULL) {
        fail(path, cause);
        free(file);
        return NULL;
    }
    return file;
}

int cart_board_install(const char *device, char *const *paths, int count)
{
    link_t link = {.port = -1};
    int status = EXIT_SUCCESS;

    for (int i = 0; i < count; i++) {
        cart_header_t header;
        size_t size;
        uint8_t *file = read_cartridge(paths[i], &size);

        if (file == NULL) {
            status = EXIT_FAILURE;
            continue;
        }
        if (link.port < 0 && !connect_to(&link, device)) {
            free(file);
            return EXIT_FAILURE;
        }
        const char *cause = cart_sender_install(&link.sender, file, size);
        end_progress(&link, cause == NULL);
        cart_read_header(file, size, &header);
        if (cause == NULL) {
            printf("%s is installed.\n", header.title);
        } else {
            status = fail(paths[i], cause);
        }
        free(file);
    }
    return status;
}

/* A line is "cartridge NAME BYTES TITLE". */
static void print_cartridge(const char *line)
{
    const char *name = strchr(line, ' ') + 1;
    const int name_length = (int)strcspn(name, " ");
    char *title;
    const unsigned long bytes = strtoul(name + name_length, &title, 10);

    printf("%-20.*s %4lu KB %s\n", name_length, name, (bytes + KB - 1) / KB, title);
}

int cart_board_list(const char *device)
{
    static char text[LIST_BYTES];
    link_t link;
    uint32_t room;
    int count = 0;

    if (!connect_to(&link, device)) {
        return EXIT_FAILURE;
    }
    const char *cause = cart_sender_list(&link.sender, text, sizeof text, &room);
    if (cause != NULL) {
        return fail(device, cause);
    }
    for (char *rest = text; *rest != '\0'; count++) {
        print_cartridge(strsep(&rest, "\n"));
    }
    printf("%d cartridge%s, and %u KB free\n", count, count == 1 ? "" : "s", (unsigned)room / KB);
    return EXIT_SUCCESS;
}

int cart_board_remove(const char *device, char *const *names, int count, bool with_saves)
{
    link_t link;
    int status = EXIT_SUCCESS;

    if (!connect_to(&link, device)) {
        return EXIT_FAILURE;
    }
    for (int i = 0; i < count; i++) {
        const char *cause = cart_sender_remove(&link.sender, names[i], with_saves);
        if (cause == NULL) {
            printf("%s is removed, and its saves are %s.\n", names[i],
                   with_saves ? "erased" : "kept");
        } else {
            status = fail(names[i], cause);
        }
    }
    return status;
}
