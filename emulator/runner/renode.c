#include "emulator/runner/renode.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "emulator/runner/launch.h"
#include "emulator/runner/terminal.h"

enum { READ_BYTES = 4096, OPEN_FOLDERS_MAX = 8, SILENCE_S_MAX = 300 };

/* Every model, joined into one C# source by the build. */
extern const char emulator_models[];

const char *renode_file(const renode_t *renode, const char *name, char path[PATH_MAX])
{
    snprintf(path, PATH_MAX, "%s/%s", renode->folder, name);
    return path;
}

/* Keeps the end of what Renode prints. False once it has gone. */
static bool read_log(renode_t *renode)
{
    const size_t half = sizeof renode->log / 2;
    size_t length = strlen(renode->log);

    if (length >= half) {
        memmove(renode->log, renode->log + length - half + 1, half);
        length = half - 1;
    }
    const ssize_t count = read(renode->output, renode->log + length, half);
    renode->log[length + (count > 0 ? (size_t)count : 0)] = '\0';
    return count > 0;
}

/* Adds to `reply` until it ends in a whole line. */
static const char *read_lines(renode_t *renode)
{
    struct pollfd sources[] = {{renode->terminal, POLLIN, 0}, {renode->output, POLLIN, 0}};
    size_t length = 0;

    while (length == 0 || renode->reply[length - 1] != '\n') {
        const int ready = poll(sources, 2, SILENCE_S_MAX * 1000);
        if (ready < 0) {
            continue; /* a signal: the reply is still needed, to stay in step */
        }
        if (ready == 0) {
            kill(-renode->process, SIGKILL);
            return RENODE_FAIL(renode, "the time limit of %d s for one step has passed",
                               SILENCE_S_MAX);
        }
        if (sources[0].revents == 0) {
            if (!read_log(renode)) {
                return RENODE_FAIL(renode, "the emulator stopped:\n%s", renode->log);
            }
            continue;
        }
        if (renode->reply_size <= length + READ_BYTES) {
            renode->reply_size = 2 * (length + READ_BYTES);
            renode->reply = reallocarray(renode->reply, renode->reply_size, 1);
        }
        const ssize_t count =
            renode->reply == NULL ? -1 : read(renode->terminal, renode->reply + length, READ_BYTES);
        if (count <= 0) {
            return strerror(errno);
        }
        length += (size_t)count;
    }
    renode->reply[length] = '\0';
    return NULL;
}

static void pass_on_serial(const renode_t *renode, const char *hex)
{
    for (; hex[0] != '\0' && hex[1] != '\0'; hex += 2) {
        const char byte = (char)strtol((char[]){hex[0], hex[1], '\0'}, NULL, 16);
        renode->serial.write(renode->serial.context, &byte, 1);
    }
}

static const char *read_reply(renode_t *renode)
{
    const char *error;

    while ((error = read_lines(renode)) == NULL) {
        for (char *rest = renode->reply; *rest != '\0';) {
            char *values = strsep(&rest, "\n");
            const char *verb = strsep(&values, " ");

            renode->values = values != NULL ? values : "";
            if (strcmp(verb, "serial") == 0) {
                pass_on_serial(renode, renode->values);
            } else if (strcmp(verb, "warning") == 0) {
                fprintf(stderr, "discade-emulate: warning: %s\n", renode->values);
            } else {
                return strcmp(verb, "ok") == 0 ? NULL : RENODE_FAIL(renode, "%s", renode->values);
            }
        }
    }
    return error;
}

const char *renode_ask(renode_t *renode, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vdprintf(renode->terminal, format, arguments);
    va_end(arguments);
    dprintf(renode->terminal, "\n");
    return read_reply(renode);
}

void renode_read_numbers(const renode_t *renode, unsigned *const numbers[], size_t count)
{
    const char *next = renode->values;

    for (size_t i = 0; i < count; i++) {
        char *end;
        *numbers[i] = (unsigned)strtoul(next, &end, 10);
        next = end;
    }
}

static bool write_models(const renode_t *renode)
{
    char path[PATH_MAX];
    FILE *file = fopen(renode_file(renode, "models.cs", path), "w");

    if (file == NULL) {
        return false;
    }
    const bool written = fputs(emulator_models, file) >= 0;
    return fclose(file) == 0 && written;
}

static bool spawn(renode_t *renode, const char *compiled)
{
    int input[2], output[2];

    if (pipe2(input, O_CLOEXEC) != 0 || pipe2(output, O_CLOEXEC) != 0 ||
        (renode->process = fork()) < 0) {
        return false;
    }
    if (renode->process == 0) {
        /* A group of its own, as `renode` may be a script that starts the real one. */
        setpgid(0, 0);
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(output[1], STDERR_FILENO);
        launch_renode(renode->folder, compiled, ptsname(renode->terminal));
        _exit(EXIT_FAILURE);
    }
    close(input[0]);
    close(output[1]);
    renode->monitor = input[1];
    renode->output = output[0];
    return true;
}

const char *renode_start(renode_t *renode)
{
    const char *temporary = getenv("TMPDIR");
    char compiled[PATH_MAX];

    if (renode->process > 0 && waitpid(renode->process, NULL, WNOHANG) == 0) {
        return NULL;
    }
    renode_stop(renode);
    snprintf(renode->folder, sizeof renode->folder, "%s/discade-XXXXXX",
             temporary != NULL ? temporary : "/tmp");
    if (mkdtemp(renode->folder) == NULL || !write_models(renode) ||
        !terminal_open(&renode->terminal, &renode->terminal_slave) ||
        !spawn(renode, launch_name_compiled(compiled, renode->folder, emulator_models))) {
        return RENODE_FAIL(renode, "cannot start the emulator: %s", strerror(errno));
    }
    /* ServeDiscade never returns, so the monitor reaches `quit` only if something went wrong. */
    dprintf(renode->monitor, "include \"%s/models.cs\"\nemulation ServeDiscade \"%s\"\nquit\n",
            renode->folder, compiled);
    return NULL;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void renode_stop(renode_t *renode)
{
    if (renode->process > 0) {
        kill(-renode->process, SIGKILL);
        kill(renode->process, SIGKILL);
        waitpid(renode->process, NULL, 0);
        close(renode->monitor);
        close(renode->output);
        close(renode->terminal);
        close(renode->terminal_slave);
    }
    if (renode->folder[0] != '\0') {
        nftw(renode->folder, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
    }
    *renode = (renode_t){0};
}
