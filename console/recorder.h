/* recorder.h - writes a run as a script, line by line as it happens, so its length has no limit. */
#ifndef CONSOLE_RECORDER_H
#define CONSOLE_RECORDER_H

#include "console/config.h"
#include "devices/input_record.h"

/* All zeros records nothing. */
typedef struct {
    text_sink_t out;
    input_record_t input; /* as the lines so far leave it */
    uint32_t slices;
    uint32_t unwritten_ticks;
} recorder_t;

/* Writes what the run starts from, to config->recording. */
void recorder_begin(recorder_t *recorder, const console_config_t *config, save_log_t *log,
                    bool calibrating);

/* `slices` is the thinking that came before this tick, or before this line. */
void recorder_tick(recorder_t *recorder, const input_record_t *input, uint32_t slices);
void recorder_line(recorder_t *recorder, const char *line, uint32_t slices);

void recorder_end(recorder_t *recorder);

#endif
