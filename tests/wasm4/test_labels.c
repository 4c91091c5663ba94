/* Which files are versions of one game, and so share a disk. */
#include <string.h>

#include "ports/desktop/cart/import/label.h"
#include "tests/support/test.h"

TEST(a_files_name_gives_the_title)
{
    const char *const paths[] = {"moon-hop.wasm",     "a/b.c/moon_hop-v2.WASM",
                                 "Moon Hop (1).wasm", "moon-hop-1.0.3.wasm",
                                 "moon-hop.wasm.1",   "./moon-hop.cart"};
    label_t label;

    for (int i = 0; i < COUNT_OF(paths); i++) {
        assert_true(label_from_path(&label, paths[i]));
        assert_string_equal(label.title, "Moon Hop");
        assert_string_equal(label.id, "w4_moon_hop");
    }
    assert_false(label_from_path(&label, "build/cart.wasm"));
    assert_false(label_from_path(&label, "Cart (2).wasm"));
    assert_false(label_from_path(&label, "bad\xFF.wasm"));
}

TEST(different_titles_are_different_games)
{
    const char *const titles[] = {"Moon Hop",
                                  "Moon Hop 2",
                                  "Moon Hop!",
                                  "Moon Hop?",
                                  "Змейка",
                                  "Тетрис",
                                  "The very long story of a rabbit, part 1",
                                  "The very long story of a rabbit, part 2"};
    label_t labels[COUNT_OF(titles)];

    for (int i = 0; i < COUNT_OF(titles); i++) {
        assert_null(label_from_title(&labels[i], titles[i]));
        assert_int_equal(strspn(labels[i].id, "abcdefghijklmnopqrstuvwxyz0123456789_"),
                         strlen(labels[i].id));
        for (int other = 0; other < i; other++) {
            assert_string_not_equal(labels[i].id, labels[other].id);
        }
    }
    assert_null(label_from_title(&labels[1], " moon  HOP "));
    assert_string_equal(labels[1].id, labels[0].id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_files_name_gives_the_title),
        cmocka_unit_test(different_titles_are_different_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
