/* scratch.h - a temporary working folder, outside programs run in it, and whole files on a card. */
#ifndef TESTS_STORAGE_SCRATCH_H
#define TESTS_STORAGE_SCRATCH_H

#include "kit/base/text.h"
#include "kit/storage/files.h"

/* A cmocka group's set-up and tear-down. */
int scratch_enter(void **state);
int scratch_leave(void **state);

/* Runs a shell command, and fails the test unless it succeeds. */
void scratch_run(const char *format, ...) TEXT_PRINTF(1);

/* Makes a host file of `size` bytes that no other name or size would give. */
void scratch_make(const char *name, size_t size);

/* Copies a host file to the card, in odd pieces. */
files_status_t scratch_put(const files_t *files, const char *path, const char *host_name);

/* Whether a file on the card opens, and has the bytes of a host file. */
bool scratch_same(const files_t *files, const char *path, const char *host_name);

/* A folder's entries, as "name:size folder/ ". */
const char *scratch_list(const files_t *files, const char *path);

#endif
