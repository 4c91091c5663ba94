/* recording.h - keeps the recording that the firmware streams, with a `hash` line at each tick at
 * which the panel was photographed. */
#ifndef EMULATOR_RUNNER_RECORDING_H
#define EMULATOR_RUNNER_RECORDING_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* All zeros records nothing. */
typedef struct {
    FILE *lines; /* in memory, until the end: a line may arrive after a hash that follows it */
    char *text;
    size_t text_size;
    uint32_t *hash_ticks;
    size_t hash_count;
    uint32_t first_tick; /* the firmware's count of ticks when the recording began */
} recording_t;

bool recording_begin(recording_t *recording);
void recording_add_line(recording_t *recording, const char *line);
bool recording_add_hash(recording_t *recording, uint32_t tick);

/* Writes the file and records no more. On failure errno says why. */
bool recording_end(recording_t *recording, const char *path);

#endif
