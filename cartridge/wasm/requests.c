/* The parts of the kit that reach outside the game: each is a request to the console. */
#include <assert.h>
#include <string.h>

#include "cartridge/wasm/module.h"
#include "kit/base/log.h"

uint32_t discade_ask_with_text(boundary_request_t request, const char *text, uintptr_t c,
                               uint32_t d)
{
    return discade_ask(request, (uintptr_t)text, strlen(text), c, d);
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the name that assert() calls */
_Noreturn void __assert_fail(const char *condition, const char *file, int line,
                             const char *function)
{
    char cause[LOG_BYTES_MAX];

    (void)function;
    text_format(cause, sizeof cause, "%s:%d expected %s", files_last_name(file), line, condition);
    discade_ask_with_text(ASK_FAIL, line > 0 ? cause : condition, 0, 0);
    __builtin_trap();
}

void log_write_line(const char *line)
{
    discade_ask_with_text(ASK_LOG, line, 0, 0);
}

/* The console knows whose saves these are, so no saves_t crosses. */

bool saves_read(const saves_t *saves, uint8_t key, void *out, size_t capacity,
                saves_record_t *record)
{
    const uint32_t found = discade_ask(ASK_SAVES_READ, (uintptr_t)out, capacity, key, 0);

    (void)saves;
    if (found > 0) {
        *record = (saves_record_t){.size = (found - 1) >> 8, .version = (uint8_t)(found - 1)};
    }
    return found > 0;
}

bool saves_write(const saves_t *saves, uint8_t key, uint8_t version, const void *data, size_t size)
{
    (void)saves;
    return discade_ask(ASK_SAVES_WRITE, (uintptr_t)data, size, key, version);
}

int32_t saves_read_number(const saves_t *saves, uint8_t key, int32_t otherwise)
{
    (void)saves;
    discade_ask(ASK_SAVES_READ_NUMBER, (uintptr_t)&otherwise, 0, key, 0);
    return otherwise;
}

bool saves_write_number(const saves_t *saves, uint8_t key, int32_t value)
{
    (void)saves;
    return discade_ask(ASK_SAVES_WRITE_NUMBER, (uint32_t)value, 0, key, 0);
}

bool saves_exists(const saves_t *saves, uint8_t key)
{
    (void)saves;
    return discade_ask(ASK_SAVES_EXISTS, 0, 0, key, 0);
}

bool saves_is_newer(const saves_t *saves, uint8_t key, uint8_t than)
{
    (void)saves;
    return discade_ask(ASK_SAVES_IS_NEWER, 0, 0, key, than);
}

bool saves_remove(const saves_t *saves, uint8_t key, uint8_t version)
{
    (void)saves;
    return discade_ask(ASK_SAVES_REMOVE, 0, 0, key, version);
}

void saves_make_room(const saves_t *saves)
{
    (void)saves;
    discade_ask(ASK_SAVES_MAKE_ROOM, 0, 0, 0, 0);
}

static files_status_t ask_files(const void *context, boundary_request_t request, const void *data,
                                size_t size, uint32_t *number)
{
    return (files_status_t)discade_ask(request, (uintptr_t)data, size, (uintptr_t)number,
                                       *(const boundary_place_t *)context);
}

static files_status_t open_folder(void *context, const char *path)
{
    return ask_files(context, ASK_FILES_OPEN_FOLDER, path, strlen(path), NULL);
}

static files_status_t next_entry(void *context, files_entry_t *entry)
{
    return ask_files(context, ASK_FILES_NEXT_ENTRY, entry, 0, NULL);
}

static files_status_t open_file(void *context, const char *path, uint32_t *size)
{
    return ask_files(context, ASK_FILES_OPEN, path, strlen(path), size);
}

static size_t block_of(size_t size)
{
    return size < BOUNDARY_BLOCK_BYTES ? size : BOUNDARY_BLOCK_BYTES;
}

static files_status_t read_file(void *context, uint32_t offset, void *out, size_t capacity,
                                size_t *count)
{
    files_status_t status;
    uint32_t number;

    *count = 0;
    do {
        number = offset + *count;
        status = ask_files(context, ASK_FILES_READ, (uint8_t *)out + *count,
                           block_of(capacity - *count), &number);
        *count += number;
    } while (status == FILES_OK && number == BOUNDARY_BLOCK_BYTES && *count < capacity);
    return status;
}

static files_status_t create_file(void *context, const char *path)
{
    return ask_files(context, ASK_FILES_CREATE, path, strlen(path), NULL);
}

static files_status_t write_file(void *context, const void *data, size_t size)
{
    files_status_t status;
    size_t done = 0;

    do {
        const size_t block = block_of(size - done);

        status = ask_files(context, ASK_FILES_WRITE, (const uint8_t *)data + done, block, NULL);
        done += block;
    } while (status == FILES_OK && done < size);
    return status;
}

static files_status_t commit_file(void *context)
{
    return ask_files(context, ASK_FILES_COMMIT, NULL, 0, NULL);
}

/* The console tells the real card itself. */
static void ignore_change(void *context)
{
    (void)context;
}

static void be_brief(void *context)
{
    ask_files(context, ASK_FILES_BE_BRIEF, NULL, 0, NULL);
}

static files_status_t find_room(void *context)
{
    return ask_files(context, ASK_FILES_FIND_ROOM, NULL, 0, NULL);
}

const files_t *discade_files(boundary_place_t place)
{
    static boundary_place_t places[] = {PLACE_CARD, PLACE_DROPPED};
    static files_t tables[COUNT_OF(places)];

    tables[place] = (files_t){.context = &places[place],
                              .open_folder = open_folder,
                              .next_entry = next_entry,
                              .open = open_file,
                              .read = read_file,
                              .create = create_file,
                              .write = write_file,
                              .commit = commit_file,
                              .changed = ignore_change,
                              .be_brief = be_brief,
                              .find_room = find_room};
    return &tables[place];
}
