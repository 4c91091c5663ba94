/* The memory test. A broken address wire is made by mapping one page twice. */
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "drivers/common/memory_test.h"
#include "tests/support/test.h"

static uint32_t stuck_high, stuck_low;

/* Until this, the words stand for the cache, which has no fault. */
static void evict(const void *start, size_t size)
{
    uint32_t *last = (uint32_t *)start + size / sizeof *last - 1;
    *last = (*last | stuck_high) & ~stuck_low;
}

TEST(a_stuck_bit_is_found_behind_a_cache)
{
    uint32_t words[MEMORY_TEST_BLOCK_WORDS] = {0};
    for (uint32_t bit = 1; bit != 0; bit <<= 1) {
        stuck_high = bit;
        assert_false(memory_test_block(words, evict));
        stuck_high = 0;
        stuck_low = bit;
        assert_false(memory_test_block(words, evict));
        stuck_low = 0;
    }
}

TEST(good_memory_passes_and_a_block_keeps_its_contents)
{
    static uint32_t words[1024];
    assert_true(memory_test_wires(words, 1024));
    for (uint32_t i = 0; i < MEMORY_TEST_BLOCK_WORDS; i++) {
        words[i] = 7 * i;
    }
    assert_true(memory_test_block(words, evict));
    for (uint32_t i = 0; i < MEMORY_TEST_BLOCK_WORDS; i++) {
        assert_int_equal(words[i], 7 * i);
    }
}

TEST(a_stuck_address_wire_is_found)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    FILE *file = tmpfile();
    assert_int_equal(ftruncate(fileno(file), (off_t)(2 * page)), 0);
    char *memory = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    assert_true(memory_test_wires((uint32_t *)memory, 2 * page / sizeof(uint32_t)));

    assert_ptr_equal(
        mmap(memory + page, page, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, fileno(file), 0),
        memory + page);
    assert_false(memory_test_wires((uint32_t *)memory, 2 * page / sizeof(uint32_t)));
    munmap(memory, 2 * page);
    fclose(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stuck_bit_is_found_behind_a_cache),
        cmocka_unit_test(good_memory_passes_and_a_block_keeps_its_contents),
        cmocka_unit_test(a_stuck_address_wire_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
