/* Our FAT, judged by dosfstools and mtools. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "kit/base/maths.h"
#include "kit/storage/fat/fat.h"
#include "tests/storage/scratch.h"
#include "tests/support/test.h"

#define SMALL_FAT16 "-F 16 -s 1 card 2200"
#define SMALL_FAT32 "-F 32 -s 1 card 34000"

enum { NEVER = -1, PARTITION_START = 2048 };

static struct {
    int descriptor;
    int steps_left; /* until the card is pulled */
    bool counts_reads;
    int reads;
} slot = {.descriptor = -1};

static fat_t fat;
static files_t files;

static card_status_t start(void *context, uint32_t *sector_count)
{
    (void)context;
    *sector_count = (uint32_t)(lseek(slot.descriptor, 0, SEEK_END) / CARD_SECTOR_BYTES);
    return slot.steps_left == 0 ? CARD_ABSENT : CARD_OK;
}

static card_status_t read_sectors(void *context, uint32_t sector, void *out, uint32_t count)
{
    const size_t size = (size_t)count * CARD_SECTOR_BYTES;

    (void)context;
    if (slot.steps_left == 0) {
        return CARD_FAILED;
    }
    slot.steps_left -= slot.counts_reads;
    slot.reads++;
    assert_int_equal(pread(slot.descriptor, out, size, (off_t)sector * CARD_SECTOR_BYTES), size);
    return CARD_OK;
}

static card_status_t write_sectors(void *context, uint32_t sector, const void *data, uint32_t count)
{
    const size_t size = (size_t)count * CARD_SECTOR_BYTES;

    (void)context;
    if (slot.steps_left == 0) {
        return CARD_FAILED;
    }
    slot.steps_left--;
    assert_int_equal(pwrite(slot.descriptor, data, size, (off_t)sector * CARD_SECTOR_BYTES), size);
    return CARD_OK;
}

static void insert(void)
{
    static const card_t card = {NULL, start, read_sectors, write_sectors};

    close(slot.descriptor);
    slot.descriptor = open("card", O_RDWR);
    slot.steps_left = NEVER;
    slot.counts_reads = false;
    slot.reads = 0;
    files = fat_files(&fat, &card);
}

static void format(const char *options)
{
    scratch_run("rm -f card && mkfs.vfat -C -n LABEL %s >/dev/null 2>&1", options);
    insert();
}

static void patch(off_t offset, uint32_t value, size_t width)
{
    assert_int_equal(pwrite(slot.descriptor, &value, width, offset), width);
    files.changed(files.context);
}

static void assert_clean(void)
{
    /* A sound card gets only the version and the summary. */
    scratch_run("fsck.vfat -n card >report && test $(wc -l <report) = 2 || ! cat report");
}

static int set_up(void **state)
{
    const int status = scratch_enter(state);

    scratch_make("empty", 0);
    scratch_make("small", 700);
    scratch_make("sector", 1024);
    scratch_make("old", 5000);
    scratch_make("new", 9000);
    scratch_make("large", 300000);
    return status;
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
        assert_true(scratch_same(&files, "my games/TAL, 1960.PGN", "large"));
        for (int j = 0; j < COUNT_OF(contents); j++) {
            assert_int_equal(scratch_put(&files, "game.txt", contents[j]), FILES_OK);
            assert_int_equal(scratch_put(&files, "My Games/A.PGN", contents[j]), FILES_OK);
            assert_true(scratch_same(&files, "/GAME.TXT", contents[j]));
            scratch_run("mtype -i card ::GAME.TXT | cmp - %s", contents[j]);
            scratch_run("mtype -i card '::My Games/A.PGN' | cmp - %s", contents[j]);
        }
        assert_string_equal(scratch_list(&files, ""), "My Games/ GAME.TXT:700 ");
        assert_clean();
    }
}

TEST(clusters_beyond_4_gb_are_reached)
{
    format("-F 32 -s 64 card 8000000");
    patch(CARD_SECTOR_BYTES + 492, 200000, 4); /* where to look for free clusters */
    scratch_run("mcopy -i card old ::FAR.PGN");
    assert_true(scratch_same(&files, "FAR.PGN", "old"));
    assert_int_equal(scratch_put(&files, "FAR.PGN", "large"), FILES_OK);
    assert_true(scratch_same(&files, "FAR.PGN", "large"));
    assert_true(fat.reading.first_cluster > 200000);
    scratch_run("mtype -i card ::FAR.PGN | cmp - large");
    assert_clean();
}

TEST(partition_tables_are_followed)
{
    enum { SECOND_MBR_ENTRY = 462, GPT_ENTRIES = 2 * CARD_SECTOR_BYTES, GPT_ENTRY = 128 };

    format(SMALL_FAT32);
    scratch_run("mcopy -i card old ::OLD.PGN && mv card volume && "
                "dd if=volume of=card bs=1M seek=1 conv=sparse status=none");
    insert();
    patch(510, 0xAA55, 2);
    patch(SECOND_MBR_ENTRY + 4, 0x0C, 1);
    patch(SECOND_MBR_ENTRY + 8, PARTITION_START, 4);
    assert_int_equal(scratch_put(&files, "NEW.PGN", "new"), FILES_OK);
    scratch_run("mtype -i card@@1M ::NEW.PGN | cmp - new");

    patch(SECOND_MBR_ENTRY + 4, 0xEE, 1);
    assert_false(scratch_same(&files, "OLD.PGN", "old"));
    scratch_run("printf 'EFI PART' | dd of=card seek=1 conv=notrunc status=none");
    patch(CARD_SECTOR_BYTES + 72, GPT_ENTRIES / CARD_SECTOR_BYTES, 4);
    patch(GPT_ENTRIES + GPT_ENTRY, 0xEBD0A0A2, 4);
    patch(GPT_ENTRIES + GPT_ENTRY + 32, PARTITION_START, 4);
    assert_true(scratch_same(&files, "OLD.PGN", "old"));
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
    assert_string_equal(scratch_list(&files, ""), wanted);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(scratch_same(&files, names[i], "small"));
    }
    assert_int_equal(scratch_put(&files, "MIXED.PGN", "new"), FILES_OK);
    scratch_run("mdir -b -i card | grep -q Mixed.Pgn && mtype -i card ::Mixed.Pgn | cmp - new");
    assert_clean();
}

TEST(a_name_too_long_for_utf8_goes_by_its_short_name)
{
    format(SMALL_FAT16);
    scratch_run("mcopy -i card small ::long$(printf '♞%%.0s' $(seq 84)).pgn");
    assert_string_equal(scratch_list(&files, ""), "LONG__~1.PGN:700 ");
    assert_true(scratch_same(&files, "LONG__~1.PGN", "small"));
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
        assert_int_equal(scratch_put(&files, bad[i], "new"), FILES_BAD_NAME);
    }
    assert_int_equal(scratch_put(&files, "LOCKED", "new"), FILES_READ_ONLY);
    assert_int_equal(scratch_put(&files, "NOWHERE/A.PGN", "new"), FILES_NOT_FOUND);
    assert_int_equal(scratch_put(&files, "LOCKED/A.PGN", "new"), FILES_NOT_FOUND);
    assert_int_equal(files.open(files.context, "FOLDER", &size), FILES_NOT_FOUND);
    assert_int_equal(files.open_folder(files.context, "LOCKED"), FILES_NOT_FOUND);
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
    assert_true(scratch_same(&files, "L", "large"));
    assert_int_equal(files.read(files.context, 1, &byte, 1, &count), FILES_OK);
    scratch_run("test $(od -An -j1 -N1 -tu1 large) = %d", byte);
    assert_int_equal(scratch_put(&files, "N", "large"), FILES_OK);
    scratch_run("mshowfat -i card ::N | grep -q '> <' && mtype -i card ::N | cmp - large");
    assert_clean();
}

TEST(a_full_card_keeps_the_old_file)
{
    format(SMALL_FAT16);
    scratch_run("truncate -s 2000000 filler && mcopy -i card filler old ::");
    assert_int_equal(scratch_put(&files, "OLD", "large"), FILES_CARD_FULL);
    assert_true(scratch_same(&files, "OLD", "old"));
    assert_clean();
    assert_int_equal(files.create(files.context, "DROPPED"), FILES_OK);
    assert_int_equal(files.write(files.context, fat.long_name.units, 520), FILES_OK);
    assert_int_equal(scratch_put(&files, "OLD", "new"), FILES_OK);
    assert_clean();
}

TEST(folders_grow_but_the_top_of_fat16_fills)
{
    char path[FILES_NAME_BYTES];

    format("-a -r 16 " SMALL_FAT16);
    scratch_run("mmd -i card ::SUB");
    for (int i = 0; i < 40; i++) {
        text_format(path, sizeof path, "SUB/%d.PGN", i);
        assert_int_equal(scratch_put(&files, path, "small"), FILES_OK);
        assert_int_equal(scratch_put(&files, files_last_name(path), "small"),
                         i < 14 ? FILES_OK : FILES_CARD_FULL);
    }
    scratch_run("test $(mdir -b -i card ::SUB | wc -l) = 40");
    assert_clean();
}

static void assert_refused(files_status_t cause)
{
    scratch_run("cp card before");
    insert();
    assert_int_equal(files.open_folder(files.context, ""), cause);
    assert_int_equal(scratch_put(&files, "A.PGN", "new"), cause);
    scratch_run("cmp card before");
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
    scratch_run("rm card && printf '\\353\\166\\220EXFAT   ' >card && truncate -s 1M card");
    assert_refused(FILES_EXFAT);
    slot.steps_left = 0;
    assert_int_equal(files.open_folder(files.context, ""), FILES_NO_CARD);
}

TEST(a_broken_chain_is_found_at_once)
{
    enum { FOLDER_CLUSTER = 2, FILE_CLUSTER = 3, FREE = 0, END = 0xFFFF, BAD = 0xFFF7 };
    static const uint32_t links[] = {FILE_CLUSTER + 1, FILE_CLUSTER + 4, FREE, END, BAD, 1};
    uint32_t size;

    format(SMALL_FAT16);
    scratch_run("mmd -i card ::SUB && mcopy -i card large ::L");
    assert_true(scratch_same(&files, "L", "large"));
    const off_t table = (off_t)fat.volume.table_start * CARD_SECTOR_BYTES;
    for (int i = 0; i < COUNT_OF(links); i++) {
        patch(table + 2 * (FILE_CLUSTER + 4), links[i], 2);
        slot.reads = 0;
        assert_int_equal(files.open(files.context, "L", &size), FILES_DAMAGED);
        assert_in_range(slot.reads, 1, 5);
        if (links[i] != END) {
            assert_int_equal(scratch_put(&files, "L", "new"), FILES_DAMAGED);
        }
    }
    patch(table + 2 * FOLDER_CLUSTER, FOLDER_CLUSTER, 2);
    assert_int_equal(files.open_folder(files.context, "SUB"), FILES_DAMAGED);
}

/* Returns false once the save gets through before the cut. */
static bool cut_a_save(const char *path, bool replaces, int steps, bool counts_reads)
{
    scratch_run("cp --sparse=always before card");
    insert();
    slot.steps_left = steps;
    slot.counts_reads = counts_reads;
    const files_status_t status = scratch_put(&files, path, "new");
    assert_true(status == FILES_OK || status == FILES_CARD_FAILED || status == FILES_NO_CARD);

    slot.steps_left = NEVER;
    const bool is_new = scratch_same(&files, path, "new");
    uint32_t size;
    assert_true(is_new || status != FILES_OK);
    assert_true(is_new || (replaces ? scratch_same(&files, path, "old")
                                    : files.open(files.context, path, &size) == FILES_NOT_FOUND));
    if (is_new || replaces) {
        scratch_run("mtype -i card ::%s | cmp - %s", path, is_new ? "new" : "old");
    }
    assert_int_equal(scratch_put(&files, path, "sector"), FILES_OK);
    scratch_run("for f in %s FILLER 'SUB/1?'; do mtype -i card \"::$f\"; done | cmp - after", path);
    return status != FILES_OK;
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
    assert_int_equal(scratch_put(&files, "A", "old"), FILES_OK);
    assert_true(scratch_same(&files, "A", "old"));
    assert_int_equal(scratch_put(&files, "A", "new"), FILES_OK);
    assert_int_equal(files.read(files.context, 0, &byte, 1, &count), FILES_NOT_FOUND);
    assert_int_equal(files.create(files.context, "B"), FILES_OK);
    files.changed(files.context);
    assert_string_equal(scratch_list(&files, ""), "A:9000 ");
    assert_int_equal(files.write(files.context, &byte, 1), FILES_NO_CARD);
    assert_int_equal(files.commit(files.context), FILES_NO_CARD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_is_read_and_written),
        cmocka_unit_test(clusters_beyond_4_gb_are_reached),
        cmocka_unit_test(partition_tables_are_followed),
        cmocka_unit_test(names_read_as_they_were_typed),
        cmocka_unit_test(a_name_too_long_for_utf8_goes_by_its_short_name),
        cmocka_unit_test(wrong_paths_are_named),
        cmocka_unit_test(fragmented_files_are_read_and_written),
        cmocka_unit_test(a_full_card_keeps_the_old_file),
        cmocka_unit_test(folders_grow_but_the_top_of_fat16_fills),
        cmocka_unit_test(other_cards_are_named_and_left_alone),
        cmocka_unit_test(a_broken_chain_is_found_at_once),
        cmocka_unit_test(a_cut_at_any_sector_leaves_the_old_or_the_new_file),
        cmocka_unit_test(nothing_stays_open_across_a_change_of_card),
    };
    return cmocka_run_group_tests(tests, set_up, scratch_leave);
}
