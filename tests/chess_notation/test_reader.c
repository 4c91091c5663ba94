#include <string.h>

#include "games/chess/notation/card_reader.h"
#include "games/chess/rules/fen.h"
#include "host/storage/desktop_card.h"
#include "kit/base/maths.h"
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
        "Moves: " MOVES,
        "Moves:1.e4 e5 2.Nf3 Nc6\n3.Bc4 Bc5 4.O-O",
        "We played it so, on Friday: " MOVES,
        "C50 Giuoco Piano " MOVES " 1-0\nNext time try 1. d4 instead!\n2\n",
        "position startpos moves e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1h1",
        TAGS "Moves: 1. e4 e5 2. Nf3 Nc6N 3. Bc4 Bc5!TN 4. O-O Black resigns. 1-0",
        TAGS MOVES " Resigns",
        TAGS "1. e4 {see\n[%clk 1:00]\n[a \"}e5 2. Nf3 { :-{ } Nc6 3. Bc4 Bc5 4. O-O 1-0",
        AFTER_E4 "\nSolution: 1... e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O",
        "1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. 0-0",
        "1. e4 e5 2. Cf3 Cc6 3. Fc4 Fc5 4. O-O",
        "1. e4 e5 2. Cf3 Cc6 3. Ac4 Ac5 4. O-O",
        "1. e4 e5 2. Pf3 Pc6 3. Lc4 Lc5 4. O-O",
        "1. e4 e5 2. Jf3 Jc6 3. Sc4 Sc5 4. O-O",
        "1. е4 е5 2. Кf3 Кс6 3. Сс4 Сс5 4. О-О",
        "1. Pe4 Pe5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O",
        "My game e4 e5\nNf3 Nc6 Bc4 Bc5 O-O",
        "Smith - Jones (2020) 1. e4 e5\n2. Nf3 Nc6 3. Bc4 Bc5 4. O-O",
        "[C50] Why I play e4 (and not 1. d4)\n" MOVES " 1-0\nNext time, try Nf6",
        "Against e4 e5\nBoard A1\n" MOVES,
        "```\n> **1. e4** e5 2. **Nf3** Nc6\n> 3. Bc4 Bc5 4. O-O\n```",
        "| No. | White | Black |\n|--|--|--|\n|1|e4|e5|\n|2|Nf3|Nc6|\n|3|Bc4|Bc5|\n|4|O-O||",
        "1. e4 {a {b} } e5 2. Nf3 N Nc6 3. Bc4 Bc5 4. O-O ; better than d3",
        "[SetUp \"1\"]\n" MOVES " *",
        "Puzzle (easy): " CASTLED,
        "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq – 5 4 c1 \"a note\";",
        "Position 1 is " CASTLED,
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
        {TAGS "1. e4 {good e5 2. Nf3 1-0\n\n" TAGS "1. e4 {best} 1-0",
         "4: a comment has no } to close its {\n" AFTER_E4},
        {"1. d4 {good\n [White \"A\"]\n1. e4 {best} 1-0",
         "1: a comment has no } to close its {\n" AFTER_E4},
        {"Game 1: " MOVES "\nGame 2: 1. e4\nB00 King's pawn 1. e4",
         CASTLED "\n" AFTER_E4 "\n" AFTER_E4},
        {MOVES "\nThe next one\n" TAGS "1. e4 1-0", CASTLED "\n" AFTER_E4},
        {"1. " KINGS "\n2. " CASTLED "\n(easy)\nThat is all\n" KINGS,
         KINGS "\n" CASTLED "\n" KINGS},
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
        {"1. e4 e5\r\n2. Ke3", "2: \"Ke3\" is illegal (White's move 2)"},
        {"1. e4 d5\r2. d5", "2: \"d5\" is illegal (White's move 2)"},
        {"1. d4 d5 2. Nf3 Nf6\n3. Nd2", "2: \"Nd2\" is ambiguous (White's move 3)"},
        {"1. e4 Yf6", "1: \"Yf6\" is not a move (Black's move 1)"},
        {"1. e4 Жf6", "1: \"??f6\" is not a move (Black's move 1)"},
        {"1. e4 f5 2. Qh5 --", "1: \"--\" is illegal: a side in check cannot pass"},
        {"1. N f3", "1: \"N\" is not a move"},
        {"1. e4 ♞ f6", "1: \"N\" is not a move"},
        {"1. e4 e5 3. Nc3 Nc6", "1: \"Nc3\" comes too soon: White's move 2 is missing"},
        {"1. e4 2. Nf3", "1: \"Nf3\" comes too soon: Black's move 1 is missing"},
        {"1. e4 e5 2... d4", "1: \"d4\" comes too soon: White's move 2 is missing"},
        {"Notes\n2. Nf3 Nf6", "2: \"Nf3\" comes too soon: White's move 1 is missing"},
        {"1. e4 e5 2. Nf3 Nc6 2. Bc4", "1: \"Bc4\" is numbered 2, but move 3 is due"},
        {"[FEN \"" KINGS "\"] 7. Rh2 Kd8 9. Rh3",
         "1: \"Rh3\" comes too soon: White's move 8 is missing"},
        {"1. e4 {good e5 2. Nf3 {fine} Nc6", "1: a comment has no } to close its {"},
        {"1. e4 e5; 2. Nf3 Nc6", "1: a ; or % makes a comment of the last moves"},
        {"e4 {good e5 Nf3 {fine} Nc6", "1: a comment has no } to close its {"},
        {"1. e4 {a {b} c5} e5", "1: a } closes no comment"},
        {"e4;e5;Nf3", "1: a ; or % makes a comment of the last moves"},
        {"1. e4 e5 2. ?f3 ?c6", "1: \"?f3\" is not a move (White's move 2)"},
        {"1. e4 N f6", "1: \"f6\" after a lone N may be a knight's or a pawn's move"},
        {"[SetUp \"1\"]\n\n1. a4 *", "1: the SetUp tag has no FEN tag to go with it"},
        {"[Site \"x\" [FEN \"" KINGS "\"] *", "1: \"Site\" is not closed before the FEN tag"},
        {KINGS " Rh2 Kd8", "1: other text follows the position"},
        {"r3k2r/8/8/8/8/8/8/R3K2R w\nKQkq - 0 1",
         "2: write the FEN on one line, with only blanks between its parts"},
        {"r3k2r/8/8/8/8/8/8/R3K2R w,Kq,-,0,1",
         "1: write the FEN on one line, with only blanks between its parts"},
        {"1. e4 e5 2. Dd3", "1: \"Dd3\" is illegal (White's move 2)"},
        {"1. e4 e5 2. Re2 Ke7", "1: \"Re2\" is illegal (White's move 2)"},
        {"1. e4 e5 2. Re2", "1: \"Re2\" is illegal (White's move 2)"},
        {"1. Cf3 Sf6", "1: \"Sf6\" is not a move (Black's move 1)"},
        {"1. e4 e5 2. Se2",
         "1: the piece letters fit more than one language; use K, Q, R, B and N"},
        {"1. e4 e5 2. nf3 nc6 3. b3 d5 4. a3 d4 5. a4 a6 6. a5 b5 7. c4 bxc4 8. bxc4",
         "1: \"bxc4\" is ambiguous (White's move 8)"},
        {"1. E4 C5 2. CF3 CC6 3. D4 CXD4", "1: \"CXD4\" is ambiguous (Black's move 3)"},
        {"1. E4 D6 2. Bb5 C6 3. Bxc6 Bd7 4. A3 Bxc6", "1: \"Bxc6\" is ambiguous (Black's move 4)"},
        {"1. e4 e5 White castles 1-0", "1: \"castles\" is not a move"},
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
    return chess_tags_get(&reader.record.tags, "White");
}

TEST(names_become_valid_utf8)
{
    assert_string_equal(white_of("[White \"Réti 丁 😀\"] *"), "Réti 丁 😀");
    assert_string_equal(white_of("[white \"R\xE9ti\t\x92\xED\xA0\x80\"] *"), "Réti ’í\u00A0€");
    assert_string_equal(white_of("[White \"\x8Aulc \x8Ei\x9E\x9F\"] *"), "Šulc ŽižŸ");
    assert_string_equal(white_of("[White \"a\\\"]\\\\\" ] *"), "a\"]\\");
    assert_string_equal(white_of("[White \"?\"] *"), "");
    assert_int_equal(strlen(white_of(repeat("[White \"", "丁", 300, "\"] *"))),
                     PGN_TAG_VALUE_BYTES);
    assert_true(reader.record.tags.is_cut);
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

TEST(other_letters_and_spellings_give_the_english_game)
{
    static const sample_t twins[] = {
        {"1. Cc3 d5", "1. Nc3 d5"},
        {"1. Pf3 d5", "1. Nf3 d5"},
        {"1. d4 d5 2. Ff4", "1. d4 d5 2. Bf4"},
        {"1. d4 d5 2. Dd3", "1. d4 d5 2. Qd3"},
        {"1. e4 d5 2. ed", "1. e4 d5 2. exd5"},
        {"1. E4 d5 2. Exd5 Nf6", "1. e4 d5 2. exd5 Nf6"},
        {"1. B2B4 E7E5 2. BB2 BXB4", "1. b4 e5 2. Bb2 Bxb4"},
        /* Only the last move shows that the R was a king. */
        {"[FEN \"" KINGS "\"] 1. Rf1 Rd7 2. Th7+", "[FEN \"" KINGS "\"] 1. Kf1 Kd7 2. Rh7+"},
        {"[FEN \"4k3/P7/8/8/8/8/8/4K3 w\"] 1. a8=D+ Rd7",
         "[FEN \"4k3/P7/8/8/8/8/8/4K3 w\"] 1. a8=Q+ Kd7"},
        {"[FEN \"4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1\"] *", KINGS},
    };
    char wanted[CHESS_FEN_SIZE];

    for (int i = 0; i < COUNT_OF(twins); i++) {
        text_format(wanted, sizeof wanted, "%s", read_text(twins[i].reading));
        assert_null(strchr(wanted, ':'));
        check_samples(&(sample_t){twins[i].file, wanted}, 1);
    }
}

TEST(utf16_is_read_in_either_byte_order)
{
    static const uint16_t file[] =
        u"\uFEFF[White \"Šulc 😀\"]\r\n1. e4 {é} *\r\n1. e4 e5 2. ♘f3 Nc6 3. Bc4 Bc5 4. O-O";
    uint8_t bytes[sizeof file];

    for (int high_first = 0; high_first < 2; high_first++) {
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = (uint8_t)(file[i / 2] >> 8 * ((i + (size_t)high_first) % 2));
        }
        assert_string_equal(read_all(bytes, sizeof bytes - 2), AFTER_E4 "\n" CASTLED);
        chess_reader_start(&reader, CHESS_READ_INDEX, CHESS_FILE_START);
        read_next(&reader, bytes, sizeof bytes, SIZE_MAX);
        assert_string_equal(chess_tags_get(&reader.record.tags, "White"), "Šulc 😀");
    }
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
        cmocka_unit_test(other_letters_and_spellings_give_the_english_game),
        cmocka_unit_test(utf16_is_read_in_either_byte_order),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
