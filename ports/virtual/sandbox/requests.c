#include "ports/virtual/sandbox/requests.h"

#include <string.h>

#include "kit/base/log.h"
#include "ports/virtual/sandbox/engine.h"

enum {
    REFUSED = -1,
    /* More words than this in one entry are not passed on, lest they choke a page. */
    TALK_BYTES_MAX = 64 * 1024,
    TALK_BYTES_A_REQUEST = 32,
    /* A game cannot fill a disk. */
    WRITTEN_BYTES_MAX = 32 << 20,
    WRITTEN_BYTES_A_FILE = 32 * 1024,
};

_Static_assert((int)SAVES_RECORD_BYTES_MAX <= BOUNDARY_BLOCK_BYTES, "a record is one block");

typedef struct {
    boundary_request_t kind;
    uint32_t a, b, c, d;
} request_t;

static uint32_t at_most(uint32_t size, uint32_t most)
{
    return size < most ? size : most;
}

static bool read_string(boundary_text_t text, char out[REQUESTS_TEXT_BYTES])
{
    const uint32_t size = at_most(text.bytes, BOUNDARY_BLOCK_BYTES);

    out[size] = '\0';
    return sandbox_engine_copy(text.at, out, size, ENGINE_READ);
}

bool sandbox_requests_read_text(boundary_text_t text, char out[REQUESTS_TEXT_BYTES])
{
    if (!read_string(text, out)) {
        return false;
    }
    for (uint8_t *at = (uint8_t *)out; *at != '\0'; at++) {
        /* The first are U+0080 to U+009F. */
        if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0) {
            at[0] = at[1] = '?';
        } else if ((*at < ' ' && strchr("\t\n\r", *at) == NULL) || *at == 0x7F) {
            *at = '?';
        }
    }
    return true;
}

static int32_t answer_if(bool is_copied, int32_t answer)
{
    return is_copied ? answer : REFUSED;
}

static int32_t tell_listener(const gfx_listener_t *listener, request_t request, const char *text)
{
    rect_t rect;

    if (request.kind == ASK_WORDS && listener->words != NULL) {
        listener->words(listener->context, text);
    } else if (request.kind == ASK_DESCRIPTION && listener->description != NULL) {
        listener->description(listener->context, text);
    } else if (request.kind == ASK_COVER_CONTROLS && listener->cover_controls != NULL) {
        listener->cover_controls(listener->context);
    } else if (request.kind == ASK_CONTROL && listener->control != NULL) {
        if (!sandbox_engine_copy(request.c, &rect, sizeof rect, ENGINE_READ)) {
            return REFUSED;
        }
        listener->control(listener->context, text, rect, request.d != 0);
    }
    return 0;
}

static int32_t serve_talk(requests_t *requests, request_t request)
{
    char text[REQUESTS_TEXT_BYTES];

    if (requests->talk_bytes > TALK_BYTES_MAX && request.kind != ASK_FAIL) {
        return 0;
    }
    if (!sandbox_requests_read_text((boundary_text_t){request.a, request.b}, text)) {
        return REFUSED;
    }
    requests->talk_bytes += TALK_BYTES_A_REQUEST + (uint32_t)strlen(text);
    switch (request.kind) {
    case ASK_FAIL:
        text_format(requests->complaint, sizeof requests->complaint, "%.*s",
                    text_whole_bytes(text, sizeof requests->complaint - 1), text);
        return REFUSED;
    case ASK_LOG:
        log_print("%s", text);
        return 0;
    case ASK_ANNOUNCE:
        if (requests->io != NULL) {
            text_print(&requests->io->announcer, "%s", text);
        }
        return 0;
    default:
        return requests->listener != NULL ? tell_listener(requests->listener, request, text) : 0;
    }
}

static int32_t read_record(const saves_t *saves, request_t request)
{
    uint8_t bytes[SAVES_RECORD_BYTES_MAX];
    saves_record_t record;

    if (!saves_read(saves, (uint8_t)request.c, bytes, at_most(request.b, sizeof bytes), &record)) {
        return 0;
    }
    return answer_if(sandbox_engine_copy(request.a, bytes, record.size, ENGINE_WRITE),
                     1 + record.version + 256 * (int32_t)record.size);
}

/* A record that is too long goes on, so that the player is told as of any other failed save. */
static int32_t write_record(const saves_t *saves, request_t request)
{
    uint8_t bytes[SAVES_RECORD_BYTES_MAX + 1];
    const size_t size = at_most(request.b, sizeof bytes);

    return sandbox_engine_copy(request.a, bytes, size, ENGINE_READ)
               ? saves_write(saves, (uint8_t)request.c, (uint8_t)request.d, bytes, size)
               : REFUSED;
}

static int32_t read_number(const saves_t *saves, request_t request)
{
    int32_t number;

    if (!sandbox_engine_copy(request.a, &number, sizeof number, ENGINE_READ)) {
        return REFUSED;
    }
    number = saves_read_number(saves, (uint8_t)request.c, number);
    return answer_if(sandbox_engine_copy(request.a, &number, sizeof number, ENGINE_WRITE), 0);
}

static int32_t serve_saves(const saves_t *saves, request_t request)
{
    const uint8_t key = (uint8_t)request.c;

    switch (request.kind) {
    case ASK_SAVES_READ:
        return read_record(saves, request);
    case ASK_SAVES_WRITE:
        return write_record(saves, request);
    case ASK_SAVES_READ_NUMBER:
        return read_number(saves, request);
    case ASK_SAVES_WRITE_NUMBER:
        return saves_write_number(saves, key, (int32_t)request.a);
    case ASK_SAVES_EXISTS:
        return saves_exists(saves, key);
    case ASK_SAVES_IS_NEWER:
        return saves_is_newer(saves, key, (uint8_t)request.d);
    case ASK_SAVES_REMOVE:
        return saves_remove(saves, key, (uint8_t)request.d);
    default:
        saves_make_room(saves);
        return 0;
    }
}

static int32_t next_entry(const files_t *files, request_t request)
{
    files_entry_t entry;

    memset(&entry, 0, sizeof entry);
    const files_status_t status = files->next_entry(files->context, &entry);
    return answer_if(status != FILES_OK ||
                         sandbox_engine_copy(request.a, &entry, sizeof entry, ENGINE_WRITE),
                     (int32_t)status);
}

static int32_t open_file(const files_t *files, request_t request, const char *path)
{
    uint32_t size;

    if (!sandbox_engine_copy(request.c, &size, sizeof size, ENGINE_READ)) {
        return REFUSED;
    }
    const files_status_t status = files->open(files->context, path, &size);
    return answer_if(sandbox_engine_copy(request.c, &size, sizeof size, ENGINE_WRITE),
                     (int32_t)status);
}

static int32_t read_file(const files_t *files, request_t request)
{
    uint8_t bytes[BOUNDARY_BLOCK_BYTES] = {0};
    uint32_t number;
    size_t count = 0;

    if (request.b > sizeof bytes ||
        !sandbox_engine_copy(request.c, &number, sizeof number, ENGINE_READ)) {
        return REFUSED;
    }
    const files_status_t status = files->read(files->context, number, bytes, request.b, &count);
    number = (uint32_t)count;
    return answer_if(sandbox_engine_copy(request.a, bytes, count, ENGINE_WRITE) &&
                         sandbox_engine_copy(request.c, &number, sizeof number, ENGINE_WRITE),
                     (int32_t)status);
}

static bool may_write(requests_t *requests, uint32_t bytes)
{
    requests->written_bytes = at_most(requests->written_bytes + bytes, WRITTEN_BYTES_MAX + 1);
    return requests->written_bytes <= WRITTEN_BYTES_MAX;
}

static int32_t write_file(requests_t *requests, const files_t *files, request_t request)
{
    uint8_t bytes[BOUNDARY_BLOCK_BYTES];

    if (request.b > sizeof bytes ||
        !sandbox_engine_copy(request.a, bytes, request.b, ENGINE_READ)) {
        return REFUSED;
    }
    return (int32_t)(may_write(requests, request.b) ? files->write(files->context, bytes, request.b)
                                                    : FILES_CARD_FULL);
}

/* A dropped file comes with its whole folder, of which the player meant to give just that one. */
static files_status_t judge_dropped(const requests_t *requests, request_t request, const char *path)
{
    switch (request.kind) {
    case ASK_FILES_OPEN:
        return strcmp(path, requests->dropped_path) == 0 ? FILES_OK : FILES_NOT_FOUND;
    case ASK_FILES_READ:
    case ASK_FILES_BE_BRIEF:
        return FILES_OK;
    case ASK_FILES_OPEN_FOLDER:
    case ASK_FILES_NEXT_ENTRY:
        return FILES_NOT_FOUND;
    default:
        return FILES_READ_ONLY;
    }
}

static int32_t use_files(requests_t *requests, const files_t *files, request_t request,
                         const char *path)
{
    switch (request.kind) {
    case ASK_FILES_OPEN_FOLDER:
        return (int32_t)files->open_folder(files->context, path);
    case ASK_FILES_NEXT_ENTRY:
        return next_entry(files, request);
    case ASK_FILES_OPEN:
        return open_file(files, request, path);
    case ASK_FILES_READ:
        return read_file(files, request);
    case ASK_FILES_CREATE:
        return (int32_t)(may_write(requests, WRITTEN_BYTES_A_FILE)
                             ? files->create(files->context, path)
                             : FILES_CARD_FULL);
    case ASK_FILES_WRITE:
        return write_file(requests, files, request);
    case ASK_FILES_COMMIT:
        return (int32_t)(may_write(requests, 0) ? files->commit(files->context) : FILES_CARD_FULL);
    case ASK_FILES_BE_BRIEF:
        files_briefly(files);
        return FILES_OK;
    default:
        return (int32_t)files_find_room(files);
    }
}

static int32_t serve_files(requests_t *requests, request_t request)
{
    const bool is_dropped = request.d == PLACE_DROPPED;
    const files_t *files = is_dropped ? requests->dropped : requests->io->card;
    const bool has_path = request.kind == ASK_FILES_OPEN_FOLDER || request.kind == ASK_FILES_OPEN ||
                          request.kind == ASK_FILES_CREATE;
    char path[REQUESTS_TEXT_BYTES] = "";

    if (files == NULL ||
        (has_path && !read_string((boundary_text_t){request.a, request.b}, path))) {
        return REFUSED;
    }
    const files_status_t verdict = is_dropped ? judge_dropped(requests, request, path) : FILES_OK;
    return verdict == FILES_OK ? use_files(requests, files, request, path) : (int32_t)verdict;
}

int32_t sandbox_requests_serve(requests_t *requests, uint32_t request, uint32_t a, uint32_t b,
                               uint32_t c, uint32_t d)
{
    const request_t asked = {(boundary_request_t)at_most(request, ASK_KINDS), a, b, c, d};
    int32_t answer = REFUSED;

    if (asked.kind <= ASK_COVER_CONTROLS) {
        answer = serve_talk(requests, asked);
    } else if (requests->io != NULL && asked.kind <= ASK_SAVES_MAKE_ROOM) {
        answer = serve_saves(&requests->io->saves, asked);
    } else if (requests->io != NULL && asked.kind <= ASK_FILES_FIND_ROOM) {
        answer = serve_files(requests, asked);
    }
    if (answer < 0 && asked.kind != ASK_FAIL) {
        text_format(requests->complaint, sizeof requests->complaint,
                    "it reached for something that is not its own.");
    }
    return answer;
}
