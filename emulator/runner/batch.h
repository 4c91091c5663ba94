/* batch.h - many runs in one Renode, which saves its start each time. */
#ifndef EMULATOR_RUNNER_BATCH_H
#define EMULATOR_RUNNER_BATCH_H

#include "emulator/runner/renode.h"

typedef int batch_run_t(const renode_t *renode, int argc, char **argv);

/* Each line of standard input names a folder, whose file `arguments` holds a run's arguments, one a
 * line. The run takes place in that folder, with the files `input`, `output` and `errors` as its
 * standard streams. Its exit status is then printed on a line. Returns the program's exit status.
 */
int batch_serve(batch_run_t *run);

#endif
