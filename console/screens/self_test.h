/* self_test.h - the self-test's verdict so far, for the shell. */
#ifndef CONSOLE_SCREENS_SELF_TEST_H
#define CONSOLE_SCREENS_SELF_TEST_H

#include "console/state.h"

/* While self_test_screen is shown. */
int self_test_failures(const console_t *console);

#endif
