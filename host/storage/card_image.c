/* A file of sectors, read by the same FAT code as a board's card. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "host/storage/card_kinds.h"
#include "kit/storage/fat/fat.h"

typedef struct {
    desktop_card_t card;
    card_t sectors;
    fat_t fat;
    files_status_t (*commit)(void *context); /* the file system's own */
    int descriptor;
} image_t;

static card_status_t start(void *context, uint32_t *sector_count)
{
    const image_t *image = context;
    const off_t count = lseek(image->descriptor, 0, SEEK_END) / CARD_SECTOR_BYTES;

    *sector_count = count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
    return CARD_OK;
}

static card_status_t read_sectors(void *context, uint32_t sector, void *out, uint32_t count)
{
    const image_t *image = context;
    const size_t size = (size_t)count * CARD_SECTOR_BYTES;
    const ssize_t done = pread(image->descriptor, out, size, (off_t)sector * CARD_SECTOR_BYTES);

    return (size_t)done == size ? CARD_OK : CARD_FAILED;
}

static card_status_t write_sectors(void *context, uint32_t sector, const void *data, uint32_t count)
{
    const image_t *image = context;
    const size_t size = (size_t)count * CARD_SECTOR_BYTES;
    const ssize_t done = pwrite(image->descriptor, data, size, (off_t)sector * CARD_SECTOR_BYTES);

    return (size_t)done == size ? CARD_OK : CARD_FAILED;
}

/* The host may hold sectors back, and a file counts as saved only once they are on its disk. */
static files_status_t commit_and_sync(void *context)
{
    const image_t *image = (image_t *)((char *)context - offsetof(image_t, fat));
    const files_status_t status = image->commit(context);

    return status == FILES_OK && fsync(image->descriptor) != 0 ? FILES_CARD_FAILED : status;
}

static void close_image(desktop_card_t *card)
{
    image_t *image = (image_t *)card;

    /* Creating a file drops the one before, even when the name is then refused. */
    card->files.create(card->files.context, "");
    close(image->descriptor);
    free(image);
}

desktop_card_t *card_image_open(const char *path)
{
    int descriptor = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    /* Two consoles writing to one image would damage it, so the second only reads. */
    const bool writable = descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0;

    if (descriptor < 0) {
        descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    }
    if (descriptor < 0) {
        return NULL;
    }
    image_t *image = calloc(1, sizeof *image);
    if (image == NULL) {
        close(descriptor);
        return NULL;
    }
    image->descriptor = descriptor;
    image->sectors = (card_t){image, start, read_sectors, write_sectors, .is_read_only = !writable};
    image->card = (desktop_card_t){fat_files(&image->fat, &image->sectors), close_image};
    image->commit = image->card.files.commit;
    image->card.files.commit = commit_and_sync;
    return &image->card;
}
