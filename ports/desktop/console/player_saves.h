/* player_saves.h - the file of saves that the desktop console runs on, and backups of it. Each
 * function that returns false has said why on standard error. */
#ifndef PORTS_DESKTOP_CONSOLE_PLAYER_SAVES_H
#define PORTS_DESKTOP_CONSOLE_PLAYER_SAVES_H

#include "ports/desktop/console/options.h"
#include "ports/virtual/machine.h"

/* The file's path, or NULL if the saves are to stay in memory. It makes nothing. */
const char *player_saves_find(const options_t *options);

/* Gives the machine its flash. A file that can be read but not written will do. */
bool player_saves_open(machine_t *machine, const options_t *options);

/* A line for the screen if the file takes no saves, or else NULL. */
const char *player_saves_notice(void);

/* False if the file took saves at first, and then failed. */
bool player_saves_close(void);

bool player_saves_back_up(save_log_t *log, const char *path);

#endif
