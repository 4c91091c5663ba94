/* flash_file.h - the save area as a file. Every change goes straight to the file, in the order of
 * the log, so a crash is no worse than a power cut. */
#ifndef HOST_STORAGE_FLASH_FILE_H
#define HOST_STORAGE_FLASH_FILE_H

#include "kit/storage/ram_flash.h"

typedef enum {
    FLASH_FILE_OK,
    FLASH_FILE_IN_USE,     /* by another console: `flash` works on a copy, and keeps nothing */
    FLASH_FILE_READ_ONLY,  /* it cannot be written, or cannot be made: likewise */
    FLASH_FILE_WRONG_SIZE, /* the file is left alone */
    FLASH_FILE_FAILED,     /* errno says why */
} flash_file_status_t;

typedef struct {
    flash_t flash;
    ram_flash_t copy;
    int descriptor;
    int failure; /* the errno of a write that failed; from then on nothing is kept */
    uint8_t bytes[FLASH_SAVE_BYTES];
} flash_file_t;

/* Creates a missing file, though not its folder. `flash` can be used after the first three. */
flash_file_status_t flash_file_open(flash_file_t *file, const char *path,
                                    ram_flash_geometry_t geometry);
/* With no file at all: a blank flash that keeps nothing. */
void flash_file_open_blank(flash_file_t *file, ram_flash_geometry_t geometry);
void flash_file_close(flash_file_t *file);

/* The cause, to follow the file's name in a message. Call it before errno changes. */
const char *flash_file_explain(flash_file_status_t status);

#endif
