#include "emulator/runner/batch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "emulator/runner/session.h"
#include "host/text_file.h"

enum { ARGUMENTS_MAX = 64 };

static int run_in(const char *folder, const renode_t *renode, batch_run_t *run)
{
    char *argv[ARGUMENTS_MAX + 1] = {"discade-emulate"};
    int argc = 1;
    size_t size;
    char *rest = chdir(folder) == 0 ? text_file_read("arguments", &size) : NULL;

    if (rest == NULL || freopen("input", "r", stdin) == NULL ||
        freopen("output", "w", stdout) == NULL || freopen("errors", "w", stderr) == NULL) {
        perror(folder);
        return EXIT_FAILURE;
    }
    rest[size] = '\0'; /* its buffer is always larger */
    while (rest != NULL && *rest != '\0' && argc < ARGUMENTS_MAX) {
        argv[argc++] = strsep(&rest, "\n");
    }
    const int status = run(renode, argc, argv);
    free(argv[1]);
    return status;
}

int batch_serve(batch_run_t *run)
{
    static renode_t renode;
    char folder[PATH_MAX];
    const char *error = NULL;

    /* Each run is a process, which must not take the next lines with it. */
    setvbuf(stdin, NULL, _IONBF, 0);
    while (!session_interrupted && fgets(folder, sizeof folder, stdin) != NULL &&
           (error = renode_start(&renode)) == NULL) {
        int status = 0;
        const pid_t child = fork();

        if (child == 0) {
            folder[strcspn(folder, "\n")] = '\0';
            exit(run_in(folder, &renode, run));
        }
        const bool ended = child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status);
        printf("%d\n", ended ? WEXITSTATUS(status) : EXIT_FAILURE);
    }
    if (error != NULL) {
        fprintf(stderr, "discade-emulate: %s\n", error);
    }
    renode_stop(&renode);
    return error == NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}
