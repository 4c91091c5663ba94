/* flash_file.h - the save area as a file. Every change goes straight to the file, in the order of
 * the log, so a crash is no worse than a power cut. */
#ifndef PORTS_DESKTOP_STORAGE_FLASH_FILE_H
#define PORTS_DESKTOP_STORAGE_FLASH_FILE_H

#include "kit/storage/ram_flash.h"

typedef enum {
    FLASH_FILE_OK,
    FLASH_FILE_IN_USE,     /* by another console: `flash` works on a copy, and nothing is kept */
    FLASH_FILE_WRONG_SIZE, /* the file is left alone */
    FLASH_FILE_FAILED,     /* errno says why */
} flash_file_status_t;

typedef struct {
    flash_t flash;
    ram_flash_t copy;
    int descriptor;
    uint8_t bytes[FLASH_SAVE_BYTES];
} flash_file_t;

/* Creates a missing file, though not its folder. `flash` can be used after OK and IN_USE. */
flash_file_status_t flash_file_open(flash_file_t *file, const char *path,
                                    ram_flash_geometry_t geometry);
void flash_file_close(flash_file_t *file);

/* The cause, to follow the file's name in a message. Call it before errno changes. */
const char *flash_file_explain(flash_file_status_t status);

#endif
