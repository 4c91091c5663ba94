/* session.h - one run of a firmware image on an emulated board. A function that can fail returns
 * NULL, or the cause. */
#ifndef EMULATOR_RUNNER_SESSION_H
#define EMULATOR_RUNNER_SESSION_H

#include <signal.h>

#include "console/script/script.h"
#include "emulator/runner/recording.h"
#include "emulator/runner/renode.h"
#include "host/storage/flash_file.h"

enum { SESSION_PARTS_MAX = 8, SESSION_LINE_BYTES = 1024 };

/* Paths are NULL unless given. */
typedef struct {
    const char *elf, *script, *record, *flash, *card, *sound, *serial_log, *pty;
    const char *parts[SESSION_PARTS_MAX];
    int part_count;
    unsigned time_limit_s, deadline_ms; /* of real time, and of the board's; 0 for none */
    script_setup_t setup;
} session_options_t;

/* What the board is doing, as of the last session_look. */
typedef struct {
    unsigned ticks, resets, time_ms, game_led, fault_led, answer_tick;
} session_status_t;

typedef struct {
    session_options_t options;
    const board_t *board;
    renode_t renode;
    session_status_t status;
    bool running, card_present;
    unsigned is_ours, covers_saves; /* of the image */
    unsigned resets_at_boot;

    /* The saves, until the board starts. */
    flash_file_t flash_file;
    const flash_t *flash;

    recording_t recording;
    unsigned recordings_made, resets_at_recording;

    /* The serial port: see serial.h. */
    char line[SESSION_LINE_BYTES];
    size_t line_length;
    const text_sink_t *answer;        /* takes lines while a command waits for its "ok" */
    char refusal[SESSION_LINE_BYTES]; /* the answer's last line, if it was an error */
    FILE *heard;                      /* every line, but those of a recording */
    char *heard_text;
    size_t heard_size, heard_searched;
    const char *installing; /* the file that is being sent, for the recording to name */
    int pty;                /* when positive, the port is wired to it instead */
} session_t;

/* Set by a signal that asks the program to end. */
extern volatile sig_atomic_t session_interrupted;

/* Borrows a Renode that has been started. */
const char *session_open(session_t *session, const session_options_t *options,
                         const renode_t *renode);

/* Switches the board on, and waits for its first frame. */
const char *session_start(session_t *session, const script_setup_t *setup);
const char *session_power_cycle(session_t *session);

/* Waits for the first frame, if the board has restarted by itself. */
const char *session_await_restart(session_t *session);

/* Fails unless the image is our firmware, saying that `what` needs it. */
const char *session_need_ours(session_t *session, const char *what);

const char *session_look(session_t *session);

/* Lets time pass until the serial port has said some lines, or for a moment; then looks. */
const char *session_listen(session_t *session);

/* Writes the files that the options ask for, even after a failure. */
const char *session_close(session_t *session);

#endif
