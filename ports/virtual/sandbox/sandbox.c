/* The game that stands for a cartridge: each of its functions enters the module. */
#include "ports/virtual/sandbox/sandbox.h"

#include <string.h>

#include "console/cart/runner.h"
#include "kit/base/log.h"
#include "ports/virtual/sandbox/engine.h"
#include "ports/virtual/sandbox/requests.h"
#include "ports/virtual/sandbox/stream.h"

_Static_assert((int)SANDBOX_SAMPLES_AHEAD_MAX <= STREAM_SAMPLES_MAX, "they fit the stream");

static machine_t *machine;
static struct {
    const uint8_t *cartridge; /* NULL unless its module is alive */
    cart_header_t header;
    game_t game;
    uint32_t boundary_at;
    boundary_about_t about;
    requests_t requests;
    char fault[UI_DIALOG_TEXT_BYTES];
    char stick_help[REQUESTS_TEXT_BYTES], touch_help[REQUESTS_TEXT_BYTES];
    char file_endings[REQUESTS_TEXT_BYTES];
    uint16_t pixels[BOARD_WIDTH_MAX * BOARD_HEIGHT_MAX];
} loaded;

/* The engine's own words go only to the log, so that a report has the same pixels everywhere. */
static const char *explain(int32_t failure)
{
    switch (failure) {
    case ENGINE_TOO_SLOW:
        return "it did not answer.";
    case ENGINE_UNFIT:
        return "its code is not that of a Discade game.";
    case ENGINE_MISSING:
        return "this computer lacks JavaScriptCore 4.1 with WebAssembly.";
    default:
        return *loaded.requests.complaint != '\0' ? loaded.requests.complaint : "it crashed.";
    }
}

static void unload(void *context)
{
    (void)context;
    if (loaded.cartridge != NULL) {
        sandbox_engine_stop();
    }
    loaded.cartridge = NULL;
    loaded.fault[0] = '\0';
}

/* Returns false. */
static bool fail(const char *cause)
{
    unload(NULL);
    text_format(loaded.fault, sizeof loaded.fault, "%s was stopped: %s", loaded.header.title,
                cause);
    log_print("%s", loaded.fault);
    return false;
}

static bool copy(uint32_t address, void *ours, size_t size, engine_way_t way)
{
    return loaded.cartridge != NULL &&
           (sandbox_engine_copy(address, ours, size, way) || fail(explain(ENGINE_UNFIT)));
}

#define COPY_FIELD(field, ours, way)                                                               \
    copy(loaded.boundary_at + (uint32_t)offsetof(boundary_t, field), ours,                         \
         sizeof((boundary_t *)NULL)->field, way)

/* Below 0 if the game has failed. */
static int32_t enter(boundary_entry_t entry, uint32_t argument)
{
    loaded.requests.talk_bytes = 0;
    const int32_t answer = sandbox_engine_enter(entry, argument);

    if (answer < 0) {
        fail(explain(answer));
    }
    return answer;
}

static bool give_io(void)
{
    const game_io_t *io = &machine->console.io;
    boundary_io_t shared = {.random = io->random.state,
                            .tick = io->tick,
                            .has_card = io->card != NULL,
                            .card_present = io->card_present,
                            .plays_as_1_0 = io->plays_as_1_0,
                            .led = io->led,
                            .wants_text = io->wants_text,
                            .input = io->input};

    return COPY_FIELD(io, &shared, ENGINE_WRITE);
}

/* A bool that holds anything but 0 or 1 cannot even be read. */
static void mend_truths(input_t *input)
{
    bool *const truths[] = {
        &input->touch.down,        &input->touch.began,         &input->touch.ended,
        &input->second_touch.down, &input->second_touch.began,  &input->second_touch.ended,
        &input->by_touch,          &input->swallowed,           &input->is_early,
        &input->guard.was_alone,   &input->guard.touch_is_early};

    for (int i = 0; i < COUNT_OF(truths); i++) {
        *truths[i] = *(const uint8_t *)truths[i] != 0;
    }
}

/* Enters a function that the game's `io` is lent to. */
static int32_t play(game_io_t *io, boundary_entry_t entry, uint32_t argument)
{
    const int32_t answer = give_io() ? enter(entry, argument) : -1;
    boundary_io_t shared;

    if (COPY_FIELD(io, &shared, ENGINE_READ)) {
        mend_truths(&shared.input);
        shared.input.guard.is_off = io->input.guard.is_off;
        io->input = shared.input;
        io->random.state = shared.random;
        io->led = shared.led != 0;
        io->wants_text = shared.wants_text != 0;
    }
    return answer;
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    const board_t *board = io->board;
    boundary_board_t told = {.width = (uint16_t)board->screen.width,
                             .height = (uint16_t)board->screen.height,
                             .arena_bytes = board->arena_bytes,
                             .has_stick = board->has_stick,
                             .has_touch = board->has_touch,
                             .touch_needs_calibration = board->touch_needs_calibration,
                             .has_card_slot = board->has_card_slot};

    (void)state;
    text_format(told.id, sizeof told.id, "%s", board->id);
    text_format(told.name, sizeof told.name, "%s", board->name);
    COPY_FIELD(board, &told, ENGINE_WRITE);
    memset(loaded.pixels, 0, sizeof loaded.pixels);
    loaded.requests = (requests_t){.io = io};
    sandbox_stream_play(io->audio);
    play(io, ENTER_START, how);
}

static void update(void *state, game_io_t *io)
{
    (void)state;
    play(io, ENTER_UPDATE, 0);
}

static bool think(void *state, game_io_t *io)
{
    (void)state;
    return play(io, ENTER_THINK, 0) > 0;
}

static void suspend(void *state, game_io_t *io)
{
    (void)state;
    play(io, ENTER_SUSPEND, 0);
}

static void restart(void *state, game_io_t *io)
{
    (void)state;
    play(io, ENTER_RESTART, 0);
}

static void open_file(void *state, game_io_t *io, const files_t *files, const char *path)
{
    requests_t *requests = &loaded.requests;
    uint32_t size;

    (void)state;
    memset(requests->dropped_path, 0, sizeof requests->dropped_path);
    text_format(requests->dropped_path, sizeof requests->dropped_path, "%s", path);
    requests->dropped = files;
    /* A read must not find another file open. */
    files->open(files->context, path, &size);
    COPY_FIELD(path, requests->dropped_path, ENGINE_WRITE);
    play(io, ENTER_OPEN, files == io->card ? PLACE_CARD : PLACE_DROPPED);
}

static void fetch_picture(gfx_t *gfx)
{
    const rect_t screen = gfx_screen(gfx);
    boundary_frame_t frame;

    if (!give_io() || enter(ENTER_DRAW, machine->verifying) < 0 ||
        !COPY_FIELD(frame, &frame, ENGINE_READ)) {
        return;
    }
    const int first = frame.first_row * screen.width;
    const int end = int_min(frame.end_row, screen.height) * screen.width;

    if (first < end) {
        copy(loaded.about.pixels_at + (uint32_t)first * sizeof(uint16_t), &loaded.pixels[first],
             (size_t)(end - first) * sizeof(uint16_t), ENGINE_READ);
    }
    gfx->dropped += frame.dropped_items;
    machine->cartridge_differs = frame.differs_from_repaint != 0;
}

static void draw(const void *state, gfx_t *gfx)
{
    (void)state;
    if (gfx->listener == NULL) {
        fetch_picture(gfx);
        gfx_canvas_rgb565(gfx, loaded.pixels, gfx_screen(gfx), 1);
    } else if (give_io()) {
        loaded.requests.listener = gfx->listener;
        enter(ENTER_LISTEN, 0);
        loaded.requests.listener = NULL;
    }
}

void sandbox_mix_ahead(uint32_t samples)
{
    int16_t mixed[BOUNDARY_SAMPLES_MAX];

    if (loaded.cartridge == NULL || machine->console.game != &loaded.game ||
        machine->console.mixer.game_is_paused) {
        return;
    }
    for (int count; (count = (int)samples - (int)sandbox_stream_waiting()) > 0;) {
        count = int_min(count, BOUNDARY_SAMPLES_MAX);
        if (enter(ENTER_MIX, (uint32_t)count) < 0 ||
            !copy(loaded.about.samples_at, mixed, (size_t)count * sizeof *mixed, ENGINE_READ)) {
            return;
        }
        sandbox_stream_add(mixed, (uint32_t)count);
    }
}

int32_t sandbox_serve(uint32_t request, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    return sandbox_requests_serve(&loaded.requests, request, a, b, c, d);
}

static const char *text_or_null(boundary_text_t text, char out[REQUESTS_TEXT_BYTES])
{
    return text.at != 0 && sandbox_requests_read_text(text, out) ? out : NULL;
}

static void make_game(void)
{
    const boundary_about_t *about = &loaded.about;
    const char *endings = text_or_null(about->file_endings, loaded.file_endings);

    loaded.game = (game_t){
        .id = loaded.header.id,
        .title = loaded.header.title,
        .tagline = loaded.header.tagline,
        .color = loaded.header.color,
        .stick_help = text_or_null(about->stick_help, loaded.stick_help),
        .touch_help = text_or_null(about->touch_help, loaded.touch_help),
        .state_bytes = loaded.header.state_bytes,
        .start = start,
        .update = update,
        .draw = draw,
        .think = think,
        .suspend = suspend,
        .restart = about->can_restart ? restart : NULL,
        .open = about->can_open && endings != NULL ? open_file : NULL,
        .file_endings = endings,
    };
}

static bool start_module(const uint8_t *cartridge)
{
    cart_header_t checked;
    const cart_status_t status = cart_read_file(cartridge, loaded.header.file_bytes, &checked);

    if (status != CART_OK) {
        return fail("its cartridge is damaged. Install it again.");
    }
    loaded.cartridge = cartridge;
    const int32_t failure =
        sandbox_engine_start(cartridge + checked.wasm_at, checked.file_bytes - checked.wasm_at);
    if (failure < 0) {
        return fail(explain(failure));
    }
    loaded.boundary_at = (uint32_t)enter(ENTER_HELLO, 0);
    if (!COPY_FIELD(about, &loaded.about, ENGINE_READ)) {
        return false;
    }
    return loaded.about.version <= BOUNDARY_VERSION || fail("it is for a newer Discade.");
}

static const game_t *load(void *context, const cart_header_t *header, const uint8_t *cartridge)
{
    loaded.requests = (requests_t){0};
    if (cartridge != loaded.cartridge) {
        unload(context);
        loaded.header = *header;
        if (!start_module(cartridge)) {
            return NULL;
        }
        make_game();
    }
    return &loaded.game;
}

static cart_status_t check(void *context, const cart_header_t *header)
{
    (void)context;
    return header->file_bytes > header->wasm_at ? CART_OK : CART_NO_CODE;
}

static const char *fault(void *context)
{
    (void)context;
    return loaded.fault[0] != '\0' ? loaded.fault : NULL;
}

void sandbox_attach(machine_t *owner)
{
    static const cart_runner_t runner = {
        .check = check, .load = load, .unload = unload, .fault = fault};

    machine = owner;
    machine->config.cart_runner = &runner;
    machine->config.cartridges = memory_store_open(&machine->cartridges);
    machine->config.cart_order = machine->cartridge_order;
    machine->config.cart_order_count = COUNT_OF(machine->cartridge_order);
}
