#include "tests/cart_store/board_rig.h"

#include <stdlib.h>
#include <string.h>

#include "tests/console/probe_game.h"

enum { ADDRESS = 0x08040000, GLOBALS_TOP = 0x20020000, MOMENT_TICKS = 6 };

static void start_visit(void *state, game_io_t *io, game_start_t how)
{
    (void)how;
    *(int *)state = saves_read_number(&io->saves, 1, 0) + 1;
    saves_write_number(&io->saves, 1, *(int *)state);
}

static void update_visit(void *state, game_io_t *io)
{
    (void)state, (void)io;
}

static void draw_visit(const void *state, gfx_t *gfx)
{
    char text[16];

    ui_draw_page(gfx, text_format(text, sizeof text, "visit %d.", *(const int *)state));
}

static cart_status_t check(void *context, const cart_header_t *header)
{
    (void)context, (void)header;
    return CART_OK;
}

static const game_t *load(void *context, const cart_header_t *header, const uint8_t *cartridge)
{
    static const game_t game = {.id = "visits",
                                .title = "Visits",
                                .start = start_visit,
                                .update = update_visit,
                                .draw = draw_visit};

    (void)context, (void)header, (void)cartridge;
    return &game;
}

static void unload(void *context)
{
    (void)context;
}

/* Returns whether the byte arrives at all. */
static bool cross_wire(board_rig_t *board, char *byte)
{
    if (board->noise_every == 0 || random_below(&board->noise, board->noise_every) != 0) {
        return true;
    }
    *byte = (char)(*byte ^ 1 << random_below(&board->noise, 8));
    return random_below(&board->noise, 3) != 0 && *byte != '\0';
}

static const char *send_text(void *context, const char *text, size_t length)
{
    board_rig_t *board = context;

    for (size_t i = 0; i < length; i++) {
        char byte = text[i];
        if (board->bytes_to_live > 0 && --board->bytes_to_live == 0) {
            return "the sender died";
        }
        if (cross_wire(board, &byte)) {
            shell_receive(&board->shell, byte);
        }
    }
    return NULL;
}

void board_rig_wait(board_rig_t *board, int ticks)
{
    for (; ticks > 0; ticks--) {
        rig_tick(board->rig, (input_record_t){.card_present = board->console->io.card_present});
        shell_rest(&board->shell);
    }
}

static const char *receive_line(void *context, char line[SENDER_LINE_BYTES])
{
    board_rig_t *board = context;
    rig_t *rig = board->rig;
    size_t length = 0;

    if (rig->serial[board->heard] == '\0') {
        text_buffer_open(&rig->serial_buffer, rig->serial, sizeof rig->serial);
        board->heard = 0;
        board_rig_wait(board, MOMENT_TICKS);
    }
    for (char byte = 0; byte != '\n' && (byte = rig->serial[board->heard]) != '\0';) {
        board->heard++;
        if (cross_wire(board, &byte) && byte != '\n' && length + 1 < SENDER_LINE_BYTES) {
            line[length++] = byte;
        }
    }
    line[length] = '\0';
    return NULL;
}

static uint32_t now_ms(void *context)
{
    return ((board_rig_t *)context)->rig->machine.ticks * 1000 / TICKS_PER_SECOND;
}

void board_rig_power_on(board_rig_t *board)
{
    rig_power_on(board->rig);
    shell_init(&board->shell, board->console, NULL, NULL);
}

board_rig_t *board_rig_open(const board_t *shape, int blocks, const files_t *card)
{
    static const cart_runner_t runner = {
        .globals_top = GLOBALS_TOP, .check = check, .load = load, .unload = unload};
    board_rig_t *board = calloc(1, sizeof *board);
    rig_t *rig = rig_new(shape, &probe_game, 1);
    console_config_t *config = &rig->machine.config;
    const ram_flash_geometry_t geometry = {.size_bytes = (uint32_t)blocks * FLASH_AREA_BYTES,
                                           .sector_bytes = FLASH_AREA_BYTES};

    board->rig = rig;
    board->console = &rig->machine.console;
    board->sender = (cart_sender_t){board, send_text, receive_line, now_ms, NULL, ""};
    board->noise = random_seeded(1);
    memset(board->bytes, 0xFF, sizeof board->bytes);
    config->cartridges = flash_store_init(
        &board->store,
        &(flash_store_config_t){ram_flash_open(&board->flash, board->bytes, geometry),
                                board->bytes,
                                {ADDRESS, GLOBALS_TOP},
                                board->index,
                                COUNT_OF(board->index),
                                NULL});
    config->cart_runner = &runner;
    config->cart_order = board->order;
    config->cart_order_count = COUNT_OF(board->order);
    config->card_carts = &board->card_carts;
    config->card = card;
    rig->setup.game_id[0] = '\0';
    rig->setup.card_present = card != NULL;
    board_rig_power_on(board);
    return board;
}

void board_rig_close(board_rig_t *board)
{
    rig_close(board->rig);
    free(board);
}

const char *board_rig_send(board_rig_t *board, size_t size)
{
    const char *cause = cart_sender_greet(&board->sender);

    return cause != NULL ? cause : cart_sender_install(&board->sender, board->file, size);
}

const char *board_rig_install(board_rig_t *board, made_cart_t cart)
{
    return board_rig_send(board, made_cart_write(&cart, board->file, sizeof board->file));
}

void board_rig_visit(board_rig_t *board, const char *title, int visit)
{
    rig_play(board->rig, "choose \"%s\"\nexpect \"visit %d.\"\nleave", title, visit);
}
