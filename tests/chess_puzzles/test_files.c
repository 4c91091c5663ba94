/* EPD files as puzzles. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/chess/notation/san.h"
#include "host/storage/desktop_card.h"
#include "tests/chess/staging.h"
#include "tests/storage/scratch.h"

#define ROOKS "6k1/5ppp/8/8/8/8/8/1RR3K1 w - - "
#define FORK "4k3/8/8/8/3n4/8/8/R3K3 b - - "

static chess_reader_t reader;

/* The next record of a file that is all in memory. */
static chess_read_t read_on(const char *text, size_t size)
{
    chess_read_t event = CHESS_READ_MORE;

    while (event == CHESS_READ_MORE) {
        event = chess_reader_feed(&reader, text + reader.offset, size - reader.offset);
    }
    return event;
}

/* The first record's name and answers, or its fault. */
static const char *reading_of(const char *text)
{
    static char out[256];
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, out, sizeof out);
    char name[EPD_NAME_BYTES], san[CHESS_SAN_SIZE];
    chess_puzzle_t puzzle;

    chess_reader_start(&reader, CHESS_READ_MOVES, CHESS_FILE_START);
    if (read_on(text, strlen(text)) != CHESS_READ_GAME || !chess_epd_read(&reader, &puzzle)) {
        return text_format(out, sizeof out, "%u: %s", (unsigned)reader.error.line,
                           reader.error.cause);
    }
    chess_epd_name(&reader.record, name);
    text_print(&sink, "%s:", name);
    for (int i = 0; i < PUZZLE_ANSWERS_MAX && puzzle.answers[i] != CHESS_NO_MOVE; i++) {
        text_print(&sink, " %s", chess_san_write(&puzzle.start, puzzle.answers[i], san));
    }
    return out;
}

TEST(lines_are_read_as_people_write_them)
{
    static const char *const lines[] = {
        ROOKS "bm Rb7 Rc7; id \"one\";\n",
        ROOKS "id \"one\"; bm Rb7 Rc7",
        ROOKS "0 1 BM b1b7, c1c7!; ID one\r\n",
        ROOKS ";bm\tRb7  Rc7 ;id \"one\"",
        ROOKS "bm Rb7 Rc7 id \"one\"",
        ROOKS "c0 \"not bm Kf1; bm Kf2; id two\"; c1 \"\"; bm Rb7 Rc7; id \"one\";",
        ROOKS "c0 “no bm Kf1”; bm Rb7 Rc7; id “one”;",
        ROOKS "bm ♖b7 ♖c7; id \"one\";",
        "\xEF\xBB\xBFMy puzzles\n\n" ROOKS "am Kf1; bm Rb7\xC2\xA0Rc7; id \"one\";",
        "\"" ROOKS "c0 \"\"no bm Kf1\"\"; bm Rb7 Rc7; id \"\"one\"\";\"",
    };

    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(reading_of(lines[i]), "one: Rb7 Rc7");
    }
}

TEST(a_bad_line_is_named_with_its_cause)
{
    static const char *const cases[][2] = {
        {"\n\n" ROOKS "bm Rb7 Qh5;", "3: the best move \"Qh5\" is illegal"},
        {ROOKS "bm best;", "1: the best move \"best\" is not a move"},
        {"6k1/8/8/8/8/8/6K1/R6R w - - bm Rd1;", "1: the best move \"Rd1\" is ambiguous"},
        {ROOKS "bm ;", "1: no best move (bm) is given"},
        {ROOKS "am Rb7; c0 \"bm Rb8\";", "1: no best move (bm) is given"},
        {"8/5ppp/8/8/8/8/8/1RR3K1 w - - bm Rb8;", "1: each side needs exactly one king"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(reading_of(cases[i][0]), cases[i][1]);
    }
}

TEST(all_of_win_at_chess_is_read)
{
    static char text[64 * 1024];
    char path[1024];
    int count = 0, with_several = 0;

    snprintf(path, sizeof path, "%s/data/chess/wac.epd", getenv("DISCADE_SHARED_DIR"));
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        assert_null(getenv("CI"));
        print_message("%s is not there\n", path);
        skip();
        return;
    }
    const size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    chess_reader_start(&reader, CHESS_READ_MOVES, CHESS_FILE_START);
    for (chess_puzzle_t puzzle; read_on(text, size) == CHESS_READ_GAME; count++) {
        assert_true(chess_epd_read(&reader, &puzzle));
        with_several += puzzle.answers[1] != CHESS_NO_MOVE;
    }
    assert_int_equal(count, 300);
    assert_int_equal(with_several, 37);
}

static files_t *card;

static rig_t *with_suite(bool plays_as_1_0)
{
    rig_t *rig = rig_new(&board_h7b3, &chess_game, 1);

    scratch_run("rm -rf card && mkdir -p card/tests");
    FILE *file = fopen("card/tests/suite.epd", "wb");
    assert_non_null(file);
    fputs(ROOKS "bm Rb7 Rc7; id \"rooks\";\n" FORK "bm Nc2+; id \"fork\";\n\n" FORK
                "bm Nc3;\n" ROOKS "bm Rb8#;\n",
          file);
    fclose(file);
    rig->machine.config.card = card = desktop_card_open("card");
    rig->setup.plays_as_1_0 = plays_as_1_0;
    rig->setup.card_present = true;
    rig_power_on(rig);
    stage_on(rig, staged(TWO_PLAYERS, CHESS_START_FEN, ""));
    rig_play(rig, "choose \"Load\"\nchoose \"Card\"\nchoose \"tests\"\nchoose \"suite.epd\"");
    return rig;
}

static void finish(rig_t *rig)
{
    rig_close(rig);
    desktop_card_close(card);
}

TEST(a_suite_is_played_from_end_to_end_and_leaves_game_and_rating_alone)
{
    rig_t *rig = with_suite(false);
    const saves_t saves = stage_saves(rig);

    rig_play(rig, "expect \"fork\"\nchoose \"Puzzle 1\"\nexpect \"1 of 4\"");
    stage_move(rig, "g1f1");
    rig_play(rig, "expect \"Try again\"");
    stage_move(rig, "c1c7");
    rig_play(rig, "choose \"Next\"\nexpect \"2 of 4\"\nexpect \"Black's turn\"");
    stage_move(rig, "d4c2");
    rig_play(rig, "expect \"Solved!\"\nchoose \"Next\"\n"
                  "expect \"suite.epd, line 4: the best move \\\"Nc3\\\" is illegal.\"\n"
                  "choose \"OK\"\nchoose \"Puzzle 4\"");
    stage_move(rig, "c1c8");
    rig_play(rig, "expect \"Solved!\"\nchoose \"Next\"\nexpect \"the last\"\nchoose \"OK\"\n"
                  "expect \"Puzzle 4\"");
    assert_string_equal(stage_fen(rig), CHESS_START_FEN);
    assert_false(saves_exists(&saves, STANDING_KEY));
    finish(rig);
}

TEST(the_file_is_found_again_after_the_engine_has_had_its_memory)
{
    static const char analyse[] = "choose \"Analyse\"\nwait 60\nchoose \"Back\"";
    rig_t *rig = with_suite(false);

    rig_play(rig, "choose \"Puzzle 1\"");
    stage_move(rig, "b1b7");
    rig_play(rig, "%s\nchoose \"Next\"\nexpect \"2 of 4\"", analyse);
    stage_move(rig, "d4c2");
    rig_play(rig,
             "%s\nchoose \"Back\"\nexpect \"Puzzle 4\"\nchoose \"Back\"\nchoose \"suite.epd\"\n"
             "choose \"Puzzle 2\"\ncard out\nchoose \"Skip\"\nexpect \"Cannot load\"\n"
             "choose \"OK\"\nexpect \"Slot 1\"",
             analyse);
    finish(rig);
}

TEST(a_script_of_version_1_0_still_gets_positions)
{
    rig_t *rig = with_suite(true);

    rig_play(rig, "choose \"Game 2\"\nexpect \"Black's turn\"");
    assert_string_equal(stage_fen(rig), FORK "0 1");
    finish(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_read_as_people_write_them),
        cmocka_unit_test(a_bad_line_is_named_with_its_cause),
        cmocka_unit_test(all_of_win_at_chess_is_read),
        cmocka_unit_test(a_suite_is_played_from_end_to_end_and_leaves_game_and_rating_alone),
        cmocka_unit_test(the_file_is_found_again_after_the_engine_has_had_its_memory),
        cmocka_unit_test(a_script_of_version_1_0_still_gets_positions),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
