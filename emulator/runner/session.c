#include "emulator/runner/session.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "emulator/runner/save_area.h"
#include "emulator/runner/serial.h"
#include "host/output_file.h"
#include "host/text_file.h"

enum { LISTEN_MS = 20 };

volatile sig_atomic_t session_interrupted;

static const char *fail_on_file(session_t *session, const char *path)
{
    return RENODE_FAIL(&session->renode, "%s: %s", path, strerror(errno));
}

const char *session_open(session_t *session, const session_options_t *options,
                         const renode_t *renode)
{
    session->options = *options;
    session->renode = *renode;
    session->renode.serial = (text_sink_t){.context = session, .write = serial_hear};
    session->heard = open_memstream(&session->heard_text, &session->heard_size);
    return session->heard == NULL ? strerror(errno) : save_area_open(session);
}

static const char *take_status(session_t *session, const char *error)
{
    session_status_t *status = &session->status;
    unsigned *const values[] = {&status->ticks,    &status->resets,    &status->time_ms,
                                &status->game_led, &status->fault_led, &status->answer_tick};

    if (error == NULL) {
        renode_read_numbers(&session->renode, values, sizeof values / sizeof *values);
    }
    return error;
}

const char *session_look(session_t *session)
{
    return take_status(session, renode_ask(&session->renode, "status"));
}

const char *session_listen(session_t *session)
{
    return take_status(session, renode_ask(&session->renode, "listen %d", LISTEN_MS));
}

const char *session_await_restart(session_t *session)
{
    const char *error = session_look(session);

    if (error != NULL || session->status.resets == session->resets_at_boot) {
        return error;
    }
    session->resets_at_boot = session->status.resets;
    error = renode_ask(&session->renode, "boot");
    return error != NULL ? error : session_look(session);
}

const char *session_need_ours(session_t *session, const char *what)
{
    return session->is_ours
               ? NULL
               : RENODE_FAIL(&session->renode,
                             "%s needs Discade's firmware with its symbols, which %s is not. Any "
                             "image takes sleep, wait, hash, shot, bytes, hear and the input lines",
                             what, session->options.elf);
}

static const char *begin_recording(session_t *session)
{
    const char *error;

    /* With nothing else left to send, the first byte of the answer marks the recording's start. */
    if ((error = serial_command(session, "version", NULL)) != NULL) {
        return error;
    }
    if (!recording_begin(&session->recording)) {
        return strerror(errno);
    }
    error = serial_command(session, "record", NULL);
    session->recording.first_tick = session->status.answer_tick;
    session->resets_at_recording = session->status.resets;
    return error != NULL ? error : renode_ask(&session->renode, "ticks 1");
}

/* A recording covers one start of the console; later ones go to FILE.2, FILE.3 and so on. */
static const char *end_recording(session_t *session)
{
    char path[PATH_MAX];
    const char *error = session_look(session);

    if (session->recording.lines == NULL) {
        return error;
    }
    if (error == NULL && session->status.resets == session->resets_at_recording) {
        error = serial_command(session, "record stop", NULL);
    }
    const int length = snprintf(path, sizeof path, "%s", session->options.record);
    if (++session->recordings_made > 1 && length < PATH_MAX) {
        snprintf(path + length, sizeof path - (size_t)length, ".%u", session->recordings_made);
    }
    return recording_end(&session->recording, path) ? error : fail_on_file(session, path);
}

static const char *await_console(session_t *session)
{
    const char *error = session_await_restart(session);
    return error != NULL || session->options.record == NULL ? error : begin_recording(session);
}

static const char *fit_parts(session_t *session)
{
    const session_options_t *options = &session->options;
    const char *error = NULL;

    session->card_present = options->card != NULL;
    if (session->card_present) {
        error = renode_ask(&session->renode, "part card insert %s", options->card);
    }
    for (int i = 0; error == NULL && i < options->part_count; i++) {
        error = renode_ask(&session->renode, "part %s", options->parts[i]);
    }
    return error;
}

static const char *model_of(const board_t *board)
{
#define MODEL_OF(ID, NAME, WIDTH, HEIGHT, ARENA, STICK, TOUCH, CALIBRATION, CARD, SOUND,           \
                 OTHER_SOUND, MODEL)                                                               \
    if (board == &board_##ID) {                                                                    \
        return #MODEL;                                                                             \
    }
    BOARD_LIST(MODEL_OF)
    return "";
}

static const char *load_image(session_t *session)
{
    const char *error = renode_ask(&session->renode, "load %s", session->options.elf);

    if (error != NULL) {
        return error;
    }
    renode_read_numbers(&session->renode, (unsigned *[]){&session->is_ours, &session->covers_saves},
                        2);
    return session->options.record == NULL ? NULL : session_need_ours(session, "--record");
}

const char *session_start(session_t *session, const script_setup_t *setup)
{
    renode_t *renode = &session->renode;
    char folder[PATH_MAX];
    const char *error;

    session->board = setup->board;
    if (getcwd(folder, sizeof folder) == NULL) {
        return strerror(errno);
    }
    if ((error = renode_ask(renode, "board %s", model_of(setup->board))) != NULL ||
        (error = renode_ask(renode, "folder %s", folder)) != NULL ||
        (error = renode_ask(renode, "seed %u", (unsigned)setup->seed)) != NULL ||
        (error = renode_ask(renode, "time-limit %u", session->options.time_limit_s)) != NULL ||
        (error = renode_ask(renode, "deadline %u", session->options.deadline_ms)) != NULL ||
        (error = load_image(session)) != NULL || (error = fit_parts(session)) != NULL ||
        (error = save_area_put_on_board(session, !setup->calibrate)) != NULL) {
        return error;
    }
    session->running = true;
    return await_console(session);
}

const char *session_power_cycle(session_t *session)
{
    const char *error;

    if ((error = end_recording(session)) != NULL ||
        (error = renode_ask(&session->renode, "power-cycle")) != NULL) {
        return error;
    }
    return await_console(session);
}

static const char *write_file(session_t *session, const char *path, const char *bytes, size_t size)
{
    output_file_t output = {0};

    if (output_file_open(&output, path) && fwrite(bytes, 1, size, output.file) == size &&
        output_file_commit(&output)) {
        return NULL;
    }
    const char *error = fail_on_file(session, path);
    output_file_discard(&output);
    return error;
}

static const char *write_serial_log(session_t *session)
{
    fflush(session->heard);
    return write_file(session, session->options.serial_log, session->heard_text,
                      session->heard_size);
}

static const char *write_sound(session_t *session)
{
    char path[PATH_MAX];
    size_t size;
    const char *error = renode_ask(&session->renode, "store-sound %s",
                                   renode_file(&session->renode, "sound", path));
    if (error != NULL) {
        return error;
    }
    char *bytes = text_file_read(path, &size);
    error = bytes == NULL ? fail_on_file(session, session->options.sound)
                          : write_file(session, session->options.sound, bytes, size);
    free(bytes);
    return error;
}

/* Keeps the first cause, which a later failure would overwrite. */
static void note(char first[RENODE_CAUSE_BYTES], const char *error)
{
    if (error != NULL && first[0] == '\0') {
        snprintf(first, RENODE_CAUSE_BYTES, "%s", error);
    }
}

const char *session_close(session_t *session)
{
    const session_options_t *options = &session->options;
    char first[RENODE_CAUSE_BYTES] = "";

    if (session->running) {
        note(first, end_recording(session));
        note(first, renode_ask(&session->renode, "check"));
        note(first, save_area_take_from_board(session));
    }
    if (session->running && options->sound != NULL) {
        note(first, write_sound(session));
    }
    if (session->running && options->serial_log != NULL) {
        note(first, write_serial_log(session));
    }
    free(session->renode.reply);
    if (session->heard != NULL) {
        fclose(session->heard);
        free(session->heard_text);
    }
    return first[0] == '\0' ? NULL : RENODE_FAIL(&session->renode, "%s", first);
}
