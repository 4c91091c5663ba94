/* The reader gives each refusal its cause, and opens what version 1.1 made. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "console/cart/native.h"
#include "tests/cart_native/made_cart.h"
#include "tests/support/test.h"

static uint8_t file[256 * 1024];
static cart_header_t header;

static size_t make(made_cart_t cart)
{
    cart.wasm = (const uint8_t *)"\0asm";
    cart.wasm_bytes = 4;
    return made_cart_write(&cart, file, sizeof file);
}

static uint32_t word_at(size_t place)
{
    return unpack_number(&(unpack_t){.bytes = file + place, .size = 4}, 4, UINT32_MAX);
}

TEST(the_fixture_opens_whole)
{
    char path[512];
    FILE *stream =
        fopen(text_format(path, sizeof path, "%s/tests/cart_native/fixtures/sampler.cart",
                          getenv("DISCADE_ROOT")),
              "rb");
    assert_non_null(stream);
    const size_t size = fread(file, 1, sizeof file, stream);
    fclose(stream);

    assert_int_equal(cart_read_file(file, size, &header), CART_OK);
    assert_int_equal(header.kit_version, 1);
    assert_string_equal(header.id, "sampler");
    assert_string_equal(header.title, "Sampler");
    assert_string_equal(header.tagline, "A little of everything");
    assert_int_equal(header.color, COLOR(0x3060FF));
    assert_memory_equal(file + CART_IDENTITY_AT, header.identity, CART_IDENTITY_BYTES);
    assert_string_equal((const char *)file + CART_ID_AT, header.id);
    assert_string_equal((const char *)file + CART_TITLE_AT, header.title);
    assert_memory_equal(file + header.wasm_at, "\0asm", 4);

    const sprite_t *icon = cart_take_icon(&header, file + header.icon_at);
    assert_non_null(icon);
    assert_int_equal(sprite_alpha_at(icon, icon->width / 2, icon->height * 2 / 3), ALPHA_OPAQUE);
    header.icon_bytes--;
    assert_null(cart_take_icon(&header, file + header.icon_at));
}

TEST(any_changed_bit_is_damage)
{
    const size_t size = make((made_cart_t){0});

    for (size_t bit = 0; bit < 8 * size; bit++) {
        file[bit / 8] ^= 1 << bit % 8;
        assert_int_equal(cart_read_file(file, size, &header), CART_DAMAGED);
        file[bit / 8] ^= 1 << bit % 8;
    }
    assert_int_equal(cart_read_file(file, size, &header), CART_OK);
    assert_int_equal(cart_read_file(file, size + 1, &header), CART_DAMAGED);
}

TEST(any_shorter_file_is_cut_short)
{
    for (size_t size = make((made_cart_t){0}) - 1; size > 0; size--) {
        assert_int_equal(cart_read_file(file, size, &header), CART_CUT_SHORT);
    }
}

TEST(a_transfer_as_text_is_damage)
{
    const size_t size = make((made_cart_t){0});

    memmove(file + 6, file + 7, size - 7);
    assert_int_equal(cart_read_file(file, size - 1, &header), CART_DAMAGED);
}

TEST(other_files_are_not_cartridges)
{
    static const char *const starts[] = {"", "\x89PNG\r\n", "\177ELF", "<!DOCTYPE html>", "PK\3\4"};

    for (int i = 0; i < COUNT_OF(starts); i++) {
        strncpy((char *)file, starts[i], 1000);
        assert_int_equal(cart_read_file(file, strlen(starts[i]), &header), CART_NOT_A_CARTRIDGE);
        assert_int_equal(cart_read_file(file, 1000, &header), CART_NOT_A_CARTRIDGE);
    }
    memcpy(file, "\0asm", 5);
    assert_int_equal(cart_read_file(file, 8, &header), CART_NOT_IMPORTED);
    assert_int_equal(cart_read_file(file, 1000, &header), CART_NOT_IMPORTED);
}

TEST(a_newer_kit_is_named_whatever_else_it_has_changed)
{
    const size_t size = make((made_cart_t){.kit_version = CART_KIT_VERSION + 1, .needs = 0x100});

    assert_int_equal(cart_read_file(file, size, &header), CART_NEWER_KIT);
    assert_int_equal(header.kit_version, CART_KIT_VERSION + 1);
}

TEST(a_header_that_lies_under_a_good_checksum_is_damaged)
{
    static const made_cart_t lies[] = {{.id = "../saves"},
                                       {.id = ""},
                                       {.title = "Hop\nok"},
                                       {.title = ""},
                                       {.needs = 8},
                                       {.globals_bytes = 33},
                                       {.globals_bytes = 1u << 31}};

    for (int i = 0; i < COUNT_OF(lies); i++) {
        assert_int_equal(cart_read_header(file, make(lies[i]), &header), CART_DAMAGED);
    }
}

static cart_status_t on_board(const board_t *board, made_cart_t cart)
{
    make(cart);
    assert_int_equal(cart_read_header(file, CART_HEADER_BYTES, &header), CART_OK);
    return cart_check_board(&header, board);
}

TEST(the_header_alone_tells_what_a_board_lacks)
{
    const uint32_t arena = board_f407.arena_bytes;

    assert_int_equal(on_board(&board_f429, (made_cart_t){.needs = CART_NEEDS_STICK}),
                     CART_NO_STICK);
    assert_int_equal(on_board(&board_f407, (made_cart_t){.needs = CART_NEEDS_TOUCH}),
                     CART_NO_TOUCH);
    assert_int_equal(on_board(&board_f429, (made_cart_t){.needs = CART_NEEDS_CARD}), CART_NO_CARD);
    assert_int_equal(on_board(&board_desktop, (made_cart_t){.needs = 7}), CART_OK);
    assert_int_equal(on_board(&board_f407, (made_cart_t){.state_bytes = arena}), CART_OK);
    assert_int_equal(on_board(&board_f407, (made_cart_t){.state_bytes = arena + 1}),
                     CART_NO_MEMORY);
}

static bool is_same_as_first(made_cart_t cart)
{
    cart_header_t first;

    cart_read_file(file, make((made_cart_t){.id = "hop", .identity = 1}), &first);
    cart_read_file(file, make(cart), &header);
    return cart_is_same_game(&first, &header);
}

TEST(a_game_is_its_id_and_its_identity)
{
    assert_true(
        is_same_as_first((made_cart_t){.id = "hop", .identity = 1, .title = "Two", .version = 2}));
    assert_false(is_same_as_first((made_cart_t){.id = "hop", .identity = 2}));
    assert_false(is_same_as_first((made_cart_t){.id = "skip", .identity = 1}));
}

TEST(pointers_follow_the_cartridge_from_place_to_place)
{
    const cart_place_t places[] = {{0}, {0x080A0000, 0x20020000}, {0x08100020, 0x24100000}};

    cart_read_file(file, make((made_cart_t){.globals_bytes = 64}), &header);
    const uint32_t plain_word = word_at(header.code_at + 8);
    for (int i = 1; i < COUNT_OF(places); i++) {
        cart_mover_t mover = cart_mover_start(&header, file, places[i - 1], places[i]);
        for (uint32_t at = 0; at < header.wasm_at; at += 4) {
            cart_relocate(&mover, file + at, 4);
        }
        assert_int_equal(word_at(header.code_at), places[i].address + header.code_at);
        assert_int_equal(word_at(header.code_at + 4), places[i].globals_top - 64);
        assert_int_equal(word_at(header.code_at + 8), plain_word);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixture_opens_whole),
        cmocka_unit_test(any_changed_bit_is_damage),
        cmocka_unit_test(any_shorter_file_is_cut_short),
        cmocka_unit_test(a_transfer_as_text_is_damage),
        cmocka_unit_test(other_files_are_not_cartridges),
        cmocka_unit_test(a_newer_kit_is_named_whatever_else_it_has_changed),
        cmocka_unit_test(a_header_that_lies_under_a_good_checksum_is_damaged),
        cmocka_unit_test(the_header_alone_tells_what_a_board_lacks),
        cmocka_unit_test(a_game_is_its_id_and_its_identity),
        cmocka_unit_test(pointers_follow_the_cartridge_from_place_to_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
