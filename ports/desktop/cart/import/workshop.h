/* workshop.h - runs the programs that make a cartridge of a module, in a folder of their own. No
 * shell reads their arguments, and none of those is the user's but the folder. */
#ifndef PORTS_DESKTOP_CART_IMPORT_WORKSHOP_H
#define PORTS_DESKTOP_CART_IMPORT_WORKSHOP_H

#include "ports/desktop/cart/import/label.h"
#include "ports/desktop/cart/import/module.h"

typedef struct {
    const char *kept_folder; /* NULL for one that is removed afterwards */
    bool boards_only;

    char kit[FILENAME_MAX / 2], folder[FILENAME_MAX / 2];
    char cause[2 * FILENAME_MAX];
} workshop_t;

/* Returns the cartridge's bytes, for the caller to free; or NULL, and then `cause` says why. What
 * the programs have to say of a failure goes to standard error. */
uint8_t *workshop_build(workshop_t *workshop, const module_t *module, const label_t *label,
                        size_t *size);

#endif
