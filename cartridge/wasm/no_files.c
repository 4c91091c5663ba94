/* The C++ library prints before it aborts, as when a pure virtual function is called. That alone
 * would make a module import WASI's files, which neither the page nor the sandbox gives it. */
#include <errno.h>
#include <stdint.h>

/* The C library's own name for an import. */
#define WASI(name) __imported_wasi_snapshot_preview1_##name

/* NOLINTBEGIN(bugprone-reserved-identifier) */
int32_t WASI(fd_close)(int32_t file);
int32_t WASI(fd_seek)(int32_t file, int64_t offset, int32_t whence, int32_t result);
int32_t WASI(fd_write)(int32_t file, int32_t pieces, int32_t count, int32_t result);

int32_t WASI(fd_close)(int32_t file)
{
    (void)file;
    return EBADF;
}

int32_t WASI(fd_seek)(int32_t file, int64_t offset, int32_t whence, int32_t result)
{
    (void)file, (void)offset, (void)whence, (void)result;
    return EBADF;
}

int32_t WASI(fd_write)(int32_t file, int32_t pieces, int32_t count, int32_t result)
{
    (void)file, (void)pieces, (void)count, (void)result;
    return EBADF;
}
/* NOLINTEND(bugprone-reserved-identifier) */
