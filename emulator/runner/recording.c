#include "emulator/runner/recording.h"

#include <stdlib.h>
#include <string.h>

#include "console/words.h"
#include "host/output_file.h"

typedef struct {
    FILE *file;
    const recording_t *recording;
    size_t next_hash;
    uint32_t tick;
} writer_t;

bool recording_begin(recording_t *recording)
{
    *recording = (recording_t){0};
    recording->lines = open_memstream(&recording->text, &recording->text_size);
    return recording->lines != NULL;
}

void recording_add_line(recording_t *recording, const char *line)
{
    if (recording->lines != NULL) {
        fprintf(recording->lines, "%s\n", line);
    }
}

bool recording_add_hash(recording_t *recording, uint32_t tick)
{
    if (recording->lines == NULL) {
        return true;
    }
    uint32_t *ticks = reallocarray(recording->hash_ticks, recording->hash_count + 1, sizeof *ticks);
    if (ticks != NULL) {
        ticks[recording->hash_count++] = tick - recording->first_tick;
        recording->hash_ticks = ticks;
    }
    return ticks != NULL;
}

static void write_wait(writer_t *writer, uint32_t until)
{
    if (until > writer->tick) {
        fprintf(writer->file, "wait %u\n", (unsigned)(until - writer->tick));
        writer->tick = until;
    }
}

/* Writes the hashes up to this tick, and the waits that lead to them. */
static void write_hashes(writer_t *writer, uint32_t until)
{
    const recording_t *recording = writer->recording;

    while (writer->next_hash < recording->hash_count &&
           recording->hash_ticks[writer->next_hash] <= until) {
        write_wait(writer, recording->hash_ticks[writer->next_hash++]);
        fputs("hash\n", writer->file);
    }
}

static void write_line(writer_t *writer, const char *line)
{
    const char *rest = line;
    char name[WORD_BYTES];
    int64_t ticks;

    if (words_next(&rest, name) && strcmp(name, "wait") == 0 &&
        words_number(&rest, 0, UINT32_MAX, &ticks)) {
        const uint32_t until = writer->tick + (uint32_t)ticks;
        write_hashes(writer, until);
        write_wait(writer, until);
    } else {
        fprintf(writer->file, "%s\n", line);
    }
}

bool recording_end(recording_t *recording, const char *path)
{
    const bool gathered = fclose(recording->lines) == 0;
    output_file_t output = {0};
    writer_t writer = {.file = gathered && output_file_open(&output, path) ? output.file : NULL,
                       .recording = recording};

    if (writer.file != NULL) {
        for (char *rest = recording->text; *rest != '\0';) {
            write_line(&writer, strsep(&rest, "\n"));
        }
        /* A restart of the board loses the last `wait`. */
        write_hashes(&writer, UINT32_MAX);
    }
    const bool written = writer.file != NULL && output_file_commit(&output);
    free(recording->text);
    free(recording->hash_ticks);
    *recording = (recording_t){0};
    return written;
}
