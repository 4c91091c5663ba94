#include "console/recorder.h"

#include "console/backup.h"
#include "console/words.h"

static void write_cartridges(const cart_store_t *store, const text_sink_t *out)
{
    for (int index = 0; store != NULL && index < store->count(store->context); index++) {
        const char *path = store->path != NULL ? store->path(store->context, index) : NULL;
        char name[CART_ID_BYTES + sizeof ".cart"];

        text_format(name, sizeof name, "%s.cart",
                    cart_head_id(store->bytes(store->context, index)));
        text_print(out, "cartridge ");
        words_quote(out, path != NULL ? path : name);
        text_print(out, "\n");
    }
}

void recorder_begin(recorder_t *recorder, const console_config_t *config, save_log_t *log,
                    bool calibrating)
{
    const text_sink_t *out = &config->recording;
    const char *game = config->first_game != NULL ? config->first_game->id : config->first_game_id;

    *recorder = (recorder_t){.out = *out};
    text_print(out, "# Recorded by Discade " DISCADE_VERSION "\nboard %s\nseed %u\n",
               config->board->id, (unsigned)config->seed);
    if (config->plays_as_1_0) {
        text_print(out, "version 1.0\n");
    }
    if (calibrating) {
        text_print(out, "calibrate\n");
    }
    text_print(out, "no-saves\n");
    write_cartridges(config->cartridges, out);
    if (game != NULL && *game != '\0') {
        text_print(out, "game %s\n", game);
    }
    backup_write(log, out);
    text_print(out, "card out\nslices 0\n");
}

static void write_wait(recorder_t *recorder)
{
    if (recorder->unwritten_ticks > 0) {
        text_print(&recorder->out, "wait %u\n", (unsigned)recorder->unwritten_ticks);
        recorder->unwritten_ticks = 0;
    }
}

/* Where the next line goes, once the ticks before it are written. */
static const text_sink_t *next_line(recorder_t *recorder)
{
    write_wait(recorder);
    return &recorder->out;
}

static void write_button(recorder_t *recorder, const char *name, bool was, bool is)
{
    if (is != was) {
        text_print(next_line(recorder), "%s %s\n", is ? "hold" : "release", name);
    }
}

static void write_touch(recorder_t *recorder, const input_record_t *was, const input_record_t *is)
{
    if (is->touch == RECORD_TOUCH_NONE) {
        if (was->touch != RECORD_TOUCH_NONE) {
            text_print(next_line(recorder), "lift\n");
        }
    } else if (is->touch != was->touch || is->touch_x != was->touch_x ||
               is->touch_y != was->touch_y) {
        text_print(next_line(recorder), "%s %d %d\n",
                   is->touch == RECORD_TOUCH_RAW ? "raw" : "touch", is->touch_x, is->touch_y);
    }
}

static void write_second_touch(recorder_t *recorder, const input_record_t *was,
                               const input_record_t *is)
{
    if (!is->second_touch) {
        if (was->second_touch) {
            text_print(next_line(recorder), "lift2\n");
        }
    } else if (!was->second_touch || is->second_x != was->second_x ||
               is->second_y != was->second_y) {
        text_print(next_line(recorder), "touch2 %d %d\n", is->second_x, is->second_y);
    }
}

/* The line takes a tick, as a `wait` does. */
static void write_typed(recorder_t *recorder, char letter)
{
    const text_sink_t *out = next_line(recorder);

    text_print(out, "type ");
    words_quote(out, (const char[]){letter, '\0'});
    text_print(out, "\n");
}

void recorder_tick(recorder_t *recorder, const input_record_t *input, uint32_t slices)
{
    const input_record_t *was = &recorder->input;

    if (recorder->out.write == NULL) {
        return;
    }
    write_button(recorder, "a", was->a, input->a);
    write_button(recorder, "b", was->b, input->b);
    write_button(recorder, "menu", was->menu, input->menu);
    if (input->stick_x != was->stick_x || input->stick_y != was->stick_y) {
        text_print(next_line(recorder), "stick %d %d\n", input->stick_x, input->stick_y);
    }
    write_touch(recorder, was, input);
    write_second_touch(recorder, was, input);
    if (input->card_present != was->card_present) {
        text_print(next_line(recorder), "card %s\n", input->card_present ? "in" : "out");
    }
    if (slices != recorder->slices) {
        text_print(next_line(recorder), "slices %u\n", (unsigned)slices);
    }
    recorder->input = *input;
    recorder->slices = slices;
    if (input->typed != '\0') {
        write_typed(recorder, input->typed);
    } else {
        recorder->unwritten_ticks++;
    }
}

void recorder_line(recorder_t *recorder, const char *line, uint32_t slices)
{
    if (recorder->out.write == NULL) {
        return;
    }
    if (slices > 0) {
        text_print(next_line(recorder), "think %u\n", (unsigned)slices);
    }
    text_print(next_line(recorder), "%s\n", line);
}

void recorder_end(recorder_t *recorder)
{
    write_wait(recorder);
    recorder->out = (text_sink_t){0};
}
