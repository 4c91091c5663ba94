/* Setting up a position, with the stick and with a finger. */
#include <string.h>

#include "tests/chess/staging.h"

enum { PANEL_BYTES_MAX = 43000 };

static const board_t *const boards[] = {&board_f407, &board_f429, &board_h7b3};

static const char *fen_of(rig_t *rig)
{
    static char fen[CHESS_FEN_SIZE];
    chess_position_t position;

    assert_int_equal(chess_position_build(&position, &stage_game(rig)->editor.setup),
                     CHESS_POSITION_OK);
    return chess_fen_write(&position, fen);
}

static void command(rig_t *rig, const char *label)
{
    rig_play(rig, "%schoose \"%s\"",
             stage_game(rig)->scene.layout->is_wide ? "" : "choose \"More\"\n", label);
}

static void place(rig_t *rig, const char *tool, const char *square)
{
    rig_play(rig, "choose \"%s\"\nchoose \"%s\"", tool, square);
}

static rig_t *in_editor(const board_t *board)
{
    rig_t *rig = rig_open(board, &chess_game, 1);

    rig_play(rig, "choose \"Set up\"");
    return rig;
}

TEST(a_position_is_built_mended_saved_and_played_on_every_board)
{
    static const char fen[] = "4k3/8/8/8/8/8/8/4K2R b K - 0 1";

    for (int i = 0; i < COUNT_OF(boards); i++) {
        rig_t *rig = in_editor(boards[i]);

        command(rig, "Clear board");
        place(rig, "White king", "e1");
        place(rig, "White rook", "h1");
        rig_play(rig,
                 "choose \"a5\"\nchoose \"a5\"\nchoose \"b5\"\nchoose \"Done\"\n"
                 "choose \"Play\"\nexpect \"Impossible position\"\nexpect \"Black has no king\"\n"
                 "choose \"OK\"\nchoose \"Back\"");
        place(rig, "Erase", "b5");
        place(rig, "Black king", "d8");
        place(rig, "Move", "d8");
        rig_play(rig, "choose \"e8\"\nchoose \"Done\"\nchoose \"To move\"");
        assert_string_equal(fen_of(rig), fen);
        assert_non_null(strstr(rig->announced, "e1, white king\nBlack has no king.\n"));
        assert_non_null(strstr(rig->announced, "d8, black king\nThe position is possible.\n"));

        rig_play(rig, "choose \"Analyse\"\nwait 20");
        assert_ptr_not_equal(stage_game(rig)->screens.current, &chess_rights_screen);
        rig_play(rig, "choose \"Back\"\nchoose \"Save\"\nchoose \"Slot 1\"\nexpect \"To move\"\n"
                      "choose \"Play\"\nchoose \"Start\"");
        assert_int_equal(chess_match_start(&stage_game(rig)->match)->piece_count, 3);
        stage_power_cycle(rig);
        rig_play(rig,
                 "choose \"Continue\"\nchoose \"Options\"\nchoose \"Load\"\nchoose \"Slot 1\"");
        rig_try(rig, "choose \"Replace\"");
        assert_string_equal(stage_fen(rig), fen);
        rig_close(rig);
    }
}

TEST(it_begins_from_the_position_on_show_and_leaves_the_game_alone)
{
    rig_t *rig = stage(&board_f407, staged(TWO_PLAYERS, CHESS_START_FEN, "e4 a6 e5 d5 Ke2"));

    rig_play(rig,
             "choose \"Previous move\"\nchoose \"Options\"\nchoose \"Set up\"\nchoose \"Done\"");
    assert_string_equal(fen_of(rig),
                        "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3");
    assert_string_equal(rig_description(rig, "En passant"), "d-pawn");
    rig_play(rig, "choose \"En passant\"\nexpect \"Black has not just moved\"\nchoose \"Back\"");
    command(rig, "Start position");
    assert_string_equal(fen_of(rig), CHESS_START_FEN);
    command(rig, "Leave");
    assert_int_equal(stage_game(rig)->match.ply_count, 5);
    rig_close(rig);
}

TEST(a_finger_drags_pieces_along_on_and_off_the_board)
{
    static const char drag[] = "touch %d %d\nwait 4\ntouch %d %d\nwait 4\nlift\nwait 30";
    rig_t *rig = in_editor(&board_h7b3);

    rig_play(rig, "wait 30");
    rig_play(rig, drag, 150, 220, 150, 150); /* e2 to e4 */
    rig_play(rig, drag, 255, 255, 420, 20);  /* h1, off the board and over a button */
    rig_play(rig, drag, 330, 150, 20, 120);  /* a black knight to a5 */
    rig_play(rig, drag, 255, 50, 300, 100);  /* h7, off */
    assert_string_equal(fen_of(rig), "rnbqkbnr/ppppppp1/8/n7/4P3/8/PPPP1PPP/RNBQKBN1 w Qkq - 0 1");
    rig_close(rig);
}

TEST(b_goes_to_the_palette_and_a_comes_back_within_the_panels_budget)
{
    rig_t *rig = in_editor(&board_f407);

    rig_play(rig, "wait 31");
    rig->most_panel_bytes = 0;
    rig_play(rig, "press b\npress up\npress up\npress a\npress a");
    assert_string_equal(fen_of(rig), "rnbqkbnr/pppppppp/8/8/8/8/PPPPNPPP/RNBQKBNR w KQkq - 0 1");
    place(rig, "White pawn", "a3");
    place(rig, "White pawn", "b3");
    assert_in_range(rig->most_panel_bytes, 1, PANEL_BYTES_MAX);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_is_built_mended_saved_and_played_on_every_board),
        cmocka_unit_test(it_begins_from_the_position_on_show_and_leaves_the_game_alone),
        cmocka_unit_test(a_finger_drags_pieces_along_on_and_off_the_board),
        cmocka_unit_test(b_goes_to_the_palette_and_a_comes_back_within_the_panels_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
