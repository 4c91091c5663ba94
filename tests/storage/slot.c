#include "tests/storage/slot.h"

#include <fcntl.h>
#include <unistd.h>

#include "kit/base/maths.h"
#include "tests/support/test.h"

slot_t slot = {.descriptor = -1};

static files_t inner;
static int slice_start;

static void count(int *counter)
{
    ++*counter;
    slot.longest_slice = int_max(slot.longest_slice, slot.reads + slot.writes - slice_start);
}

static card_status_t start(void *context, uint32_t *sector_count)
{
    (void)context;
    *sector_count = (uint32_t)(lseek(slot.descriptor, 0, SEEK_END) / CARD_SECTOR_BYTES);
    return slot.steps_left == 0 ? CARD_ABSENT : CARD_OK;
}

static card_status_t read_sectors(void *context, uint32_t sector, void *out, uint32_t sectors)
{
    const size_t size = (size_t)sectors * CARD_SECTOR_BYTES;

    (void)context;
    if (slot.steps_left == 0) {
        return CARD_FAILED;
    }
    slot.steps_left -= slot.counts_reads;
    count(&slot.reads);
    assert_int_equal(pread(slot.descriptor, out, size, (off_t)sector * CARD_SECTOR_BYTES), size);
    return CARD_OK;
}

static card_status_t write_sectors(void *context, uint32_t sector, const void *data,
                                   uint32_t sectors)
{
    (void)context;
    count(&slot.writes);
    for (uint32_t i = 0; i < sectors; i++, slot.steps_left--) {
        if (slot.steps_left == 0) {
            return CARD_FAILED;
        }
        assert_int_equal(pwrite(slot.descriptor, (const uint8_t *)data + i * CARD_SECTOR_BYTES,
                                CARD_SECTOR_BYTES, (off_t)(sector + i) * CARD_SECTOR_BYTES),
                         CARD_SECTOR_BYTES);
    }
    return CARD_OK;
}

static void be_brief(void *context)
{
    slice_start = slot.reads + slot.writes;
    inner.be_brief(context);
}

static files_status_t find_room(void *context)
{
    slice_start = slot.reads + slot.writes;
    return inner.find_room(context);
}

int slot_set_up(void **state)
{
    const int status = scratch_enter(state);

    scratch_make("empty", 0);
    scratch_make("small", 700);
    scratch_make("sector", 1024);
    scratch_make("old", 5000);
    scratch_make("new", 9000);
    scratch_make("large", 300000);
    return status;
}

void slot_insert(void)
{
    static const card_t card = {.start = start, .read = read_sectors, .write = write_sectors};

    close(slot.descriptor);
    slot = (slot_t){.descriptor = open("card", O_RDWR), .steps_left = SLOT_NEVER};
    slice_start = 0;
    slot.files = inner = fat_files(&slot.fat, &card);
    slot.files.be_brief = be_brief;
    slot.files.find_room = find_room;
    slot.true_slice_work = slot.fat.slice_work;
    slot.fat.slice_work = 1;
}

void slot_patch(off_t offset, uint32_t value, size_t width)
{
    assert_int_equal(pwrite(slot.descriptor, &value, width, offset), width);
    slot.files.changed(slot.files.context);
}

uint32_t slot_peek(off_t offset, size_t width)
{
    uint32_t value = 0;

    assert_int_equal(pread(slot.descriptor, &value, width, offset), width);
    return value;
}

void slot_assert_no_save(const char *path, files_status_t cause)
{
    slot_insert();
    assert_string_equal(files_explain(scratch_put(&slot.files, path, "new")), files_explain(cause));
    assert_int_equal(slot.writes, 0);
}

bool slot_cut_a_save(const char *path, const char *old, int steps, bool counts_reads, bool *is_new)
{
    const files_t *files = &slot.files;
    uint32_t size;

    scratch_run("cp --sparse=always before card");
    slot_insert();
    slot.steps_left = steps;
    slot.counts_reads = counts_reads;
    const files_status_t status = scratch_put(files, path, "new");
    assert_true(status == FILES_OK || status == FILES_CARD_FAILED || status == FILES_NO_CARD);

    slot.steps_left = SLOT_NEVER;
    slot.counts_reads = false;
    *is_new = scratch_same(files, path, "new");
    assert_true(*is_new || status != FILES_OK);
    assert_true(*is_new ||
                (old != NULL ? scratch_same(files, path, old)
                             : files->open(files->context, path, &size) == FILES_NOT_FOUND));
    return status != FILES_OK;
}
