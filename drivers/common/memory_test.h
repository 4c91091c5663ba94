/* memory_test.h - finds faults in RAM and in the wires that lead to it. */
#ifndef DRIVERS_COMMON_MEMORY_TEST_H
#define DRIVERS_COMMON_MEMORY_TEST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MEMORY_TEST_BLOCK_WORDS = 32 };

/* Stuck, open or joined data, address and byte-select wires. It overwrites a few dozen of the
 * words, whose number is a power of two. */
bool memory_test_wires(volatile uint32_t *words, size_t count);

/* Takes a block out of any cache, which would otherwise answer in the memory's place. */
typedef void (*memory_evict_t)(const void *start, size_t size);

/* Whether each bit of a block holds a 0 and a 1. The contents are put back. */
bool memory_test_block(volatile uint32_t words[MEMORY_TEST_BLOCK_WORDS], memory_evict_t evict);

#endif
