/* desktop_card.h - a card image or a folder, as the card in the console's slot. */
#ifndef HOST_STORAGE_DESKTOP_CARD_H
#define HOST_STORAGE_DESKTOP_CARD_H

#include "kit/storage/files.h"

/* NULL, with errno set, if `path` cannot be opened. An image's content is judged at first use. */
files_t *desktop_card_open(const char *path);

/* Drops a file that was not committed. Takes NULL too. */
void desktop_card_close(files_t *card);

#endif
