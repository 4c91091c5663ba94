/* test.h - cmocka, with the headers that it needs before it. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* The exit status that CTest counts as a skip. */
enum { TEST_SKIPPED = 77 };

/* Defines a test that keeps no cmocka state. */
#define TEST(name) static void name(__attribute__((unused)) void **cmocka_state)

#endif
