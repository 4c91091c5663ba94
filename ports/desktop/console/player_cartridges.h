/* player_cartridges.h - the folder of installed cartridges, which lies beside the file of saves. */
#ifndef PORTS_DESKTOP_CONSOLE_PLAYER_CARTRIDGES_H
#define PORTS_DESKTOP_CONSOLE_PLAYER_CARTRIDGES_H

#include "ports/virtual/machine.h"

bool is_cartridge_name(const char *path);

/* Fills the store and keeps its changes from now on, unless `saves_path` is NULL. A file that
 * cannot be used is left where it is, with a word on standard error. */
bool player_cartridges_open(memory_store_t *memory, const char *saves_path);

/* For a machine that has not started. Returns NULL, or the cause of an error. */
const char *player_cartridges_install(machine_t *machine, const board_t *board, const char *path,
                                      cart_header_t *header);

/* Makes `path` whole, which is its path in the files that this returns. */
const files_t *player_cartridges_find(char path[SCRIPT_LINE_BYTES]);

#endif
