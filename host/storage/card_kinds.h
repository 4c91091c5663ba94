/* card_kinds.h - the two things that desktop_card_open() can make a card of. */
#ifndef HOST_STORAGE_CARD_KINDS_H
#define HOST_STORAGE_CARD_KINDS_H

#include "kit/storage/files.h"

/* The first member of each kind's own state. */
typedef struct desktop_card {
    files_t files;
    void (*close)(struct desktop_card *card);
} desktop_card_t;

/* Both give NULL, with errno set, on failure. */
desktop_card_t *card_image_open(const char *path);
desktop_card_t *card_folder_open(const char *path);

#endif
