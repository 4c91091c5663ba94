#include "emulator/runner/target.h"

#include <errno.h>
#include <string.h>

#include "console/words.h"
#include "emulator/runner/commands.h"
#include "emulator/runner/save_area.h"
#include "emulator/runner/serial.h"
#include "host/kept_picture.h"
#include "host/picture.h"
#include "host/text_file.h"
#include "kit/base/crc32.h"

enum { POLL_TICKS = 6, TICKS_AT_ONCE = 60, ANSWER_BYTES = 256 };

typedef struct {
    uint16_t pixels[BOARD_WIDTH_MAX * BOARD_HEIGHT_MAX];
    size_t count;
    unsigned tick;
} frame_t;

static const char *forget_saves(void *context)
{
    save_area_forget(context);
    return NULL;
}

static const char *save(void *context, const backup_t *backup)
{
    return save_area_add(context, backup);
}

static const char *start(void *context, const script_setup_t *setup)
{
    return session_start(context, setup);
}

static const char *run(void *context, const input_record_t *input, uint32_t slices, uint32_t ticks)
{
    session_t *session = context;
    renode_t *renode = &session->renode;
    const char *error =
        renode_ask(renode, "input %d %d %d %d %d %d %d %d %d %d %d", input->a, input->b,
                   input->menu, input->stick_x, input->stick_y, input->touch, input->touch_x,
                   input->touch_y, input->second_touch, input->second_x, input->second_y);

    (void)slices; /* the firmware thinks for as long as it has time */
    if (error == NULL && input->card_present != session->card_present) {
        session->card_present = input->card_present;
        error = renode_ask(renode, "part card %s", input->card_present ? "insert" : "eject");
    }
    while (error == NULL && ticks > 0) {
        const uint32_t some = ticks < TICKS_AT_ONCE ? ticks : TICKS_AT_ONCE;
        error =
            session_interrupted ? "interrupted" : renode_ask(renode, "ticks %u", (unsigned)some);
        ticks -= some;
    }
    return error;
}

static uint32_t ticks(void *context)
{
    session_t *session = context;

    session_look(session); /* a failure shows at the next request */
    return session->status.ticks;
}

static const char *words(void *context, const text_sink_t *out)
{
    return serial_command(context, "text", out);
}

/* Reads the line of an answer that gives this rectangle, if there is one. */
static bool read_rect(const char *answer, const char *name, rect_t *out)
{
    const char *found = strstr(answer, name);
    char line[ANSWER_BYTES];
    const char *rest = line;
    int64_t numbers[4];

    if (found == NULL) {
        return false;
    }
    found += strlen(name);
    snprintf(line, sizeof line, "%.*s", (int)strcspn(found, "\n"), found);
    for (int i = 0; i < 4; i++) {
        if (!words_number(&rest, INT16_MIN, INT16_MAX, &numbers[i])) {
            return false;
        }
    }
    *out = (rect_t){(int16_t)numbers[0], (int16_t)numbers[1], (int16_t)numbers[2],
                    (int16_t)numbers[3]};
    return true;
}

static const char *find(void *context, const char *label, screen_search_t *search)
{
    char line[2 * SCRIPT_LINE_BYTES], answer[ANSWER_BYTES];
    text_buffer_t line_buffer, answer_buffer;
    const text_sink_t to_line = text_buffer_open(&line_buffer, line, sizeof line);
    const text_sink_t to_answer = text_buffer_open(&answer_buffer, answer, sizeof answer);

    text_print(&to_line, "find \"");
    for (; *label != '\0'; label++) {
        text_print(&to_line, "%s%c", strchr("\"\\", *label) != NULL ? "\\" : "", *label);
    }
    text_print(&to_line, "\"");
    const char *error = serial_command(context, line, &to_answer);
    search->found = read_rect(answer, "control ", &search->control);
    search->has_focus = read_rect(answer, "focus ", &search->focus);
    search->is_on_another_page = strstr(answer, "on another page") != NULL;
    search->is_too_soon = strstr(answer, "too soon") != NULL;
    return error;
}

static const char *photograph(session_t *session, frame_t *frame)
{
    renode_t *renode = &session->renode;
    char path[PATH_MAX];
    const char *error = renode_ask(renode, "frame %s", renode_file(renode, "frame", path));

    if (error != NULL) {
        return error;
    }
    renode_read_numbers(renode, (unsigned *[]){&frame->tick}, 1);
    frame->count = (size_t)session->board->screen.width * (size_t)session->board->screen.height;
    FILE *file = fopen(path, "rb");
    const bool is_whole = file != NULL && fread(frame->pixels, sizeof *frame->pixels, frame->count,
                                                file) == frame->count;
    return file != NULL && fclose(file) == 0 && is_whole ? NULL : "cannot read the panel's picture";
}

static const char *hash(void *context, uint32_t *crc)
{
    session_t *session = context;
    frame_t frame;
    const char *error = photograph(session, &frame);

    if (error != NULL || (error = session_look(session)) != NULL) {
        return error;
    }
    *crc = crc32_add(0, frame.pixels, frame.count * sizeof *frame.pixels);
    return session->status.resets != session->resets_at_recording ||
                   recording_add_hash(&session->recording, frame.tick)
               ? NULL
               : strerror(errno);
}

static const char *shot(void *context, const char *path)
{
    session_t *session = context;
    const rect_t screen = session->board->screen;
    frame_t frame;
    const char *error = photograph(session, &frame);

    if (error != NULL) {
        return error;
    }
    error = picture_save(path, frame.pixels, screen.width, screen.height);
    return error == NULL ? NULL : RENODE_FAIL(&session->renode, "%s: %s", path, error);
}

static const char *compare(void *context, const char *name)
{
    session_t *session = context;
    const kept_place_t place = {session->options.script, session->board, .is_firmware = true};
    frame_t frame;
    const char *error = photograph(session, &frame);

    return error != NULL ? error : kept_picture_compare(place, name, frame.pixels);
}

script_target_t target_of(session_t *session)
{
    return (script_target_t){
        .context = session,
        .forget_saves = forget_saves,
        .save = save,
        .start = start,
        .run = run,
        .ticks = ticks,
        .words = words,
        .find = find,
        .hash = hash,
        .shot = shot,
        .compare = compare,
        .command_names = commands_names,
        .command = commands_run,
        .check = commands_check,
        .poll_ticks = POLL_TICKS,
        .out = text_file_sink(stdout),
        .errors = text_file_sink(stderr),
    };
}
