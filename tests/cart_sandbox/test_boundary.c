/* Cartridges that exist depend on each number here. Add lines, and never change one. */
#include "cartridge/wasm/boundary.h"
#include "kit/storage/files.h"
#include "tests/support/test.h"

#define AT(field, offset, size)                                                                    \
    assert_int_equal(offsetof(boundary_t, field), offset);                                         \
    assert_int_equal(sizeof((boundary_t *)NULL)->field, size)

static void assert_counted_from_zero(const int *numbers, size_t bytes)
{
    for (size_t i = 0; i < bytes / sizeof *numbers; i++) {
        assert_int_equal(numbers[i], i);
    }
}

TEST(entries_and_requests_keep_their_numbers)
{
    static const int entries[] = {ENTER_HELLO,   ENTER_START,   ENTER_UPDATE, ENTER_THINK,
                                  ENTER_SUSPEND, ENTER_RESTART, ENTER_OPEN,   ENTER_DRAW,
                                  ENTER_LISTEN,  ENTER_MIX};
    static const int requests[] = {ASK_FAIL,
                                   ASK_LOG,
                                   ASK_ANNOUNCE,
                                   ASK_WORDS,
                                   ASK_CONTROL,
                                   ASK_DESCRIPTION,
                                   ASK_COVER_CONTROLS,
                                   ASK_SAVES_READ,
                                   ASK_SAVES_WRITE,
                                   ASK_SAVES_READ_NUMBER,
                                   ASK_SAVES_WRITE_NUMBER,
                                   ASK_SAVES_EXISTS,
                                   ASK_SAVES_IS_NEWER,
                                   ASK_SAVES_REMOVE,
                                   ASK_SAVES_MAKE_ROOM,
                                   ASK_FILES_OPEN_FOLDER,
                                   ASK_FILES_NEXT_ENTRY,
                                   ASK_FILES_OPEN,
                                   ASK_FILES_READ,
                                   ASK_FILES_CREATE,
                                   ASK_FILES_WRITE,
                                   ASK_FILES_COMMIT,
                                   ASK_FILES_BE_BRIEF,
                                   ASK_FILES_FIND_ROOM,
                                   ASK_KINDS};
    static const int places[] = {PLACE_CARD, PLACE_DROPPED};
    static const int statuses[] = {FILES_OK,
                                   FILES_END,
                                   FILES_NOT_FOUND,
                                   FILES_BAD_NAME,
                                   FILES_NO_CARD,
                                   FILES_CARD_FAILED,
                                   FILES_CARD_FULL,
                                   FILES_READ_ONLY,
                                   FILES_NO_FILE_SYSTEM,
                                   FILES_EXFAT,
                                   FILES_DAMAGED,
                                   FILES_UNCLEAR_VOLUME,
                                   FILES_TOP_FOLDER_FULL,
                                   FILES_FOLDER_FULL,
                                   FILES_BUSY};

    assert_counted_from_zero(entries, sizeof entries);
    assert_counted_from_zero(requests, sizeof requests);
    assert_counted_from_zero(places, sizeof places);
    assert_counted_from_zero(statuses, sizeof statuses);
    assert_int_equal(BOUNDARY_BLOCK_BYTES, 8192);
    assert_int_equal(BOUNDARY_SAMPLES_MAX, 1024);
    assert_int_equal(BOUNDARY_HEADROOM, 4);
}

TEST(what_the_module_tells_keeps_its_places)
{
    AT(about.version, 0, 4);
    AT(about.pixels_at, 4, 4);
    AT(about.samples_at, 8, 4);
    AT(about.can_restart, 12, 4);
    AT(about.can_open, 16, 4);
    AT(about.stick_help.at, 20, 4);
    AT(about.stick_help.bytes, 24, 4);
    AT(about.touch_help, 28, 8);
    AT(about.file_endings, 36, 8);
    AT(frame.first_row, 120, 2);
    AT(frame.end_row, 122, 2);
    AT(frame.dropped_items, 124, 2);
    AT(frame.differs_from_repaint, 126, 2);
}

TEST(what_the_console_tells_keeps_its_places)
{
    AT(board.id, 44, 16);
    AT(board.name, 60, 48);
    AT(board.width, 108, 2);
    AT(board.height, 110, 2);
    AT(board.arena_bytes, 112, 4);
    AT(board.has_stick, 116, 1);
    AT(board.has_touch, 117, 1);
    AT(board.touch_needs_calibration, 118, 1);
    AT(board.has_card_slot, 119, 1);
    AT(io.random, 128, 8);
    AT(io.tick, 136, 4);
    AT(io.has_card, 140, 1);
    AT(io.card_present, 141, 1);
    AT(io.plays_as_1_0, 142, 1);
    AT(io.led, 143, 1);
    AT(io.wants_text, 144, 1);
    AT(path, 200, 512);
}

TEST(the_kits_own_types_that_cross_keep_their_places)
{
    AT(io.input, 148, 52);
    AT(io.input.stick_x, 151, 1);
    AT(io.input.touch, 154, 14);
    AT(io.input.touch.x, 158, 2);
    AT(io.input.by_touch, 168, 1);
    AT(io.input.second_touch, 170, 14);
    AT(io.input.typed, 184, 1);
    AT(io.input.guard, 186, 14);
    assert_int_equal(sizeof(files_entry_t), 264);
    assert_int_equal(offsetof(files_entry_t, size), 256);
    assert_int_equal(offsetof(files_entry_t, is_system), 261);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_and_requests_keep_their_numbers),
        cmocka_unit_test(what_the_module_tells_keeps_its_places),
        cmocka_unit_test(what_the_console_tells_keeps_its_places),
        cmocka_unit_test(the_kits_own_types_that_cross_keep_their_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
