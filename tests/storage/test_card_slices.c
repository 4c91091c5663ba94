/* However big and full a card is, a brief call uses it only a few times. */
#include "tests/storage/slot.h"
#include "tests/support/test.h"

/* Reads and writes together. At 2 ms for a write, the longest slice is well under 250 ms. */
enum { SLICE_MAX = 64 };

static const files_t *const files = &slot.files;

static void insert(void)
{
    slot_insert();
    slot.fat.slice_work = slot.true_slice_work;
}

static void assert_long_but_sliced(void)
{
    assert_in_range(slot.longest_slice, 1, SLICE_MAX);
    assert_true(slot.reads + slot.writes > 4 * SLICE_MAX);
    insert();
}

/* Marks so many of FAT32's clusters as used, after the top folder's. */
static void use_clusters(int first, int count)
{
    scratch_run("head -c %d /dev/zero | tr '\\0' '\\377' | "
                "dd of=card seek=%d oflag=seek_bytes bs=64k conv=notrunc status=none",
                4 * count, 32 * CARD_SECTOR_BYTES + 4 * first);
}

TEST(the_search_for_room_is_sliced)
{
    scratch_run("rm -f card && mkfs.vfat -C -F 32 -s 8 -R 32 card 2000000 >/dev/null");
    insert();
    assert_string_equal(scratch_list(files, ""), "");
    const int clusters = (int)slot.fat.volume.cluster_count;

    /* One cluster in the middle, and the rest at the end. */
    use_clusters(3, 200000);
    use_clusters(200004, 280000);
    insert();
    assert_int_equal(scratch_put(files, "A", "new"), FILES_OK);
    assert_long_but_sliced();
    assert_true(scratch_same(files, "A", "new"));

    use_clusters(480010, clusters + 2 - 480010);
    insert();
    assert_int_equal(scratch_put(files, "B", "large"), FILES_CARD_FULL);
    assert_long_but_sliced();
}

TEST(a_long_chain_is_checked_sought_and_freed_in_slices)
{
    uint8_t byte;
    size_t count;
    uint32_t size;

    scratch_run("rm -f card && mkfs.vfat -C -F 32 -s 1 card 100000 >/dev/null && "
                "truncate -s 80M film && mcopy -i card film ::FILM");
    insert();
    while (files_briefly(files)->open(files->context, "FILM", &size) == FILES_BUSY) {
    }
    while (files_briefly(files)->read(files->context, size - 1000000, &byte, 1, &count) ==
           FILES_BUSY) {
        assert_int_equal(count, 0);
    }
    assert_int_equal(count, 1);
    assert_long_but_sliced();
    assert_int_equal(scratch_put(files, "FILM", "small"), FILES_OK);
    assert_long_but_sliced();
    scratch_run("fsck.vfat -n card >/dev/null && mtype -i card ::FILM | cmp - small");
}

TEST(a_folder_at_its_limit_is_searched_in_slices_and_named)
{
    enum { SLOTS = 65536 };

    /* mtools takes minutes over so many names, so a file of entries is turned into a folder. */
    scratch_run(
        "rm -f card && mkfs.vfat -C -F 16 -s 128 card 400000 >/dev/null && "
        "printf '%%08dJPG____________________\\n' $(seq %d) | tr '_\\n' '\\0\\0' >entries && "
        "mcopy -i card entries ::DCIM",
        SLOTS);
    insert();
    assert_true(scratch_same(files, "DCIM", "entries"));
    slot_patch((off_t)slot.fat.volume.root_start * CARD_SECTOR_BYTES + 11, FAT_FOLDER, 1);
    insert();
    assert_true(scratch_same(files, "DCIM/00065536.JPG", "empty"));
    assert_long_but_sliced();
    assert_int_equal(scratch_put(files, "DCIM/A", "small"), FILES_FOLDER_FULL);
    assert_long_but_sliced();
}

TEST(a_big_exfat_card_is_checked_and_searched_in_slices)
{
    scratch_run("rm -f card && truncate -s 24G card && mkfs.exfat -c 4K card >/dev/null");
    insert();
    assert_int_equal(scratch_put(files, "A", "small"), FILES_OK);
    scratch_run("head -c 700000 /dev/zero | tr '\\0' '\\377' | "
                "dd of=card seek=%u conv=notrunc status=none",
                (unsigned)slot.fat.volume.bitmap_start);
    insert();
    assert_int_equal(scratch_put(files, "B", "new"), FILES_OK);
    assert_long_but_sliced();
    assert_true(scratch_same(files, "A", "small") && scratch_same(files, "B", "new"));
}

TEST(a_huge_cluster_is_cleared_in_slices)
{
    scratch_run("rm -f card && truncate -s 1G card && mkfs.exfat -c 4M card >/dev/null && "
                "mkdir -p tree/EMPTY && " FILL_EXFAT " card tree");
    insert();
    assert_int_equal(scratch_put(files, "EMPTY/A", "new"), FILES_OK);
    assert_long_but_sliced();
    assert_string_equal(scratch_list(files, "EMPTY"), "A:9000 ");
    scratch_run("fsck.exfat -n card >/dev/null");
}

TEST(a_call_is_busy_only_when_asked_and_may_be_dropped)
{
    scratch_run(
        "rm -f card && mkfs.vfat -C -F 32 -s 1 card 34000 >/dev/null && mmd -i card ::SUB && "
        "mcopy -i card large ::SUB/L && mcopy -i card old ::OLD");
    /* A call that is dropped after any number of slices leaves the next one unharmed. */
    for (int slices = 0; slices < 12; slices++) {
        uint32_t size = 0;

        slot_insert();
        for (int i = 0;
             i < slices && files_briefly(files)->create(files->context, "SUB/L") == FILES_BUSY;
             i++) {
        }
        assert_int_equal(files->open(files->context, "OLD", &size), FILES_OK);
        assert_int_equal(size, 5000);
        assert_int_equal(files->create(files->context, "OLD"), FILES_OK);
        assert_int_equal(files->write(files->context, (char[5000]){0}, 5000), FILES_OK);
        assert_int_equal(files_briefly(files)->commit(files->context), FILES_BUSY);
        assert_int_equal(files->write(files->context, "late", 4), FILES_NOT_FOUND);
        assert_int_equal(scratch_put(files, "NEW", "new"), FILES_OK);
        assert_true(scratch_same(files, "SUB/L", "large"));
    }
    scratch_run("fsck.vfat -n card >report && test $(wc -l <report) = 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_for_room_is_sliced),
        cmocka_unit_test(a_long_chain_is_checked_sought_and_freed_in_slices),
        cmocka_unit_test(a_folder_at_its_limit_is_searched_in_slices_and_named),
        cmocka_unit_test(a_big_exfat_card_is_checked_and_searched_in_slices),
        cmocka_unit_test(a_huge_cluster_is_cleared_in_slices),
        cmocka_unit_test(a_call_is_busy_only_when_asked_and_may_be_dropped),
    };
    return cmocka_run_group_tests(tests, slot_set_up, scratch_leave);
}
