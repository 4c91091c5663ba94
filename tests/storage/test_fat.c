/* Our FAT, judged by dosfstools and mtools. */
#include <stdio.h>

#include "kit/base/maths.h"
#include "tests/storage/slot.h"
#include "tests/support/test.h"

#define SMALL_FAT16 "-F 16 -s 1 card 2200"
#define SMALL_FAT32 "-F 32 -s 1 card 34000"

static const files_t *const files = &slot.files;

static void format(const char *options)
{
    scratch_run("rm -f card && mkfs.vfat -C -n LABEL %s >/dev/null 2>&1", options);
    slot_insert();
}

static void assert_clean(void)
{
    /* A sound card gets only the version and the summary. */
    scratch_run("fsck.vfat -n card >report && test $(wc -l <report) = 2 || ! cat report");
}

TEST(every_layout_is_read_and_written)
{
    static const char *const layouts[] = {
        SMALL_FAT16,
        SMALL_FAT32,
        "-F 16 -s 64 card 200000",
        "-F 16 -f 1 -s 128 card 400000",
        "-F 32 -s 8 card 300000",
        "-F 32 -s 64 card 31000000",
        "-F 16 -S 4096 -s 2 card 65536",
    };
    static const char *const contents[] = {"large", "empty", "sector", "small"};

    for (int i = 0; i < COUNT_OF(layouts); i++) {
        format(layouts[i]);
        scratch_run("mmd -i card '::My Games' && mcopy -i card large '::My Games/Tal, 1960.pgn'");
        assert_true(scratch_same(files, "my games/TAL, 1960.PGN", "large"));
        for (int j = 0; j < COUNT_OF(contents); j++) {
            assert_int_equal(scratch_put(files, "game.txt", contents[j]), FILES_OK);
            assert_int_equal(scratch_put(files, "My Games/A.PGN", contents[j]), FILES_OK);
            assert_true(scratch_same(files, "/GAME.TXT", contents[j]));
            scratch_run("mtype -i card ::GAME.TXT | cmp - %s", contents[j]);
            scratch_run("mtype -i card '::My Games/A.PGN' | cmp - %s", contents[j]);
        }
        assert_string_equal(scratch_list(files, ""), "My Games/ GAME.TXT:700 ");
        assert_clean();
    }
}

TEST(clusters_beyond_4_gb_are_reached)
{
    format("-F 32 -s 64 card 8000000");
    slot_patch(CARD_SECTOR_BYTES + 492, 200000, 4); /* where to look for free clusters */
    scratch_run("mcopy -i card old ::FAR.PGN");
    assert_true(scratch_same(files, "FAR.PGN", "old"));
    assert_int_equal(scratch_put(files, "FAR.PGN", "large"), FILES_OK);
    assert_true(scratch_same(files, "FAR.PGN", "large"));
    assert_true(slot.fat.reading.chain.first > 200000);
    scratch_run("mtype -i card ::FAR.PGN | cmp - large");
    assert_clean();
}

TEST(names_read_as_they_were_typed)
{
    static const char *const names[] = {
        "lower.pgn", "Mixed.Pgn", "thirteen.char", "Ünï çödé ♞ партия.pgn", "müller.pgn", "NOEXT"};
    char wanted[512];
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, wanted, sizeof wanted);

    format(SMALL_FAT32);
    for (int i = 0; i < COUNT_OF(names); i++) {
        scratch_run("mcopy -i card small '::%s'", names[i]);
        text_print(&sink, "%s:700 ", names[i]);
    }
    scratch_run("mcopy -i card small ::._lower.pgn && mcopy -i card small '::a deleted name' && "
                "mdel -i card '::a deleted name'");
    assert_string_equal(scratch_list(files, ""), wanted);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(scratch_same(files, names[i], "small"));
    }
    assert_int_equal(scratch_put(files, "MIXED.PGN", "new"), FILES_OK);
    scratch_run("mdir -b -i card | grep -q Mixed.Pgn && mtype -i card ::Mixed.Pgn | cmp - new");
    assert_clean();
}

TEST(a_name_too_long_for_utf8_goes_by_its_short_name)
{
    format(SMALL_FAT16);
    scratch_run("mcopy -i card small ::long$(printf '♞%%.0s' $(seq 84)).pgn");
    assert_string_equal(scratch_list(files, ""), "LONG__~1.PGN:700 ");
    assert_true(scratch_same(files, "LONG__~1.PGN", "small"));
}

TEST(wrong_paths_are_named)
{
    static const char *const bad[] = {"",  "NINECHARS.PGN", "A.LONG",   "A B.PGN", ".PGN", "A.",
                                      "É", "A.B.C",         "../A.PGN", "FOLDER"};
    uint32_t size;

    format(SMALL_FAT16);
    scratch_run(
        "mmd -i card ::FOLDER && mcopy -i card old ::LOCKED && mattrib -i card +r ::LOCKED");
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(scratch_put(files, bad[i], "new"), FILES_BAD_NAME);
    }
    assert_int_equal(scratch_put(files, "LOCKED", "new"), FILES_READ_ONLY);
    assert_int_equal(scratch_put(files, "NOWHERE/A.PGN", "new"), FILES_NOT_FOUND);
    assert_int_equal(scratch_put(files, "LOCKED/A.PGN", "new"), FILES_NOT_FOUND);
    assert_int_equal(files->open(files->context, "FOLDER", &size), FILES_NOT_FOUND);
    assert_int_equal(files->open_folder(files->context, "LOCKED"), FILES_NOT_FOUND);
    assert_clean();
}

TEST(fragmented_files_are_read_and_written)
{
    uint8_t byte;
    size_t count;

    format(SMALL_FAT16);
    scratch_run(
        "mkdir -p many && for i in $(seq 10 49); do cp small many/$i; done && "
        "mcopy -i card many/* :: && mdel -i card '::?1' '::?5' && mcopy -i card large ::L && "
        "mdel -i card '::?3' '::?7' && mshowfat -i card ::L | grep -q '> <'");
    assert_true(scratch_same(files, "L", "large"));
    assert_int_equal(files->read(files->context, 1, &byte, 1, &count), FILES_OK);
    scratch_run("test $(od -An -j1 -N1 -tu1 large) = %d", byte);
    assert_int_equal(scratch_put(files, "N", "large"), FILES_OK);
    scratch_run("mshowfat -i card ::N | grep -q '> <' && mtype -i card ::N | cmp - large");
    assert_clean();
}

TEST(a_full_card_keeps_the_old_file)
{
    format(SMALL_FAT16);
    scratch_run("truncate -s 2000000 filler && mcopy -i card filler old ::");
    assert_int_equal(scratch_put(files, "OLD", "large"), FILES_CARD_FULL);
    assert_true(scratch_same(files, "OLD", "old"));
    assert_clean();
    assert_int_equal(files->create(files->context, "DROPPED"), FILES_OK);
    assert_int_equal(files->write(files->context, (char[520]){0}, 520), FILES_OK);
    assert_int_equal(scratch_put(files, "OLD", "new"), FILES_OK);
    assert_clean();
}

TEST(folders_grow_but_the_top_of_fat16_fills)
{
    char path[FILES_NAME_BYTES];

    format("-a -r 16 " SMALL_FAT16);
    scratch_run("mmd -i card ::SUB");
    for (int i = 0; i < 40; i++) {
        text_format(path, sizeof path, "SUB/%d.PGN", i);
        assert_int_equal(scratch_put(files, path, "small"), FILES_OK);
        assert_int_equal(scratch_put(files, files_last_name(path), "small"),
                         i < 14 ? FILES_OK : FILES_TOP_FOLDER_FULL);
    }
    scratch_run("test $(mdir -b -i card ::SUB | wc -l) = 40");
    assert_clean();
}

static void assert_refused(files_status_t cause)
{
    slot_assert_no_save("A.PGN", cause);
    assert_int_equal(files->open_folder(files->context, ""), cause);
}

TEST(other_cards_are_named_and_left_alone)
{
    scratch_run("rm -f card && touch card");
    assert_refused(FILES_NO_FILE_SYSTEM);
    scratch_run("cp large card");
    assert_refused(FILES_NO_FILE_SYSTEM);
    format("-F 12 card 1440");
    assert_refused(FILES_NO_FILE_SYSTEM);
    format(SMALL_FAT16);
    scratch_run("truncate -s 1M card");
    assert_refused(FILES_DAMAGED);
    slot.steps_left = 0;
    assert_int_equal(files->open_folder(files->context, ""), FILES_NO_CARD);
}

TEST(a_broken_chain_is_found_at_once)
{
    enum { FOLDER_CLUSTER = 2, FILE_CLUSTER = 3, FREE = 0, END = 0xFFFF, BAD = 0xFFF7 };
    static const uint32_t links[] = {FILE_CLUSTER + 1, FILE_CLUSTER + 4, FREE, END, BAD, 1};
    uint32_t size;

    format(SMALL_FAT16);
    scratch_run("mmd -i card ::SUB && mcopy -i card large ::L");
    assert_true(scratch_same(files, "L", "large"));
    const off_t table = (off_t)slot.fat.volume.table_start * CARD_SECTOR_BYTES;
    for (int i = 0; i < COUNT_OF(links); i++) {
        slot_patch(table + 2 * (FILE_CLUSTER + 4), links[i], 2);
        slot.reads = 0;
        assert_int_equal(files->open(files->context, "L", &size), FILES_DAMAGED);
        assert_in_range(slot.reads, 1, 5);
        if (links[i] != END) {
            assert_int_equal(scratch_put(files, "L", "new"), FILES_DAMAGED);
        }
    }
    slot_patch(table + 2 * FOLDER_CLUSTER, FOLDER_CLUSTER, 2);
    slot_patch(table + 2 * (FILE_CLUSTER + 4), FILE_CLUSTER + 5, 2);
    slot_assert_no_save("SUB/A.PGN", FILES_DAMAGED);
}

/* The byte at which a slot of FAT16's top folder lies. */
static off_t top_slot(int index)
{
    return (off_t)slot.fat.volume.root_start * CARD_SECTOR_BYTES + index * FAT_ENTRY_BYTES;
}

TEST(clusters_that_another_file_uses_are_neither_taken_nor_freed)
{
    /* SUB has cluster 2, and the files have ten each. */
    enum { GAME = 3, PHOTO = 13, SUB_SLOT = 1, GAME_SLOT = 2, CLUSTER_AT = 26 };

    format(SMALL_FAT16);
    scratch_run("mmd -i card ::SUB && mcopy -i card old ::GAME && mcopy -i card old ::SUB/PHOTO && "
                "cp card before");
    assert_true(scratch_same(files, "SUB/PHOTO", "old"));
    const off_t table = (off_t)slot.fat.volume.table_start * CARD_SECTOR_BYTES;
    const off_t sub = (off_t)slot.fat.volume.data_start * CARD_SECTOR_BYTES;
    const struct {
        off_t at;
        uint32_t value;
        const char *path;
    } faults[] = {
        {table + 2 * (PHOTO + 9), 0, "NEW"},                /* its last cluster is called free */
        {table + 2 * (GAME + 4), PHOTO + 5, "GAME"},        /* the chains meet */
        {top_slot(GAME_SLOT) + CLUSTER_AT, PHOTO, "GAME"},  /* two entries have one chain */
        {top_slot(SUB_SLOT) + CLUSTER_AT, 1000, "NEW"},     /* a folder in free space */
        {sub + 2 * FAT_ENTRY_BYTES + CLUSTER_AT, 1, "NEW"}, /* no cluster at all */
        {top_slot(GAME_SLOT) + CLUSTER_AT, 2, "SUB/NEW"},   /* a file and the folder have one */
        {table, 0, "NEW"},                                  /* not a table */
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        scratch_run("cp before card");
        slot_patch(faults[i].at, faults[i].value, 2);
        scratch_run("! fsck.vfat -n card >/dev/null 2>&1");
        slot_assert_no_save(faults[i].path, FILES_DAMAGED);
    }
    scratch_run("cp before card");
    slot_patch(sub + 2 * FAT_ENTRY_BYTES + 11, FAT_FOLDER, 1);
    slot_patch(sub + 2 * FAT_ENTRY_BYTES + CLUSTER_AT, 2, 2); /* a folder inside itself */
    slot_assert_no_save("NEW", FILES_DAMAGED);
}

TEST(only_a_listed_file_is_replaced)
{
    files_entry_t entry;

    format(SMALL_FAT16);
    scratch_run("mcopy -i card old ::SYSTEM && mattrib -i card +s +h ::SYSTEM && "
                "mcopy -i card old '::My own games.pgn' && mmd -i card ::HIDDEN && "
                "mattrib -i card +s ::HIDDEN");
    assert_string_equal(scratch_list(files, ""), "SYSTEM:5000 My own games.pgn:5000 ");
    assert_int_equal(files->open_folder(files->context, ""), FILES_OK);
    assert_int_equal(files->next_entry(files->context, &entry), FILES_OK);
    assert_true(entry.is_system);
    assert_true(scratch_same(files, "MYOWNG~1.PGN", "old"));
    slot_assert_no_save("MYOWNG~1.PGN", FILES_BAD_NAME);
    slot_assert_no_save("HIDDEN", FILES_BAD_NAME);
}

TEST(what_lies_behind_a_folders_end_stays_dead)
{
    format(SMALL_FAT16);
    scratch_run("mcopy -i card empty ::FIRST && mcopy -i card empty ::GHOST");
    assert_string_equal(scratch_list(files, ""), "FIRST:0 GHOST:0 ");
    slot_patch(top_slot(1), 0, 1);
    assert_int_equal(scratch_put(files, "NEW", "new"), FILES_OK);
    assert_string_equal(scratch_list(files, ""), "NEW:9000 ");
    assert_clean();
}

TEST(only_the_table_in_use_is_written)
{
    enum { EXT_FLAGS_AT = 40, SECOND_TABLE_ALONE = 0x81 };

    format(SMALL_FAT32);
    scratch_run("mcopy -i card old ::OLD");
    assert_true(scratch_same(files, "OLD", "old"));
    const unsigned first = slot.fat.volume.table_start, sectors = slot.fat.volume.table_sectors;
    scratch_run("dd if=/dev/zero of=card seek=%u count=%u conv=notrunc status=none", first,
                sectors);
    slot_patch(EXT_FLAGS_AT, SECOND_TABLE_ALONE, 2);
    assert_int_equal(scratch_put(files, "NEW", "new"), FILES_OK);
    scratch_run("cmp -n %u -i %u:0 card /dev/zero", sectors * 512, first * 512);
    scratch_run("dd if=card of=card skip=%u seek=%u count=%u conv=notrunc status=none",
                first + sectors, first, sectors);
    slot_patch(EXT_FLAGS_AT, 0, 2);
    scratch_run("mtype -i card ::OLD | cmp - old && mtype -i card ::NEW | cmp - new");
    assert_clean();
}

/* Returns false once the save gets through before the cut. */
static bool cut_a_save(const char *path, bool replaces, int steps, bool counts_reads)
{
    bool is_new;
    const bool was_cut =
        slot_cut_a_save(path, replaces ? "old" : NULL, steps, counts_reads, &is_new);

    if (is_new || replaces) {
        scratch_run("mtype -i card ::%s | cmp - %s", path, is_new ? "new" : "old");
    }
    assert_int_equal(scratch_put(files, path, "sector"), FILES_OK);
    scratch_run("for f in %s FILLER 'SUB/1?'; do mtype -i card \"::$f\"; done | cmp - after", path);
    return was_cut;
}

TEST(a_cut_at_any_sector_leaves_the_old_or_the_new_file)
{
    static const char *const layouts[] = {SMALL_FAT16, SMALL_FAT32};

    /* The save crosses a sector of the table, and SUB has to grow to take another name. */
    scratch_make("FILLER", 210 * CARD_SECTOR_BYTES);
    scratch_run("mkdir SUB && for i in $(seq 10 23); do cp small SUB/$i; done && "
                "cat sector FILLER SUB/1? >after");
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        int cuts = 0;
        format(layouts[i]);
        scratch_run("mcopy -s -i card FILLER old :: && mmd -i card ::SUB && mcopy -i card SUB/* "
                    "::SUB && cp card before");
        for (int steps = 0; cut_a_save("OLD", true, steps, false); steps++) {
            cuts++;
        }
        for (int steps = 0; cut_a_save("SUB/NEW.PGN", false, steps, true); steps++) {
            cuts++;
        }
        printf("%s: %d cuts\n", layouts[i], cuts);
        assert_true(cuts > 2 * 9000 / CARD_SECTOR_BYTES);
        assert_clean();
    }
}

TEST(nothing_stays_open_across_a_change_of_card)
{
    uint8_t byte = 0;
    size_t count;

    format(SMALL_FAT16);
    assert_int_equal(scratch_put(files, "A", "old"), FILES_OK);
    assert_true(scratch_same(files, "A", "old"));
    assert_int_equal(scratch_put(files, "A", "new"), FILES_OK);
    assert_int_equal(files->read(files->context, 0, &byte, 1, &count), FILES_NOT_FOUND);
    assert_int_equal(files->create(files->context, "B"), FILES_OK);
    files->changed(files->context);
    assert_string_equal(scratch_list(files, ""), "A:9000 ");
    assert_int_equal(files->write(files->context, &byte, 1), FILES_NO_CARD);
    assert_int_equal(files->commit(files->context), FILES_NO_CARD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_is_read_and_written),
        cmocka_unit_test(clusters_beyond_4_gb_are_reached),
        cmocka_unit_test(names_read_as_they_were_typed),
        cmocka_unit_test(a_name_too_long_for_utf8_goes_by_its_short_name),
        cmocka_unit_test(wrong_paths_are_named),
        cmocka_unit_test(fragmented_files_are_read_and_written),
        cmocka_unit_test(a_full_card_keeps_the_old_file),
        cmocka_unit_test(folders_grow_but_the_top_of_fat16_fills),
        cmocka_unit_test(other_cards_are_named_and_left_alone),
        cmocka_unit_test(a_broken_chain_is_found_at_once),
        cmocka_unit_test(clusters_that_another_file_uses_are_neither_taken_nor_freed),
        cmocka_unit_test(only_a_listed_file_is_replaced),
        cmocka_unit_test(what_lies_behind_a_folders_end_stays_dead),
        cmocka_unit_test(only_the_table_in_use_is_written),
        cmocka_unit_test(a_cut_at_any_sector_leaves_the_old_or_the_new_file),
        cmocka_unit_test(nothing_stays_open_across_a_change_of_card),
    };
    return cmocka_run_group_tests(tests, slot_set_up, scratch_leave);
}
