#include "host/storage/flash_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ERASED = 0xFF, FILE_MODE = 0666 };

/* After a failure the file stays as a power cut would leave it, which the log can bear. */
static void give_up(flash_file_t *file)
{
    file->failure = errno;
    flash_file_close(file);
}

static void store(flash_file_t *file, uint32_t offset, uint32_t size)
{
    errno = ENOSPC; /* a short write sets none */
    if (file->descriptor >= 0 &&
        pwrite(file->descriptor, file->bytes + offset, size, offset) != size) {
        give_up(file);
    }
}

static bool keep(void *context)
{
    flash_file_t *file = context;

    if (file->descriptor >= 0 && fdatasync(file->descriptor) != 0) {
        give_up(file);
    }
    return file->descriptor >= 0;
}

static bool read_bytes(void *context, uint32_t offset, void *out, uint32_t size)
{
    flash_file_t *file = context;
    return file->copy.flash.read(&file->copy, offset, out, size);
}

static bool program_words(void *context, uint32_t offset, const void *data, uint32_t size)
{
    flash_file_t *file = context;

    if (!file->copy.flash.program(&file->copy, offset, data, size)) {
        return false;
    }
    store(file, offset, size);
    return true;
}

/* An erase destroys the older copy of the records, so the newer must be on the disk first. */
static bool erase_sector(void *context, uint32_t offset)
{
    flash_file_t *file = context;

    keep(file);
    if (!file->copy.flash.erase(&file->copy, offset)) {
        return false;
    }
    store(file, offset, file->flash.sector_bytes);
    return true;
}

/* The file appears whole or not at all, even when two consoles start at once. */
static bool create_blank(flash_file_t *file, const char *path)
{
    char draft[PATH_MAX];

    snprintf(draft, sizeof draft, "%s.%d.new", path, (int)getpid());
    const int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, FILE_MODE);
    if (descriptor < 0) {
        return false;
    }
    errno = ENOSPC; /* a short write sets none */
    const bool whole = write(descriptor, file->bytes, sizeof file->bytes) == sizeof file->bytes &&
                       fdatasync(descriptor) == 0;
    /* Unlike rename, link never replaces a file; but FAT and its kin have no links. */
    const bool placed =
        whole && (link(draft, path) == 0 || errno == EEXIST || rename(draft, path) == 0);
    const int cause = errno;
    close(descriptor);
    unlink(draft);
    errno = cause;
    return placed;
}

static flash_file_status_t load(flash_file_t *file, bool is_writable)
{
    struct stat facts;

    if (file->descriptor < 0 || fstat(file->descriptor, &facts) != 0) {
        return FLASH_FILE_FAILED;
    }
    if (facts.st_size != sizeof file->bytes) {
        return FLASH_FILE_WRONG_SIZE;
    }
    const bool in_use = is_writable && flock(file->descriptor, LOCK_EX | LOCK_NB) != 0;
    if ((in_use && errno != EWOULDBLOCK) ||
        pread(file->descriptor, file->bytes, sizeof file->bytes, 0) != sizeof file->bytes) {
        return FLASH_FILE_FAILED;
    }
    if (!is_writable) {
        return FLASH_FILE_READ_ONLY;
    }
    return in_use ? FLASH_FILE_IN_USE : FLASH_FILE_OK;
}

void flash_file_open_blank(flash_file_t *file, ram_flash_geometry_t geometry)
{
    geometry.size_bytes = sizeof file->bytes;
    memset(file->bytes, ERASED, sizeof file->bytes);
    file->descriptor = -1;
    file->failure = 0;
    file->flash = *ram_flash_open(&file->copy, file->bytes, geometry);
    file->flash.context = file;
    file->flash.read = read_bytes;
    file->flash.program = program_words;
    file->flash.erase = erase_sector;
    file->flash.keep = keep;
}

static bool forbids_writing(int cause)
{
    return cause == EACCES || cause == EPERM || cause == EROFS || cause == ENOSPC ||
           cause == EDQUOT || cause == EFBIG;
}

flash_file_status_t flash_file_open(flash_file_t *file, const char *path,
                                    ram_flash_geometry_t geometry)
{
    flash_file_open_blank(file, geometry);
    file->descriptor = open(path, O_RDWR | O_CLOEXEC);
    if (file->descriptor < 0 && errno == ENOENT && create_blank(file, path)) {
        file->descriptor = open(path, O_RDWR | O_CLOEXEC);
    }
    const bool is_writable = file->descriptor >= 0 || !forbids_writing(errno);
    if (!is_writable) {
        file->descriptor = open(path, O_RDONLY | O_CLOEXEC);
        if (file->descriptor < 0 && errno == ENOENT) {
            return FLASH_FILE_READ_ONLY;
        }
    }
    const flash_file_status_t status = load(file, is_writable);
    if (status != FLASH_FILE_OK) {
        const int cause = errno;
        flash_file_close(file);
        errno = cause;
    }
    return status;
}

void flash_file_close(flash_file_t *file)
{
    if (file->descriptor >= 0) {
        close(file->descriptor);
        file->descriptor = -1;
    }
}

const char *flash_file_explain(flash_file_status_t status)
{
    switch (status) {
    case FLASH_FILE_IN_USE:
        return "another console is using this file, so nothing will be saved";
    case FLASH_FILE_READ_ONLY:
        return "this file cannot be written, so nothing will be saved";
    case FLASH_FILE_WRONG_SIZE:
        return "wrong size: a file of saves has 262144 bytes";
    default:
        return strerror(errno);
    }
}
