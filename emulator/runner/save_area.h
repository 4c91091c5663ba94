/* save_area.h - the board's save area before and after a run: the file that --flash names, or a
 * blank. */
#ifndef EMULATOR_RUNNER_SAVE_AREA_H
#define EMULATOR_RUNNER_SAVE_AREA_H

#include "emulator/runner/session.h"

const char *save_area_open(session_t *session);

/* Starts again from a blank area, leaving the file alone. */
void save_area_forget(session_t *session);
const char *save_area_add(session_t *session, const backup_t *backup);

/* If `calibrated`, a board with no touch calibration is given the one that fits its panel. */
const char *save_area_put_on_board(session_t *session, bool calibrated);
const char *save_area_take_from_board(session_t *session);

#endif
