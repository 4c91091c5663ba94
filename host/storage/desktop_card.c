#include "host/storage/desktop_card.h"

#include <errno.h>

#include "host/storage/card_kinds.h"

files_t *desktop_card_open(const char *path)
{
    desktop_card_t *card = card_folder_open(path);

    if (card == NULL && errno == ENOTDIR) {
        card = card_image_open(path);
    }
    return card != NULL ? &card->files : NULL;
}

void desktop_card_close(files_t *card)
{
    if (card != NULL) {
        desktop_card_t *kind = (desktop_card_t *)card;
        kind->close(kind);
    }
}
