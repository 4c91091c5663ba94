/* empty_slot.h - the card slot of a console that was given no --card. */
#ifndef PORTS_DESKTOP_CONSOLE_EMPTY_SLOT_H
#define PORTS_DESKTOP_CONSOLE_EMPTY_SLOT_H

#include "kit/storage/files.h"

/* Every call gives FILES_NO_CARD. */
extern const files_t empty_slot;

/* Whether a game has tried to use it, as one does when a script says `card in`. */
bool empty_slot_was_used(void);

#endif
