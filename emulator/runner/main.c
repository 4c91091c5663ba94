/* discade-emulate - plays a script on a firmware image in Renode. See docs/boards/emulator.md. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "emulator/runner/batch.h"
#include "emulator/runner/options.h"
#include "emulator/runner/serial.h"
#include "emulator/runner/target.h"
#include "host/text_file.h"

static void interrupt(int signal_number)
{
    (void)signal_number;
    session_interrupted = true;
}

static bool succeeded(const char *error)
{
    if (error != NULL) {
        fprintf(stderr, "discade-emulate: %s\n", error);
    }
    return error == NULL;
}

static bool fail_on_file(const char *path)
{
    fprintf(stderr, "discade-emulate: %s: %s\n", path, strerror(errno));
    return false;
}

static bool play_script(session_t *session)
{
    const char *path = session->options.script;
    const script_target_t target = target_of(session);
    size_t size;
    char *text = text_file_read(path, &size);

    if (text == NULL) {
        return fail_on_file(path);
    }
    const bool played = script_play(&target, session->options.setup, path, text, size);
    free(text);
    return played;
}

static int run(const renode_t *renode, const session_options_t *options)
{
    static session_t session;

    if (access(options->elf, R_OK) != 0) {
        fail_on_file(options->elf);
        return EXIT_FAILURE;
    }
    const bool done =
        succeeded(session_open(&session, options, renode)) &&
        (options->script == NULL || play_script(&session)) &&
        (session.running || succeeded(session_start(&session, &options->setup))) &&
        (options->pty == NULL || succeeded(serial_serve_terminal(&session, options->pty)));
    const char *error = session_close(&session);
    return done && succeeded(error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_in_batch(const renode_t *renode, int argc, char **argv)
{
    const session_options_t options = options_read(argc, argv);
    return run(renode, &options);
}

int main(int argc, char **argv)
{
    static renode_t renode;

    /* Whatever ends the run, the files are written and Renode is stopped. */
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    signal(SIGHUP, interrupt);
    signal(SIGPIPE, interrupt);
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc == 2 && strcmp(argv[1], "--batch") == 0) {
        return batch_serve(run_in_batch);
    }
    const session_options_t options = options_read(argc, argv);
    const int status = succeeded(renode_start(&renode)) ? run(&renode, &options) : EXIT_FAILURE;
    renode_stop(&renode);
    return status;
}
