/* guard.h - the rule that input which began before a screen could be read never answers it.
 *
 * For a moment after a screen appears, some presses are "early", and menus pass over them. Which
 * ones depends on how the screen came, so that a player who knows the way is never held up:
 *
 *   it came unasked, as "Game over" does   A, B and touch, until the tapping has stopped
 *   it is a dialog that a press opened     more of that press, until it stops or the stick moves
 *   it is a screen that a press opened     the second click of a double-click
 *
 * Menus, dialogs and screens call all of this themselves. */
#ifndef KIT_INPUT_GUARD_H
#define KIT_INPUT_GUARD_H

#include "kit/input/input.h"

enum {
    GUARD_READING_TICKS = 24,
    GUARD_TAPPING_TICKS = 30, /* presses no further apart than this are steady tapping */
    GUARD_DOUBLE_CLICK_PX = 20,
};

typedef enum { GUARD_SCREEN, GUARD_DIALOG, GUARD_UNASKED } guard_kind_t;

/* The last press chose something, so a screen that appears soon is one that was asked for. */
void guard_expect_screen(input_t *input);

/* A screen or a dialog appears now. Swallows what is held. */
void guard_new_screen(input_t *input, guard_kind_t kind);

/* Guards as for a screen that came unasked, for at least `ticks`. */
void guard_lock(input_t *input, int ticks);

/* Whether a press of A in the next tick would be early, or a touch that began there. */
bool guard_bars_button(const input_t *input);
bool guard_bars_touch(const input_t *input, int x, int y);

/* For the filter: judges this tick's presses, and sets input->is_early. */
void guard_step(input_t *input);

#endif
