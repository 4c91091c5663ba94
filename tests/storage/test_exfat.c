/* Our exFAT. mkfs.exfat formats, fsck.exfat checks, and The Sleuth Kit's fcat reads. */
#include <stdio.h>
#include <string.h>

#include "kit/base/maths.h"
#include "tests/storage/slot.h"
#include "tests/support/test.h"

#define TINY_CLUSTERS "-c 512 -b 4096"

enum { FLAGS_AT = 106, DIRTY = 0x02, OWN_SLOTS = 3 }; /* the label, bitmap and up-case table */

static const files_t *const files = &slot.files;

static void assert_sound(void)
{
    scratch_run("fsck.exfat -n card >report 2>&1 && test $(wc -l <report) = 2 || ! cat report");
}

/* `commands` fill a folder, which is then copied to the card. */
static void format(const char *size, const char *options, const char *commands)
{
    scratch_run("rm -rf card tree && mkdir tree && (cd tree && %s) && truncate -s %s card && "
                "mkfs.exfat %s card >/dev/null && " FILL_EXFAT " card tree",
                commands, size, options);
    assert_sound();
    slot_insert();
}

static void assert_holds(const char *path, const char *host_name)
{
    assert_true(scratch_same(files, path, host_name));
    scratch_run("fcat -f exfat '%s' card | cmp - '%s'", path, host_name);
}

/* fsck.exfat does not miss clusters that no file owns, so they are counted here. */
static int used_clusters(void)
{
    const fat_volume_t *volume = &slot.fat.volume;
    int count = 0;

    for (uint32_t at = 0; at < volume->cluster_count / 8; at++) {
        count +=
            __builtin_popcount(slot_peek((off_t)volume->bitmap_start * CARD_SECTOR_BYTES + at, 1));
    }
    return count;
}

static off_t top_slot(int index)
{
    const fat_volume_t *volume = &slot.fat.volume;

    return (off_t)fat_cluster_sector(volume, volume->root_cluster) * CARD_SECTOR_BYTES +
           (OWN_SLOTS + index) * FAT_ENTRY_BYTES;
}

TEST(every_layout_is_read_and_written)
{
    static const char *const layouts[][2] = {
        {"4M", TINY_CLUSTERS}, {"64M", ""}, {"128G", ""}, {"1G", "-c 32M"}};
    static const char *const contents[] = {"large", "empty", "sector", "small"};

    for (int i = 0; i < COUNT_OF(layouts); i++) {
        format(layouts[i][0], layouts[i][1],
               "mkdir 'My Games' && cp ../large 'My Games/Tal, 1960.pgn'");
        assert_true(scratch_same(files, "my games/TAL, 1960.PGN", "large"));
        for (int j = 0; j < COUNT_OF(contents); j++) {
            assert_int_equal(scratch_put(files, "game.txt", contents[j]), FILES_OK);
            assert_int_equal(scratch_put(files, "My Games/A.PGN", contents[j]), FILES_OK);
            assert_true(scratch_same(files, "/GAME.TXT", contents[j]));
            assert_true(scratch_same(files, "My Games/A.PGN", contents[j]));
            assert_sound();
        }
        if (i < 2) { /* fcat takes long over a big card */
            assert_holds("GAME.TXT", "small");
            assert_holds("My Games/A.PGN", "small");
        }
        assert_string_equal(scratch_list(files, ""), "My Games/ GAME.TXT:700 ");
        assert_int_equal(slot_peek(FLAGS_AT, 2), 0);
    }
}

TEST(files_of_other_writers_are_read_and_replaced)
{
    static const char *const names[] = {"chained", "half", "plain", "system"};

    format("4M", TINY_CLUSTERS,
           "for n in chained half locked plain system; do cp ../large $n; done");
    scratch_run("head -c 150000 large >halved && truncate -s 300000 halved");
    assert_true(scratch_same(files, "half", "halved"));
    assert_holds("chained", "large");
    assert_holds("plain", "large");
    slot_assert_no_save("LOCKED", FILES_READ_ONLY);
    assert_int_equal(scratch_put(files, "EMPTY", "empty"), FILES_OK);
    const int used = used_clusters();
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(scratch_put(files, names[i], "new"), FILES_OK);
        assert_holds(names[i], "new");
    }
    assert_int_equal(used_clusters(), used - 4 * (586 - 18));
    assert_holds("locked", "large");
    assert_sound();
}

TEST(a_vendors_entry_is_passed_over_and_kept)
{
    /* fsck.exfat 1.2.0 does not know such entries, so it cannot judge here. */
    format("4M", TINY_CLUSTERS, "true");
    scratch_run("cp old tree/vendor && " FILL_EXFAT " card tree");
    assert_true(scratch_same(files, "VENDOR", "old"));
    assert_int_equal(scratch_put(files, "VENDOR", "new"), FILES_OK);
    assert_true(scratch_same(files, "VENDOR", "new"));
    assert_int_equal(slot_peek(top_slot(3), 4), 0x020100E0);
}

TEST(names_read_as_they_were_typed)
{
    static const char *const names[] = {"Mixed.Pgn", "exactly fifteen", "müller.pgn",
                                        "Ünï çödé ♞ партия \U0001F600.pgn"};
    char commands[1024], wanted[1024];
    text_buffer_t buffers[2];
    const text_sink_t command = text_buffer_open(&buffers[0], commands, sizeof commands);
    const text_sink_t listing = text_buffer_open(&buffers[1], wanted, sizeof wanted);

    for (int i = 0; i < COUNT_OF(names); i++) {
        text_print(&command, "cp ../small '%s' && ", names[i]);
        text_print(&listing, "%s:700 ", names[i]);
    }
    text_print(&command,
               "touch ._Mixed.Pgn && mkdir system .x && cp ../old .x/$(printf %%0255d 7)");
    format("4M", TINY_CLUSTERS, commands);
    assert_string_equal(scratch_list(files, ""), wanted);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(scratch_same(files, names[i], "small"));
    }
    assert_true(scratch_same(files, text_format(wanted, sizeof wanted, ".x/%0255d", 7), "old"));
    assert_int_equal(scratch_put(files, "MIXED.PGN", "new"), FILES_OK);
    scratch_run("fls -f exfat card | grep -q Mixed.Pgn");
    assert_sound();
}

TEST(a_name_too_long_for_utf8_is_shortened)
{
    static fat_long_name_t name;
    char texts[2][FILES_NAME_BYTES];

    for (int i = 0; i < 2; i++) {
        for (name.unit_count = 0; name.unit_count < 255; name.unit_count++) {
            name.units[name.unit_count] = u'♞';
        }
        name.units[100] += i;
        memcpy(&name.units[251], u".pgn", 4 * sizeof name.units[0]);
        fat_sole_name_text(&name, texts[i]);
        assert_memory_equal(texts[i], "♞♞♞", 9);
        assert_string_equal(strrchr(texts[i], '.'), ".pgn");
    }
    assert_string_not_equal(texts[0], texts[1]);
}

TEST(a_name_that_the_cards_table_makes_equal_is_not_used_twice)
{
    enum { FIRST_CLUSTER_AT = 20 };

    format("4M", TINY_CLUSTERS, "true");
    assert_string_equal(scratch_list(files, ""), "");
    const uint32_t table = slot_peek(top_slot(-1) + FIRST_CLUSTER_AT, 4);
    slot_patch((off_t)fat_cluster_sector(&slot.fat.volume, table) * CARD_SECTOR_BYTES + 2 * u'é',
               'E', 2);
    scratch_run("cp old tree/gamé.txt && cp old tree/gamè.pgn && " FILL_EXFAT " card tree");
    slot_assert_no_save("GAME.TXT", FILES_BAD_NAME);
    assert_int_equal(scratch_put(files, "GAME.PGN", "new"), FILES_OK);
    assert_true(scratch_same(files, "gamè.pgn", "old"));
}

TEST(a_file_of_4_gb_is_left_alone_and_what_lies_past_it_is_reached)
{
    uint32_t size;

    format("16G", "", "truncate -s 5G FILM.PGN && cp ../old Z.PGN");
    assert_string_equal(scratch_list(files, ""), "Z.PGN:5000 ");
    assert_true(scratch_same(files, "Z.PGN", "old"));
    assert_int_equal(files->open(files->context, "FILM.PGN", &size), FILES_NOT_FOUND);
    slot_assert_no_save("FILM.PGN", FILES_BAD_NAME);
    assert_int_equal(scratch_put(files, "A.PGN", "large"), FILES_OK);
    assert_true(scratch_same(files, "A.PGN", "large"));
    assert_sound();
}

TEST(folders_of_every_kind_grow)
{
    static const char *const folders[] = {"", "chained/", "empty/", "run/",
                                          "run/a folder with a long name/"};
    char path[FILES_NAME_BYTES];

    format("4M", TINY_CLUSTERS,
           "mkdir -p chained empty 'run/a folder with a long name' && "
           "for i in $(seq 10 21); do cp ../small run/$i && cp ../small chained/$i; done");
    for (int i = 0; i < 20 * COUNT_OF(folders); i++) {
        text_format(path, sizeof path, "%s%d.PGN", folders[i % COUNT_OF(folders)], i);
        assert_int_equal(scratch_put(files, path, "small"), FILES_OK);
    }
    assert_sound();
    scratch_run("grep -q 'directories 5, files 124' report");
    assert_holds("run/21", "small");
    assert_holds(path, "small");
}

TEST(a_full_card_keeps_the_old_file)
{
    format("4M", TINY_CLUSTERS, "truncate -s 3900000 filler && cp ../old .");
    assert_int_equal(scratch_put(files, "EMPTY", "empty"), FILES_OK);
    const int used = used_clusters();
    assert_int_equal(scratch_put(files, "OLD", "large"), FILES_CARD_FULL);
    assert_holds("old", "old");
    assert_int_equal(used_clusters(), used);
    assert_int_equal(slot_peek(FLAGS_AT, 2), 0);
    assert_sound();
}

TEST(a_dirty_volume_stays_dirty)
{
    format("4M", TINY_CLUSTERS, "true");
    slot_patch(FLAGS_AT, DIRTY, 2);
    assert_int_equal(scratch_put(files, "NEW", "new"), FILES_OK);
    assert_int_equal(slot_peek(FLAGS_AT, 2), DIRTY);
    assert_holds("NEW", "new");
}

TEST(a_damaged_volume_is_not_written)
{
    format("4M", TINY_CLUSTERS, "cp ../old a && cp ../old chained && cp ../old z");
    assert_int_equal(scratch_put(files, "EMPTY", "empty"), FILES_OK);
    scratch_run("cp card before");
    const off_t bitmap = (off_t)slot.fat.volume.bitmap_start * CARD_SECTOR_BYTES;
    const off_t table = (off_t)slot.fat.volume.table_start * CARD_SECTOR_BYTES;
    const uint32_t run = slot_peek(top_slot(1) + 20, 4), chain = slot_peek(top_slot(4) + 20, 4);
    const struct {
        off_t at;
        uint32_t value;
        size_t width;
        const char *path;
    } faults[] = {
        {100, 0, 4, "NEW"}, /* the serial number, under the boot checksum */
        {11 * CARD_SECTOR_BYTES, 0, 4, "NEW"},
        {bitmap, 0xFE, 1, "NEW"},              /* the bitmap calls itself free */
        {bitmap + (run + 7) / 8, 0, 1, "NEW"}, /* or part of a file */
        {table + 4 * chain, chain, 4, "NEW"},
        {top_slot(-2), 0x01, 1, "NEW"},   /* there is no bitmap */
        {top_slot(2) + 2, 'b', 1, "NEW"}, /* a name, under the set's checksum */
        {top_slot(1), 0x40, 1, "Z"},
        {top_slot(12), 0x86, 1, "NEW"}, /* a critical entry that nobody knows */
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        scratch_run("cp before card");
        slot_patch(faults[i].at, faults[i].value, faults[i].width);
        slot_assert_no_save(faults[i].path, FILES_DAMAGED);
        assert_int_equal(scratch_same(files, "z", "old"), i >= 2);
    }
    /* The chain's last cluster is moved into the other file. */
    scratch_run("cp before card");
    slot_patch(table + 4 * (chain + 16), run + 3, 4);
    slot_patch(table + 4 * (run + 3), UINT32_MAX, 4);
    slot_assert_no_save("CHAINED", FILES_DAMAGED);
    slot_assert_no_save("A", FILES_DAMAGED);
}

/* Pulls the card at each step of a save, and returns how many there were. */
static int cut_everywhere(const char *path, const char *old, bool counts_reads)
{
    bool is_new;
    int steps = 0;

    for (; slot_cut_a_save(path, old, steps, counts_reads, &is_new); steps++) {
        assert_sound();
        assert_true(is_new || slot.writes <= 2 || slot_peek(FLAGS_AT, 2) == DIRTY);
        if (is_new || old != NULL) {
            assert_holds(path, is_new ? "new" : old);
        }
        assert_int_equal(scratch_put(files, path, "sector"), FILES_OK);
        assert_true(scratch_same(files, path, "sector") && scratch_same(files, "A", "tree/A") &&
                    scratch_same(files, "SUB/14", "small"));
    }
    assert_sound();
    assert_true(steps > 9000 / CARD_SECTOR_BYTES);
    return steps;
}

TEST(a_cut_at_any_sector_leaves_the_old_or_the_new_file)
{
    /* The set of OLD begins in the last slot of a cluster, and that of SUB in the last slot of the
     * next. Every folder has to grow for another name, and a save crosses a sector of the table. */
    format("4M", TINY_CLUSTERS,
           "head -c 30000 ../large >A && cp ../old B && touch C D && cp ../old OLD && "
           "touch P Q R 'S has four slots' && mkdir SUB && touch T U V W && "
           "mkdir SUB/chained && for i in $(seq 11 14); do cp ../small SUB/$i; done && "
           "touch $(seq -f SUB/chained/%g 10)");
    scratch_run("cp card before");
    const int cuts = cut_everywhere("B", "old", false) + cut_everywhere("OLD", "old", false) +
                     cut_everywhere("NEW.PGN", NULL, false) +
                     cut_everywhere("SUB/NEW.PGN", NULL, true) +
                     cut_everywhere("SUB/chained/NEW.PGN", NULL, false);
    printf("%d cuts\n", cuts);
}

TEST(a_set_across_two_sectors_takes_any_new_size)
{
    format("4M", TINY_CLUSTERS, "touch A B C D GAME0001.PGN");
    assert_string_equal(scratch_list(files, ""), "A:0 B:0 C:0 D:0 GAME0001.PGN:0 ");
    const uint32_t checksum = slot_peek(top_slot(12) + 2, 2);
    for (size_t size = 1; size < 3000; size += 7) {
        scratch_make("any", size);
        assert_int_equal(scratch_put(files, "GAME0001.PGN", "any"), FILES_OK);
        assert_true(scratch_same(files, "GAME0001.PGN", "any"));
    }
    assert_int_equal(slot_peek(top_slot(12) + 2, 2), checksum);
    assert_holds("GAME0001.PGN", "any");
    assert_sound();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_is_read_and_written),
        cmocka_unit_test(files_of_other_writers_are_read_and_replaced),
        cmocka_unit_test(a_vendors_entry_is_passed_over_and_kept),
        cmocka_unit_test(names_read_as_they_were_typed),
        cmocka_unit_test(a_name_too_long_for_utf8_is_shortened),
        cmocka_unit_test(a_name_that_the_cards_table_makes_equal_is_not_used_twice),
        cmocka_unit_test(a_file_of_4_gb_is_left_alone_and_what_lies_past_it_is_reached),
        cmocka_unit_test(folders_of_every_kind_grow),
        cmocka_unit_test(a_full_card_keeps_the_old_file),
        cmocka_unit_test(a_dirty_volume_stays_dirty),
        cmocka_unit_test(a_damaged_volume_is_not_written),
        cmocka_unit_test(a_cut_at_any_sector_leaves_the_old_or_the_new_file),
        cmocka_unit_test(a_set_across_two_sectors_takes_any_new_size),
    };
    return cmocka_run_group_tests(tests, slot_set_up, scratch_leave);
}
