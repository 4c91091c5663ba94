/* Random requests, from a memory that has nothing around it for the sanitizers to overlook. */
#include <string.h>

#include "kit/base/maths.h"
#include "kit/storage/ram_flash.h"
#include "kit/storage/save_log.h"
#include "ports/virtual/sandbox/engine.h"
#include "ports/virtual/sandbox/requests.h"
#include "tests/support/test.h"

enum { REQUESTS = 20000, OWN = 7, OTHER = 8 };

static uint8_t memory[32768];
static int dropped_opens, heard;
static bool has_committed;

bool sandbox_engine_copy(uint32_t address, void *ours, size_t size, engine_way_t way)
{
    if (address > sizeof memory || size > sizeof memory - address) {
        return false;
    }
    memcpy(way == ENGINE_READ ? ours : memory + address,
           way == ENGINE_READ ? memory + address : ours, size);
    return true;
}

static files_status_t take_path(void *context, const char *path)
{
    (void)context;
    assert_true(strlen(path) <= BOUNDARY_BLOCK_BYTES);
    return FILES_OK;
}

static files_status_t next_entry(void *context, files_entry_t *entry)
{
    (void)context;
    entry->name[0] = 'A';
    return FILES_OK;
}

static files_status_t open_any(void *context, const char *path, uint32_t *size)
{
    *size = 1;
    return take_path(context, path);
}

static files_status_t open_dropped(void *context, const char *path, uint32_t *size)
{
    assert_string_equal(path, "a");
    dropped_opens++;
    return open_any(context, path, size);
}

static files_status_t read_file(void *context, uint32_t offset, void *out, size_t capacity,
                                size_t *count)
{
    (void)context, (void)offset;
    memset(out, 'a', capacity);
    *count = capacity;
    return FILES_OK;
}

static files_status_t write_file(void *context, const void *data, size_t size)
{
    static uint8_t written[BOUNDARY_BLOCK_BYTES];

    (void)context;
    assert_true(size <= sizeof written);
    memcpy(written, data, size);
    return FILES_OK;
}

static files_status_t commit(void *context)
{
    (void)context;
    has_committed = true;
    return FILES_OK;
}

static void hear(void *context, const char *text)
{
    (void)context;
    assert_null(strchr(text, '\x1B'));
    heard++;
}

static void hear_control(void *context, const char *label, rect_t rect, bool focused)
{
    (void)rect, (void)focused;
    hear(context, label);
}

static void discard(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
}

static const files_t card = {NULL,       take_path, next_entry, open_any, read_file, take_path,
                             write_file, commit,    NULL,       NULL,     NULL};
/* Whatever else is called in the folder of a dropped file crashes the test. */
static const files_t folder = {.open = open_dropped, .read = read_file};
static const gfx_listener_t listener = {
    .words = hear, .control = hear_control, .description = hear};

static uint32_t awkward_number(random_t *random)
{
    static const uint32_t edges[] = {
        0,         1,         1, SAVES_RECORD_BYTES_MAX, BOUNDARY_BLOCK_BYTES, sizeof memory,
        INT32_MAX, UINT32_MAX};

    return random_below(random, 4) == 0 ? random_below(random, sizeof memory)
                                        : edges[random_below(random, COUNT_OF(edges))] +
                                              (uint32_t)random_between(random, -1, 1);
}

TEST(no_request_reaches_past_the_memory_the_own_saves_or_the_dropped_file)
{
    static uint8_t bytes[FLASH_SAVE_BYTES];
    static save_log_t log;
    ram_flash_t flash;
    random_t random = random_seeded(1);
    const game_io_t io = {.saves = {&log, OWN}, .card = &card, .announcer = {.write = discard}};
    requests_t requests = {
        .io = &io, .listener = &listener, .dropped = &folder, .dropped_path = "a"};
    int refused = 0;

    memset(bytes, 0xFF, sizeof bytes);
    save_log_open(&log, ram_flash_open(&flash, bytes, (ram_flash_geometry_t){0}));
    saves_write_number(&(saves_t){&log, OTHER}, 0, 42);
    for (int i = 0; i < REQUESTS; i++) {
        /* Not the log, which would fill the screen. */
        const uint32_t kind = i % 50 == 0
                                  ? awkward_number(&random) | 2
                                  : (uint32_t)random_between(&random, ASK_ANNOUNCE, ASK_KINDS);
        uint32_t numbers[4];

        for (int n = 0; n < COUNT_OF(numbers); n++) {
            numbers[n] = awkward_number(&random);
        }
        memory[random_below(&random, sizeof memory)] = '\x1B';
        requests.talk_bytes = 0;
        refused += sandbox_requests_serve(&requests, kind, numbers[0], numbers[1], numbers[2],
                                          numbers[3]) < 0;
    }
    assert_in_range(refused, REQUESTS / 10, REQUESTS * 9 / 10);
    assert_true(dropped_opens > 0 && heard > 0 && log.record_count > 1);
    assert_int_equal(saves_read_number(&(saves_t){&log, OTHER}, 0, 0), 42);
    for (int i = 0; i < log.record_count; i++) {
        assert_true(log.records[i].owner == OWN || log.records[i].key == 0);
    }
}

TEST(before_the_game_starts_it_has_no_saves_and_no_files)
{
    for (uint32_t kind = ASK_SAVES_READ; kind < ASK_KINDS; kind++) {
        assert_true(sandbox_requests_serve(&(requests_t){0}, kind, 0, 0, 0, 0) < 0);
    }
}

TEST(a_flood_of_words_or_bytes_is_cut_off)
{
    requests_t requests = {.io = &(game_io_t){.card = &card}, .listener = &listener};
    int blocks = 0;

    heard = 0;
    for (int i = 0; i < REQUESTS; i++) {
        sandbox_requests_serve(&requests, ASK_WORDS, 0, 0, 0, 0);
    }
    assert_in_range(heard, 2000, 2100);
    while (blocks < REQUESTS && sandbox_requests_serve(&requests, ASK_FILES_WRITE, 0,
                                                       BOUNDARY_BLOCK_BYTES, 0, 0) == FILES_OK) {
        blocks++;
    }
    assert_int_equal(blocks * BOUNDARY_BLOCK_BYTES, 32 << 20);
    has_committed = false;
    assert_int_equal(sandbox_requests_serve(&requests, ASK_FILES_COMMIT, 0, 0, 0, 0),
                     FILES_CARD_FULL);
    assert_false(has_committed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_request_reaches_past_the_memory_the_own_saves_or_the_dropped_file),
        cmocka_unit_test(before_the_game_starts_it_has_no_saves_and_no_files),
        cmocka_unit_test(a_flood_of_words_or_bytes_is_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
