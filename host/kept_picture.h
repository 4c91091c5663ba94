/* kept_picture.h - the pictures that a script's `compare` lines hold the screen to. */
#ifndef HOST_KEPT_PICTURE_H
#define HOST_KEPT_PICTURE_H

#include "kit/board.h"

typedef struct {
    const char *script; /* its path; the pictures are in kept/<board>/ beside it */
    const board_t *board;
    /* A board's clock runs on while the script looks for a control, so what moves may differ from
     * the desktop's picture. The firmware may then have one of its own. */
    bool is_firmware;
} kept_place_t;

/* Returns NULL if the screen's pixels are the kept ones, or else the cause; the screen is then
 * saved in the working folder. If DISCADE_RENEW_PICTURES is set, it renews the kept picture
 * instead. */
const char *kept_picture_compare(kept_place_t place, const char *name, const uint16_t *pixels);

#endif
