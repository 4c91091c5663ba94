#include <string.h>

#include "games/chess/notation/card_reader.h"
#include "games/chess/rules/fen.h"
#include "kit/base/maths.h"
#include "ports/desktop/storage/desktop_card.h"
#include "tests/chess_notation/read_all.h"
#include "tests/storage/scratch.h"
#include "tests/support/test.h"

#define MOVES "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O"
#define CASTLED "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4"
#define AFTER_E4 "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
#define KINGS "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
#define TAGS "[Event \"?\"]\n[Result \"1-0\"]\n\n"

typedef struct {
    const char *file;
    const char *reading;
} sample_t;

static char text[1 << 16];
static text_buffer_t buffer;
static chess_reader_t reader;

static const char *read_text(const char *file)
{
    return read_all(file, strlen(file));
}

static void check_samples(const sample_t *samples, int count)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(read_text(samples[i].file), samples[i].reading) != 0) {
            fail_msg("%s\nreads as\n%s", samples[i].file, read_text(samples[i].file));
        }
    }
}

TEST(every_spelling_of_a_game_reads_the_same)
{
    static const char *const files[] = {
        MOVES,
        "\uFEFF[Event \"?\"]\r\n\r\n" MOVES " *\r\n\x1A",
        "[Event \"?\"]\r\r" MOVES " ; a remark\r*\r",
        "Club night (notes {by me\n[draft] 1-0\n25.12.2024\n1. Openings\n\n" TAGS MOVES
        " 1-0\nThanks!",
        "1. e4 is best (by test\n" TAGS MOVES " 1-0 {Black\nresigns}",
        "% escaped {\n{\"A quote\" first} " MOVES,
        "1.e4 {a ( [b] ; } e5 ; { (\n2.Nf3$1 $14 Nc6!? (2...d6 (2...f5 {)} 1-0)) 3.Bc4 +/- [#] Bc5 "
        "4.0-0",
        "1 e4 1... e5 2 Nxf3+ ...Nc6# 3. Bc4!! N Bc5 = 4. o-o.",
        "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-c4 Bf8-c5 4. Ke1-g1",
        "1) e4 e5 2) Nf3 Nc6 3) Bc4 Bc5 4) O-O",
        "1. e4 openings\n1. d4 openings\n" TAGS MOVES " 1-0",
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1",
        "1. E4, E5; \n2. NF3, nc6 3. bc4 BC5 4. OO",
        "1.\u00A0♙e4\u00A0e5 2.\xA0♘f3 2…♞c6 ± 3. ♗\uFE0Ec4 ♝c5 4. 0–0 ½–½",
        "[Event \"C:\\\"]\n[White \"A \"B\" C]\"] [Black unquoted]\n[Variant “Standard”]\n" MOVES
        "*",
        "[Result \"*\"]\n" MOVES "\n",
        "[FEN \"" AFTER_E4 "\"]\n1. ... e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O",
        "FEN: \"" CASTLED "\"\r\n",
        "\uFEFF  " CASTLED "\u00A0",
    };

    for (int i = 0; i < COUNT_OF(files); i++) {
        check_samples(&(sample_t){files[i], CASTLED}, 1);
    }
}

TEST(games_are_told_apart)
{
    static const sample_t samples[] = {
        {MOVES "\n" MOVES "\n\n1.e4", CASTLED "\n" CASTLED "\n" AFTER_E4},
        {TAGS "1. e4 e5 2.\n" TAGS "1. e4 1-0",
         "5: the game above is cut off before its result\n" AFTER_E4},
        {"1. e4 1-0 " MOVES " *", AFTER_E4 "\n" CASTLED},
        {"1. e4\n\uFEFF" TAGS MOVES "\n" TAGS "1. e4 1-0", AFTER_E4 "\n" CASTLED "\n" AFTER_E4},
        {"[FEN \"" KINGS "\"]\n\n[FEN \"" CASTLED "\"]", KINGS "\n" CASTLED},
        {"# puzzles\n4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id \"1\";\n\n" CASTLED, KINGS "\n" CASTLED},
        {TAGS "1. e5 (1. e4) 1-0\n" TAGS "1. e4 1-0",
         "4: \"e5\" is illegal (White's move 1)\n" AFTER_E4},
        {TAGS "1. e4 (1. d4\n" TAGS "1. e4 1-0",
         "4: a variation is cut off before its )\n" AFTER_E4},
        {"1. e4 -- 2. d4", "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2"},
        {TAGS "1. e4 f6 2. d4 g5 3. Qh5",
         "rnbqkbnr/ppppp2p/5p2/6pQ/3PP3/8/PPP2PPP/RNB1KBNR b KQkq - 1 3"},
    };
    check_samples(samples, COUNT_OF(samples));
}

TEST(each_fault_is_named_with_its_line)
{
    static const sample_t samples[] = {
        {"", "1: the file is empty"},
        {"\uFEFF \r\n", "1: the file is empty"},
        {"Dear Sir,\nhttp://a.b/c/d/e/f/g/h", "1: the file holds no game or position"},
        {"\xFF\xFE[", "1: the file is UTF-16; save it as UTF-8"},
        {"1. e4 e5\r\n2. Ke3", "2: \"Ke3\" is illegal (White's move 2)"},
        {"1. e4 d5\r2. d5", "2: \"d5\" is illegal (White's move 2)"},
        {"1. d4 d5 2. Nf3 Nf6\n3. Nd2", "2: \"Nd2\" is ambiguous (White's move 3)"},
        {"1. e4 Sf6", "1: \"Sf6\" is not a move (Black's move 1)"},
        {"1. e4 Кf6", "1: \"??f6\" is not a move (Black's move 1)"},
        {"1. e4 f5 2. Qh5 --", "1: \"--\" is illegal: a side in check cannot pass"},
        {"1. N f3", "1: \"N\" is not a move"},
        {"1. e4 ♞ f6", "1: \"N\" is not a move (Black's move 1)"},
        {"Game: 1.e4 e5\n2.Nf3 Nc6", "1: the file holds no game or position"},
        {TAGS "1. e4 e5\n1. d4 d5 1-0", "5: the moves start again at 1 before the game's result"},
        {"1. e4 ) e5", "1: a ) closes no variation"},
        {"1. e4 [1. d4] e5", "1: \"1. d4\" in square brackets is not a tag"},
        {"[FEN \"8/8/8/8/8/8/8/K7 w - - 0 1\"] *", "1: each side needs exactly one king"},
        {"\n4k3/8/8/8/8/8/4K3 w", "2: the board is not 8 ranks of 8 squares"},
        {"position fen " KINGS " moves e1g1", "1: other text follows the position"},
        {"[FEN \"4k3/8/8/8/8/8/8/4K2R w H - 0 1\"]\n[Variant \"Chess960\"] *",
         "2: \"Chess960\" is another variant; only standard chess is read"},
        {TAGS "1. e4 {so\nfar", "4: a comment is cut off before its }"},
        {TAGS "1. e4 e5\n", "4: the file is cut off before the game's result"},
        {"1. e4 e5 2.", "1: the file is cut off before the game's result"},
        {"[Event \"?\"]\n[Whi", "2: the file is cut off in a tag"},
    };
    check_samples(samples, COUNT_OF(samples));
}

TEST(no_cut_of_an_exported_game_is_taken_for_a_whole_one)
{
    static const char file[] = TAGS "1. e4 {best} e5\n2. Nf3 (2. f4) Nc6 3. Bc4 Bc5 4. O-O 1-0";

    for (size_t size = 0; size < strlen(file); size++) {
        assert_non_null(strstr(read_all(file, size), ": "));
    }
}

static const char *repeat(const char *first, const char *middle, int count, const char *last)
{
    const text_sink_t sink = text_buffer_open(&buffer, text, sizeof text);

    text_print(&sink, "%s", first);
    while (count-- > 0) {
        text_print(&sink, "%s", middle);
    }
    text_print(&sink, "%s", last);
    return text;
}

TEST(limits_are_stated)
{
    const int rounds = CHESS_RECORD_PLIES_MAX / 4;

    assert_string_equal(read_text(repeat("", "Nf3 Nf6 Ng1 Ng8 ", rounds, "")),
                        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 1200 601");
    assert_string_equal(read_text(repeat("", "Nf3 Nf6 Ng1 Ng8 ", rounds, "e4")),
                        "1: the game is longer than the limit of 1200 plies");
    assert_string_equal(read_text(repeat("1. e4 ", "(", CHESS_READ_NESTING_MAX + 1, "")),
                        "1: variations are nested deeper than the limit of 250");
    assert_string_equal(read_text(repeat("1. e4 {", "long ", 10000, "}")), AFTER_E4);
    assert_string_equal(read_text(repeat("[White \"", "long ", 10000, "\"] 1. e4")), AFTER_E4);
}

static const char *white_of(const char *file)
{
    chess_reader_start(&reader, CHESS_READ_INDEX, CHESS_FILE_START);
    assert_int_equal(read_next(&reader, file, strlen(file), SIZE_MAX), CHESS_READ_GAME);
    return reader.record.tags.white;
}

TEST(names_become_valid_utf8)
{
    assert_string_equal(white_of("[White \"Réti 丁 😀\"] *"), "Réti 丁 😀");
    assert_string_equal(white_of("[white \"R\xE9ti\t\x92\xED\xA0\x80\"] *"), "Réti ?í\u00A0?");
    assert_string_equal(white_of("[White \"a\\\"]\\\\\" ] *"), "a\"]\\");
    assert_string_equal(white_of("[White \"?\"] *"), "");
    assert_int_equal(strlen(white_of(repeat("[White \"", "丁", 100, "\"] *"))), 45);
}

#define WHITE_KING "{\"type\":5,\"color\":0}"
#define BOARD_START "{\"board\":[{\"type\":5,\"color\":1},"

TEST(game_txt_is_read_however_it_is_set_out)
{
    static const struct {
        const char *square;
        int count;
        const char *end;
        const char *reading;
    } samples[] = {
        {"null,", 59, WHITE_KING ",null,null,{\"type\":1,\"color\":0}],\"currentPlayer\":1}",
         "k7/8/8/8/8/8/8/4K2R b K - 0 1"},
        {"\r\n\t\t  null ,", 60,
         "{\"color\": 0,\n\"moved\": [1], \"type\": 5},{\"type\":3,\"color\":0},"
         "{\"type\":2,\"color\":0}]}\r\n",
         "k7/8/8/8/8/8/8/5KBN w - - 0 1"},
        {"null,", 63, WHITE_KING "]}", "1: the board does not have 64 squares"},
        {"null,", 61, WHITE_KING "]}", "1: the board does not have 64 squares"},
        {"null,", 900, WHITE_KING "]}",
         "1: the JSON holds more than a board of 64 squares and 32 pieces"},
        {"null,", 62, "null]}", "1: each side needs exactly one king"},
        {"null,\r\n", 62, "{\"type\":6,\"color\":0}]}",
         "63: a square is neither null nor a piece of type 0 to 5 and color 0 or 1"},
        {"null,", 62, WHITE_KING "],\n\"currentPlayer\":2}",
         "2: \"currentPlayer\" is neither 0 nor 1"},
        {"null,", 62, WHITE_KING "]}\n{}", "2: other text follows the JSON"},
        {"null,\n", 10, "nu", "11: the file is cut off"},
        {"null,\n", 10, "}", "11: the JSON is malformed"},
    };

    for (int i = 0; i < COUNT_OF(samples); i++) {
        repeat(BOARD_START, samples[i].square, samples[i].count, samples[i].end);
        check_samples(&(sample_t){text, samples[i].reading}, 1);
    }
    assert_string_equal(read_text("\uFEFF\n{ \"name\" : 1}"), "2: the JSON has no \"board\" list");
}

TEST(a_card_is_indexed_and_read_in_slices)
{
    static chess_card_reader_t file;
    chess_file_place_t last = CHESS_FILE_START;
    char fen[CHESS_FEN_SIZE];
    int games = 0;

    scratch_run("(yes '[White \"A\"] 1. e4 0-1' | head -999; echo '" MOVES "') >games.pgn && "
                "mkfs.vfat -C -F 16 card 20000 >/dev/null && mcopy -i card games.pgn ::");
    files_t *card = desktop_card_open("card");
    assert_int_equal(chess_card_reader_open(&file, card, "GAMES.PGN", CHESS_READ_INDEX, last),
                     FILES_OK);
    for (chess_read_t event; (event = chess_card_reader_step(&file)) != CHESS_READ_END;) {
        if (event == CHESS_READ_GAME) {
            last = file.reader.record.place;
            assert_int_equal(last.line, ++games);
            assert_int_equal(file.reader.record.tags.result,
                             games < 1000 ? PGN_BLACK_WON : PGN_UNFINISHED);
        }
    }
    assert_int_equal(games, 1000);
    assert_int_equal(file.reader.offset, file.size);

    chess_card_reader_open(&file, card, "games.pgn", CHESS_READ_MOVES, last);
    while (chess_card_reader_step(&file) == CHESS_READ_MORE) {
    }
    assert_string_equal(chess_fen_write(&file.reader.record.end, fen), CASTLED);

    chess_card_reader_open(&file, card, "games.pgn", CHESS_READ_MOVES, last);
    card->changed(card->context);
    assert_int_equal(chess_card_reader_step(&file), CHESS_READ_ERROR);
    assert_int_equal(file.status, FILES_NO_CARD);
    assert_int_equal(chess_card_reader_step(&file), CHESS_READ_END);
    desktop_card_close(card);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_a_game_reads_the_same),
        cmocka_unit_test(games_are_told_apart),
        cmocka_unit_test(each_fault_is_named_with_its_line),
        cmocka_unit_test(no_cut_of_an_exported_game_is_taken_for_a_whole_one),
        cmocka_unit_test(limits_are_stated),
        cmocka_unit_test(names_become_valid_utf8),
        cmocka_unit_test(game_txt_is_read_however_it_is_set_out),
        cmocka_unit_test(a_card_is_indexed_and_read_in_slices),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
