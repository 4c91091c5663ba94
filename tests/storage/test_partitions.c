/* Which volume of a card is used. sfdisk writes the tables, and mtools looks for the game. */
#include "kit/base/maths.h"
#include "tests/storage/slot.h"
#include "tests/support/test.h"

enum {
    CARD_SECTORS = 81920,
    MBR_ENTRY = 446,
    ENTRY_BYTES = 16,
    TYPE_AT = 4,
    START_AT = 8,
    SIZE_AT = 12
};

#define DATA "type=EBD0A0A2-B9E5-4433-87C0-68B6B72699C7"
#define RECOVERY "type=DE94BBA4-06D1-4D40-A16A-BFD50179D6AC"
#define GPT "label: gpt\\n"

static void blank(void)
{
    scratch_run("rm -f card && truncate -s %d card", CARD_SECTORS * CARD_SECTOR_BYTES);
}

static void write_table(const char *lines)
{
    scratch_run("printf '%s\\n' | sfdisk -q --no-reread --no-tell-kernel --wipe never card "
                ">/dev/null 2>&1",
                lines);
    slot_insert();
}

/* Formats 8192 sectors, and puts a file there. */
static void format_at(int start)
{
    scratch_run("mkfs.vfat -F 16 -s 1 --offset %d card 4096 >/dev/null 2>&1 && "
                "mcopy -i card@@%d old ::OLD",
                start, start * CARD_SECTOR_BYTES);
}

/* The game goes to the volume at `start`, and no byte outside it changes. */
static void assert_saved_at(int start)
{
    const int first = start * CARD_SECTOR_BYTES, end = (start + 8192) * CARD_SECTOR_BYTES;

    scratch_run("cp --sparse=always card before");
    slot_insert();
    assert_int_equal(scratch_put(&slot.files, "NEW", "new"), FILES_OK);
    scratch_run("mtype -i card@@%d ::NEW | cmp - new && mtype -i card@@%d ::OLD | cmp - old && "
                "mdel -i card@@%d ::NEW",
                first, first, first);
    scratch_run("cmp -n %d card before && cmp -i %d card before", first, end);
}

TEST(the_volume_for_data_is_found_in_any_table)
{
    static const struct {
        const char *table;
        int wanted, other; /* where volumes start */
    } cards[] = {
        {"start=2048,type=6", 2048, 0},
        {"start=2048,type=83", 2048, 0},
        {"type=5\\nstart=8192,type=c", 8192, 0},
        {"start=2048,size=2048,type=83\\ntype=f\\nsize=2048,type=82\\nsize=2048,type=83\\n"
         "start=20480,type=e",
         20480, 0},
        {"start=2048,size=8192,type=ef\\nstart=10240,type=c", 10240, 2048},
        {"start=2048,size=8192,type=27\\ntype=85\\nstart=20480,type=b", 20480, 2048},
        {"start=2048,size=8192,type=c\\nstart=10240,type=c", 2048, 10240},
        {GPT "start=8192,type=linux", 8192, 0},
        {GPT "start=8192,type=uefi", 8192, 0},
        {GPT "card5: start=8192," DATA, 8192, 0},
        {GPT "card128: start=8192," DATA, 8192, 0},
        {GPT "start=2048,size=8192,type=uefi\\nstart=10240,type=linux", 10240, 2048},
        {GPT "start=2048,size=8192," RECOVERY "\\nstart=10240," DATA, 10240, 2048},
        {GPT "start=2048,size=8192,attrs=RequiredPartition," DATA "\\nstart=10240," DATA, 10240,
         2048},
    };

    for (int i = 0; i < COUNT_OF(cards); i++) {
        /* Each has first been formatted whole, and the old boot sector is still there. */
        blank();
        scratch_run("mkfs.vfat -F 32 -s 1 card >/dev/null");
        write_table(cards[i].table);
        format_at(cards[i].wanted);
        if (cards[i].other != 0) {
            format_at(cards[i].other);
        }
        assert_saved_at(cards[i].wanted);
    }
}

TEST(a_whole_card_may_have_a_table_that_means_nothing)
{
    blank();
    scratch_run(
        "mkfs.vfat -F 16 -s 1 --mbr=y card 4096 >/dev/null 2>&1 && mcopy -i card old ::OLD");
    assert_saved_at(0);
    for (int at = MBR_ENTRY; at < MBR_ENTRY + 4 * ENTRY_BYTES; at += 4) {
        slot_patch(at, 0x00000165, 4); /* boot code, whose "partitions" lie on the card */
    }
    assert_saved_at(0);
}

TEST(a_boot_sector_under_another_systems_partition_is_left_alone)
{
    static const char *const tables[] = {"start=2048,type=83", "type=5\\ntype=83", GPT "type=linux",
                                         GPT};
    static const char *const formatters[] = {"mkfs.vfat -F 16", "mkfs.vfat -F 32 -s 1",
                                             "mkfs.exfat"};

    for (int i = 0; i < COUNT_OF(tables) * COUNT_OF(formatters); i++) {
        blank();
        scratch_run("%s card >/dev/null", formatters[i / COUNT_OF(tables)]);
        write_table(tables[i % COUNT_OF(tables)]);
        slot_assert_no_save("NEW", FILES_UNCLEAR_VOLUME);
        assert_string_equal(scratch_list(&slot.files, ""), files_explain(FILES_UNCLEAR_VOLUME));
    }
}

static void assert_only_read(void)
{
    slot_assert_no_save("NEW", FILES_UNCLEAR_VOLUME);
    assert_true(scratch_same(&slot.files, "OLD", "old"));
}

TEST(a_volume_that_shares_sectors_is_only_read)
{
    blank();
    format_at(2048);
    write_table("start=2048,size=4096,type=6");
    assert_only_read();
    write_table("start=2048,size=8192,type=6\\nstart=10240,type=83");
    assert_saved_at(2048);
    slot_patch(MBR_ENTRY + ENTRY_BYTES + START_AT, 10239, 4);
    assert_only_read();
    slot_patch(MBR_ENTRY + ENTRY_BYTES + TYPE_AT, 0x05, 1);
    assert_only_read();
    scratch_run("truncate -s 4M card");
    slot_assert_no_save("NEW", FILES_DAMAGED);
}

TEST(a_damaged_data_volume_does_not_send_games_to_the_boot_volume)
{
    blank();
    write_table("start=2048,size=8192,type=ef\\nstart=10240,type=c");
    format_at(2048);
    format_at(10240);
    scratch_run("truncate -s 8M card");
    slot_assert_no_save("NEW", FILES_DAMAGED);
}

TEST(a_chain_of_logical_partitions_may_loop_or_be_endless)
{
    enum { BASE = 2048, LINK = MBR_ENTRY + ENTRY_BYTES, LONG = 100 };

    blank();
    write_table("start=2048,type=5\\nstart=8192,type=c");
    format_at(8192);
    for (int links = 1; links <= LONG; links++) {
        const off_t at = (BASE + links - 1) * CARD_SECTOR_BYTES;
        slot_patch(at + 510, 0xAA55, 2);
        slot_patch(at + LINK + TYPE_AT, 0x05, 1);
        if (links <= 3) {
            slot_patch(at + LINK + START_AT, links / 2, 4);
            assert_saved_at(8192);
        }
        slot_patch(at + LINK + START_AT, links, 4);
    }
    assert_only_read();
}

TEST(the_spare_gpt_stands_in_for_a_damaged_one)
{
    static const off_t damage[] = {CARD_SECTOR_BYTES, CARD_SECTOR_BYTES + 72,
                                   2 * CARD_SECTOR_BYTES + 32};

    for (int i = 0; i < COUNT_OF(damage); i++) {
        blank();
        write_table(GPT "start=20480," DATA);
        format_at(2048); /* where the damaged entry points */
        format_at(20480);
        slot_patch(damage[i], 2048, 4);
        assert_saved_at(20480);
    }
    slot_patch((CARD_SECTORS - 1) * CARD_SECTOR_BYTES + 16, 0, 4);
    slot_assert_no_save("NEW", FILES_UNCLEAR_VOLUME);
}

TEST(a_gpt_counts_only_if_the_mbr_names_it)
{
    enum { SECOND = MBR_ENTRY + ENTRY_BYTES };

    blank();
    write_table(GPT "start=2048,size=8192," DATA);
    format_at(2048);
    format_at(20480);
    slot_patch(MBR_ENTRY + SIZE_AT, 2047, 4);
    slot_patch(SECOND + TYPE_AT, 0x0C, 1);
    slot_patch(SECOND + START_AT, 2048, 4);
    slot_patch(SECOND + SIZE_AT, 8192, 4);
    assert_saved_at(2048); /* a hybrid whose tables agree */
    slot_patch(SECOND + START_AT, 4096, 4);
    assert_only_read();
    slot_patch(SECOND + START_AT, 20480, 4);
    slot_patch(MBR_ENTRY + TYPE_AT, 0, 1);
    assert_saved_at(20480);
}

TEST(exfat_is_found_as_it_is_sold_and_in_other_tables)
{
    static const char *const tables[] = {"start=32768,type=7", "type=f\\nstart=32768,type=7",
                                         GPT "start=32768," DATA};

    scratch_run("truncate -s 4M volume && mkfs.exfat volume >/dev/null");
    for (int i = 0; i < COUNT_OF(tables); i++) {
        blank();
        scratch_run("mkfs.exfat card >/dev/null"); /* whose boot sector stays */
        write_table(tables[i]);
        scratch_run("dd if=volume of=card bs=1M seek=16 conv=notrunc status=none");
        assert_int_equal(scratch_put(&slot.files, "NEW", "new"), FILES_OK);
        scratch_run("dd if=card of=after bs=1M skip=16 count=4 status=none && "
                    "fsck.exfat -n after >/dev/null && fcat -f exfat NEW after | cmp - new");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_volume_for_data_is_found_in_any_table),
        cmocka_unit_test(a_whole_card_may_have_a_table_that_means_nothing),
        cmocka_unit_test(a_boot_sector_under_another_systems_partition_is_left_alone),
        cmocka_unit_test(a_volume_that_shares_sectors_is_only_read),
        cmocka_unit_test(a_damaged_data_volume_does_not_send_games_to_the_boot_volume),
        cmocka_unit_test(a_chain_of_logical_partitions_may_loop_or_be_endless),
        cmocka_unit_test(the_spare_gpt_stands_in_for_a_damaged_one),
        cmocka_unit_test(a_gpt_counts_only_if_the_mbr_names_it),
        cmocka_unit_test(exfat_is_found_as_it_is_sold_and_in_other_tables),
    };
    return cmocka_run_group_tests(tests, slot_set_up, scratch_leave);
}
