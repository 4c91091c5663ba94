#include "ports/virtual/memory_store.h"

#include <stdlib.h>
#include <string.h>

static int index_of(const memory_store_t *memory, const char *name)
{
    int index = 0;

    while (index < memory->count && strcmp(memory->items[index].name, name) != 0) {
        index++;
    }
    return index;
}

static void discard(memory_cartridge_t *item)
{
    free(item->bytes);
    free(item->path);
    *item = (memory_cartridge_t){0};
}

static void take_out(memory_store_t *memory, int index)
{
    discard(&memory->items[index]);
    memory->items[index] = memory->items[--memory->count];
    memory->items[memory->count] = (memory_cartridge_t){0};
}

static void name_draft(memory_cartridge_t *draft, const cart_header_t *header)
{
    text_buffer_t buffer;
    const text_sink_t name = text_buffer_open(&buffer, draft->name, sizeof draft->name);

    for (int i = 0; i < CART_IDENTITY_BYTES; i++) {
        text_print(&name, "%02x", header->identity[i]);
    }
    text_print(&name, "/%s.cart", header->id);
}

static const char *begin(void *context, const cart_header_t *header)
{
    memory_store_t *memory = context;
    memory_cartridge_t *draft = &memory->draft;

    discard(draft);
    name_draft(draft, header);
    if (index_of(memory, draft->name) == MEMORY_STORE_CARTRIDGES_MAX) {
        return "There is no room for more cartridges. Remove one first.";
    }
    memory->draft_written = 0;
    draft->size = header->file_bytes;
    draft->bytes = calloc(draft->size, 1);
    return draft->bytes != NULL ? NULL : "There is no memory left for the cartridge.";
}

static const char *write_draft(void *context, const uint8_t *data, uint32_t size)
{
    memory_store_t *memory = context;

    if (size > memory->draft.size - memory->draft_written) {
        return cart_explain(CART_DAMAGED);
    }
    memcpy(memory->draft.bytes + memory->draft_written, data, size);
    memory->draft_written += size;
    return NULL;
}

/* Without memory for the path, a recording names the cartridge by its id. */
static void shelve_draft(memory_store_t *memory, const char *folder, const char *file)
{
    const int index = index_of(memory, memory->draft.name);
    const size_t path_bytes = folder != NULL ? strlen(folder) + strlen(file) + 1 : 0;

    memory->draft.path = path_bytes > 0 ? malloc(path_bytes) : NULL;
    if (memory->draft.path != NULL) {
        text_format(memory->draft.path, path_bytes, "%s%s", folder, file);
    }
    discard(&memory->items[index]);
    memory->items[index] = memory->draft;
    memory->draft = (memory_cartridge_t){0};
    memory->count += index == memory->count;
}

static const char *finish(void *context)
{
    memory_store_t *memory = context;
    const memory_keeper_t *keeper = memory->keeper;
    const memory_cartridge_t *draft = &memory->draft;
    const char *error =
        keeper != NULL ? keeper->keep(draft->name, draft->bytes, draft->size) : NULL;

    if (error == NULL) {
        shelve_draft(memory, keeper != NULL ? keeper->folder : NULL, draft->name);
    }
    return error;
}

static const char *remove_item(void *context, int index)
{
    memory_store_t *memory = context;
    const char *error = memory->keeper != NULL ? memory->keeper->forget(memory->items[index].name,
                                                                        memory->items[index].bytes)
                                               : NULL;

    if (error == NULL) {
        take_out(memory, index);
    }
    return error;
}

static int count(void *context)
{
    return ((const memory_store_t *)context)->count;
}

static const uint8_t *bytes_of(void *context, int index)
{
    return ((const memory_store_t *)context)->items[index].bytes;
}

static const char *path_of(void *context, int index)
{
    const memory_cartridge_t *item = &((const memory_store_t *)context)->items[index];

    return item->path != NULL ? item->path : files_last_name(item->name);
}

const cart_store_t *memory_store_open(memory_store_t *memory)
{
    memory->store = (cart_store_t){.context = memory,
                                   .count = count,
                                   .bytes = bytes_of,
                                   .remove = remove_item,
                                   .begin = begin,
                                   .write = write_draft,
                                   .finish = finish,
                                   .path = path_of};
    return &memory->store;
}

static const char *read_start(const files_t *files, uint8_t *out, size_t size)
{
    size_t count = 0;
    const files_status_t status = files->read(files->context, 0, out, size, &count);

    if (status != FILES_OK) {
        return files_explain(status);
    }
    return count == size ? NULL : cart_explain(CART_CUT_SHORT);
}

const char *memory_store_read(memory_store_t *memory, const files_t *files, const char *path,
                              bool was_checked, cart_header_t *header)
{
    uint8_t first_bytes[CART_HEADER_BYTES];
    uint32_t size = 0;
    const files_status_t opened = files->open(files->context, path, &size);
    const size_t first_size = size < sizeof first_bytes ? size : sizeof first_bytes;
    const char *error =
        opened == FILES_OK ? read_start(files, first_bytes, first_size) : files_explain(opened);

    if (error != NULL) {
        return error;
    }
    cart_status_t status = cart_read_header(first_bytes, first_size, header);
    if (status != CART_OK || size > header->file_bytes) {
        return cart_explain(status != CART_OK ? status : CART_DAMAGED);
    }
    error = begin(memory, header);
    error = error != NULL ? error : read_start(files, memory->draft.bytes, memory->draft.size);
    if (error == NULL &&
        (!was_checked || memcmp(memory->draft.bytes, first_bytes, first_size) != 0)) {
        status = cart_read_file(memory->draft.bytes, size, header);
    }
    return status != CART_OK ? cart_explain(status) : error;
}

void memory_store_shelve(memory_store_t *memory, const char *path)
{
    shelve_draft(memory, path != NULL ? "" : NULL, path);
}

void memory_store_take_out(memory_store_t *memory, const char *name)
{
    const int index = index_of(memory, name);

    if (index < memory->count) {
        take_out(memory, index);
    }
}

void memory_store_empty(memory_store_t *memory)
{
    while (memory->count > 0) {
        take_out(memory, 0);
    }
}
