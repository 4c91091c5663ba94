/* save_room.h - who may take how much of the log, so that no game can crowd out the settings or
 * another game. Private to the log. */
#ifndef KIT_STORAGE_SAVE_ROOM_H
#define KIT_STORAGE_SAVE_ROOM_H

#include "kit/storage/save_log.h"

/* For a batch of one record, which its owner writes. */
bool save_room_allows_write(const save_log_t *log, const save_batch_t *batch);

bool save_room_allows_restore(const save_log_t *log, const save_batch_t *batch);

#endif
