#include "ports/desktop/console/empty_slot.h"

static bool is_said_to_be_filled;
static bool was_used;

static files_status_t refuse(void *context)
{
    (void)context;
    was_used |= is_said_to_be_filled;
    return FILES_NO_CARD;
}

static files_status_t refuse_path(void *context, const char *path)
{
    (void)path;
    return refuse(context);
}

static files_status_t next_entry(void *context, files_entry_t *entry)
{
    (void)entry;
    return refuse(context);
}

static files_status_t open_file(void *context, const char *path, uint32_t *size)
{
    *size = 0;
    return refuse_path(context, path);
}

static files_status_t read_file(void *context, uint32_t offset, void *out, size_t capacity,
                                size_t *count)
{
    (void)offset, (void)out, (void)capacity;
    *count = 0;
    return refuse(context);
}

static files_status_t write_file(void *context, const void *data, size_t size)
{
    (void)data, (void)size;
    return refuse(context);
}

static void note_change(void *context)
{
    (void)context;
    is_said_to_be_filled = !is_said_to_be_filled;
}

const files_t empty_slot = {
    .open_folder = refuse_path,
    .next_entry = next_entry,
    .open = open_file,
    .read = read_file,
    .create = refuse_path,
    .write = write_file,
    .commit = refuse,
    .changed = note_change,
};

bool empty_slot_was_used(void)
{
    return was_used;
}
