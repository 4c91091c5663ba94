/* self_test.h - a check that a board can make of one of its own parts. */
#ifndef DEVICES_SELF_TEST_H
#define DEVICES_SELF_TEST_H

#include <stdint.h>

typedef enum {
    SELF_TEST_PASSED,
    SELF_TEST_FAILED,
    SELF_TEST_ABSENT,
    SELF_TEST_SKIPPED
} self_test_verdict_t;

typedef struct {
    self_test_verdict_t verdict;
    const char *detail; /* a few words: the unit of `value`, or what went wrong */
    uint32_t value;     /* shown before them, unless it is zero */
    uint32_t cycles;    /* that the check took */
} self_test_result_t;

typedef struct {
    const char *part; /* "Clock", "RAM", ... */
    void *context;
    self_test_result_t (*perform)(void *context);
} self_test_t;

#endif
