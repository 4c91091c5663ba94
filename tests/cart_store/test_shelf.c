/* The launcher with many cartridges, the screen that removes them, and those on the card. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "console/play.h"
#include "host/storage/desktop_card.h"
#include "tests/cart_store/board_rig.h"
#include "tests/console/probe_game.h"

enum { KB = 1024, MANY = 150 };

static board_rig_t *open_with_many(const board_t *shape)
{
    board_rig_t *board = board_rig_open(shape, 1, NULL);
    char id[8], title[16];

    for (int i = 0; i < MANY; i++) {
        const int number = i * 7 % MANY + 1;
        text_format(id, sizeof id, "g%d", number);
        text_format(title, sizeof title, "%s %03d", number % 2 == 0 ? "Game" : "game", number);
        assert_null(board_rig_install(board, (made_cart_t){id, title, .version = 1}));
    }
    board_rig_power_on(board);
    return board;
}

TEST(the_index_finds_one_of_150_games_in_three_choices)
{
    board_rig_t *board = open_with_many(&board_f429);

    rig_play(board->rig,
             "choose All\nchoose \"game 127\"\nchoose \"game 137\"\nexpect \"46 of 51\"\n"
             "choose \"game 137\"\nexpect \"visit 1.\"\nleave\nexpect \"46 of 51\"");
    rig_play(board->rig,
             "choose All\nchoose \"game 015\"\nchoose Back\nchoose Back\nexpect \"46 of 51\"\n"
             "choose All\nchoose \"Built in\"\nexpect \"Game 002\"");
    board_rig_close(board);
}

TEST(a_swipe_turns_the_page_and_starts_nothing)
{
    board_rig_t *board = open_with_many(&board_f429);

    rig_play(board->rig,
             "touch 200 120\nwait 4\ntouch 140 120\nwait 4\nlift\nwait 4\nexpect \"2 of 51\"\n"
             "repeat 2\ntouch 120 120\nwait 4\ntouch 190 120\nwait 4\nlift\nwait 4\nend\nexpect "
             "\"51 of 51\"");
    board_rig_close(board);
}

TEST(the_stick_runs_through_the_pages_either_way)
{
    board_rig_t *board = open_with_many(&board_f407);

    rig_play(board->rig, "press left\nexpect \"Game 150\"\npress right\nexpect \"game 001\"\n"
                         "hold right\nexpect \"10 of 51\"\nrelease right");
    board_rig_visit(board, "Game 040", 1);
    board_rig_close(board);
}

TEST(the_screen_shows_the_room_and_asks_before_it_removes)
{
    const made_cart_t hop = {"hop", "Hop", .code_bytes = 27 * KB};

    for (int i = 0; i < 2; i++) {
        board_rig_t *board = board_rig_open(i == 0 ? &board_f407 : &board_h7b3, 1, NULL);
        assert_null(board_rig_install(board, hop));
        board_rig_visit(board, "Hop", 1);
        rig_play(board->rig,
                 "choose Settings\nchoose Cartridges\nexpect \"100 KB free\"\nexpect \"28 KB\"\n"
                 "choose Hop\nchoose Cancel\nchoose Hop\nchoose Remove\nexpect \"its saves too?\"\n"
                 "choose Keep\nexpect \"128 KB free\"\nexpect \"No cartridge\"");
        assert_null(board_rig_install(board, hop));
        board_rig_visit(board, "Hop", 2);
        rig_play(board->rig,
                 "choose Settings\nchoose Cartridges\nchoose Hop\nchoose Remove\nchoose Erase");
        assert_null(board_rig_install(board, hop));
        board_rig_visit(board, "Hop", 1);
        board_rig_close(board);
    }
}

static char folder[] = "card-XXXXXX";
static char path[FILES_PATH_BYTES];

static void put_on_card(const char *name, made_cart_t cart, size_t spoiled_byte)
{
    static uint8_t bytes[FLASH_SAVE_BYTES];
    const size_t size = made_cart_write(&cart, bytes, sizeof bytes);
    FILE *file = fopen(text_format(path, sizeof path, "%s/%s", folder, name), "wb");

    bytes[spoiled_byte] ^= spoiled_byte > 0;
    assert_true(file != NULL && fwrite(bytes, size, 1, file) == 1 && fclose(file) == 0);
}

static int make_card(void **state)
{
    strcpy(folder, "card-XXXXXX");
    assert_non_null(mkdtemp(folder));
    *state = (void *)desktop_card_open(folder);
    return 0;
}

static int drop_card(void **state)
{
    desktop_card_close(*state);
    return system(text_format(path, sizeof path, "rm -r %s", folder));
}

static void more_on_the_card_than_fit_all_play_and_keep_their_saves(void **card)
{
    static const char *const names[] = {"a", "b", "c", "d", "e"};
    char name[32];

    for (int i = 0; i < COUNT_OF(names); i++) {
        put_on_card(text_format(name, sizeof name, "Game %s.CART", names[i]),
                    (made_cart_t){names[i], .code_bytes = 45 * KB}, 0);
    }
    board_rig_t *board = board_rig_open(&board_h7b3, 1, *card);
    rig_play(board->rig, "expect \"5 cartridges on the card\"");
    assert_null(board_rig_install(board, (made_cart_t){"wired", .code_bytes = 20 * KB}));
    for (int visit = 1; visit <= 2; visit++) {
        for (int i = 0; i < COUNT_OF(names); i++) {
            board_rig_visit(board, names[i], visit);
        }
    }
    board->rig->setup.card_present = false;
    rig_play(board->rig, "wait 1");
    assert_int_equal(board->console->shelf.count, 3);
    board_rig_visit(board, "wired", 1);
    board_rig_visit(board, "e", 3);
    board_rig_close(board);
}

static void the_cards_version_replaces_the_installed_one_unless_it_is_bad_or_pulled(void **card)
{
    board_rig_t *board = board_rig_open(&board_h7b3, 1, *card);
    const made_cart_t next = {"hop", "New", .version = 2, .code_bytes = 40 * KB};

    assert_null(board_rig_install(board, (made_cart_t){"hop", "Old", .code_bytes = 40 * KB}));
    board_rig_visit(board, "Old", 1);
    const uint32_t changes = board->flash.change_count;
    put_on_card("hop.cart", next, 40 * KB);
    put_on_card("junk.cart", next, CART_ID_AT);
    put_on_card("huge.cart", (made_cart_t){"huge", .code_bytes = 200 * KB}, 0);
    rig_play(
        board->rig,
        "card out\nwait 1\ncard in\nchoose New\nexpect damaged\nchoose OK\n"
        "choose junk.cart\nexpect damaged\nchoose OK\nchoose huge\nexpect \"too big\"\nchoose OK");
    assert_int_equal(board->flash.change_count, changes);

    put_on_card("hop.cart", next, 0);
    rig_play(board->rig,
             "card out\nwait 1\ncard in\nchoose New\nexpect Installing\ncard out\n"
             "expect \"Not installed\"\nchoose OK\nchoose Old\nexpect \"visit 2.\"\nleave");
    board_rig_visit(board, "New", 3);

    assert_null(board_rig_install(board, (made_cart_t){"hop", "Newest", .version = 3}));
    board_rig_visit(board, "Newest", 4);
    board_rig_close(board);
}

static void old_saves_are_those_of_games_neither_installed_nor_on_the_card(void **card)
{
    const made_cart_t gone[] = {{"hop", .title = "Hop"}, {"snake", "His", .identity = 2}};
    const made_cart_t stays = {"snake", "Hers", .identity = 3}, on_card = {"maze", .title = "Maze"};
    const char *const asks = "choose Settings\nchoose Cartridges\nchoose \"Old saves\"";

    put_on_card("maze.cart", on_card, 0);
    board_rig_t *board = board_rig_open(&board_h7b3, 1, *card);
    const saves_t built_in = play_saves(board->console, &probe_game);

    assert_true(saves_write_number(&built_in, 1, 70));
    board_rig_visit(board, "Maze", 1);
    assert_null(cart_sender_remove(&board->sender, "maze", false));
    for (int i = 0; i < COUNT_OF(gone); i++) {
        assert_null(board_rig_install(board, gone[i]));
        board_rig_visit(board, gone[i].title, 1);
        assert_true(saves_write_number(&board->console->io.saves, 2, 0));
        assert_null(cart_sender_remove(&board->sender, gone[i].id, false));
    }
    assert_null(board_rig_install(board, stays));
    board_rig_visit(board, "Hers", 1);

    rig_play(board->rig,
             "%s\nexpect \"for 2 games\"\nchoose Keep\nchoose \"Old saves\"\n"
             "expect \"for 2 games\"\nchoose Erase\nexpect Erased",
             asks);
    board_rig_power_on(board);
    rig_play(board->rig, "expect \"on the card\"\n%s\nexpect \"No old saves\"\nleave", asks);
    assert_int_equal(saves_read_number(&built_in, 1, 0), 70);
    board_rig_visit(board, "Maze", 2);
    board_rig_visit(board, "Hers", 2);
    for (int i = 0; i < COUNT_OF(gone); i++) {
        assert_null(board_rig_install(board, gone[i]));
        board_rig_visit(board, gone[i].title, 1);
    }
    board_rig_close(board);
}

TEST(a_wasm_4_game_that_is_dropped_is_told_to_be_imported)
{
    board_rig_t *board = board_rig_open(&board_f429, 1, NULL);

    console_open_file(board->console, NULL, "WATRIS.WASM");
    rig_play(board->rig, "expect \"discade-cart import\"");
    board_rig_close(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_index_finds_one_of_150_games_in_three_choices),
        cmocka_unit_test(a_swipe_turns_the_page_and_starts_nothing),
        cmocka_unit_test(the_stick_runs_through_the_pages_either_way),
        cmocka_unit_test(the_screen_shows_the_room_and_asks_before_it_removes),
        cmocka_unit_test_setup_teardown(more_on_the_card_than_fit_all_play_and_keep_their_saves,
                                        make_card, drop_card),
        cmocka_unit_test_setup_teardown(
            the_cards_version_replaces_the_installed_one_unless_it_is_bad_or_pulled, make_card,
            drop_card),
        cmocka_unit_test_setup_teardown(
            old_saves_are_those_of_games_neither_installed_nor_on_the_card, make_card, drop_card),
        cmocka_unit_test(a_wasm_4_game_that_is_dropped_is_told_to_be_imported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
