/* The C library would print a failed assertion on a standard error that a page does not have. */
#include <assert.h>

#include "ports/web/web.h"

WEB_IMPORT(page, fail) _Noreturn void page_fail(const char *cause);

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the name that assert() calls */
_Noreturn void __assert_fail(const char *condition, const char *file, int line,
                             const char *function)
{
    char cause[256];

    page_fail(
        text_format(cause, sizeof cause, "%s:%d: %s expected %s", file, line, function, condition));
}
