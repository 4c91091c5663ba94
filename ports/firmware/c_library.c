/* What C++ asks of the C library, whose own versions need a heap or an operating system. They are
 * weak, so that a game may bring its own. */
#include <stdlib.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

/* In place of an exception: a fault, which the board reports. */
__attribute__((weak)) void abort(void)
{
    __builtin_trap();
}

/* Every virtual destructor names this, but nothing is ever allocated. */
__attribute__((weak)) void free(void *memory)
{
    (void)memory;
}

/* The program never ends. */
__attribute__((weak)) int atexit(void (*function)(void))
{
    (void)function;
    return 0;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
