#include <stdio.h>
#include <string.h>

#include "games/chess/notation/pgn_writer.h"
#include "games/chess/notation/san.h"
#include "games/chess/rules/fen.h"
#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "kit/base/maths.h"
#include "kit/base/random.h"
#include "tests/chess_notation/read_all.h"
#include "tests/storage/scratch.h"
#include "tests/support/test.h"

static chess_position_t position_of(const char *fen)
{
    chess_position_t position;

    assert_int_equal(chess_fen_parse(&position, fen, NULL), CHESS_POSITION_OK);
    return position;
}

TEST(san_says_no_more_than_it_must)
{
    static const char *const samples[][3] = {
        {"4k3/8/8/8/8/8/8/1N2KN2 w", "b1d2", "Nbd2"},
        {"4k3/8/8/8/8/8/8/1N2KN1r w", "b1d2", "Nd2"}, /* the twin is pinned */
        {"4k3/8/8/R7/8/8/8/R3K3 w", "a1a3", "R1a3"},
        {"1k6/8/8/8/4Q2Q/8/8/K6Q w", "h4e1", "Qh4e1"},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6"},
        {"3r2k1/4Pppp/8/8/8/8/8/4K3 w", "e7d8q", "exd8=Q#"},
        {"r3k3/8/8/8/8/8/8/3K4 b q", "e8c8", "O-O-O+"},
    };

    for (int i = 0; i < COUNT_OF(samples); i++) {
        const chess_position_t position = position_of(samples[i][0]);
        const chess_move_t move = chess_move_parse(&position, samples[i][1]);
        char san[CHESS_SAN_SIZE];
        chess_move_t parsed;

        assert_string_equal(chess_san_write(&position, move, san), samples[i][2]);
        assert_int_equal(chess_san_parse(&position, san, &parsed), CHESS_SAN_OK);
        assert_int_equal(parsed, move);
    }
}

TEST(loose_san_is_never_guessed_at)
{
    static const struct {
        const char *text;
        const char *move;
        chess_san_error_t error;
    } samples[] = {
        {"bxc4", "b3c4", CHESS_SAN_OK},        {"Bxc4", "d3c4", CHESS_SAN_OK},
        {"be2", "d3e2", CHESS_SAN_OK},         {"e1h1", "e1g1", CHESS_SAN_OK},
        {"bc", "b3c4", CHESS_SAN_OK},          {"gh", "g5h6", CHESS_SAN_OK},
        {"a8=QN", "a7a8q", CHESS_SAN_OK},      {"a8N", "a7a8n", CHESS_SAN_OK},
        {"Rh2!N", "h1h2", CHESS_SAN_OK},       {"Rf1N", "h1f1", CHESS_SAN_OK},
        {"gg6", "", CHESS_SAN_ILLEGAL},        {"e1a1", "", CHESS_SAN_ILLEGAL},
        {"a8n", "a7a8n", CHESS_SAN_OK},        {"a7-a8/B", "a7a8b", CHESS_SAN_OK},
        {"gxh6ep", "g5h6", CHESS_SAN_OK},      {"g:h6e.p.", "g5h6", CHESS_SAN_OK},
        {"a8", "", CHESS_SAN_NO_PROMOTION},    {"a8=K", "", CHESS_SAN_ILLEGAL},
        {"b4=Q", "", CHESS_SAN_ILLEGAL},       {"Kg1", "", CHESS_SAN_ILLEGAL},
        {"O-O-O", "", CHESS_SAN_ILLEGAL},      {"Bb4", "", CHESS_SAN_ILLEGAL},
        {"O-O-O-O", "", CHESS_SAN_NOT_A_MOVE}, {"Nf9", "", CHESS_SAN_NOT_A_MOVE},
    };
    const chess_position_t position = position_of("4k3/P7/8/6Pp/2p5/1P1B4/8/4K2R w K h6");

    for (int i = 0; i < COUNT_OF(samples); i++) {
        chess_move_t move;
        assert_int_equal(chess_san_parse(&position, samples[i].text, &move), samples[i].error);
        if (samples[i].error == CHESS_SAN_OK) {
            assert_int_equal(move, chess_move_parse(&position, samples[i].move));
        }
    }
}

TEST(text_in_tags_stays_text)
{
    static chess_record_t game = {.tags.result = PGN_DRAWN, .move_count = 1};
    const chess_position_t start = position_of("4k3/8/8/8/8/8/8/4K2R b K - 3 9");
    char text[512];
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, text, sizeof text);

    game.start = start;
    game.moves[0] = chess_move_parse(&start, "e8d8");
    chess_tags_set(&game.tags, "White", "\"]\n[FEN \"x\\");
    write_all(&sink, &game);
    assert_string_equal(text,
                        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                        "[White \"\\\"] [FEN \\\"x\\\\\"]\n[Black \"?\"]\n[Result \"1/2-1/2\"]\n"
                        "[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 3 9\"]\n\n"
                        "9... Kd8 1/2-1/2\n\n");
}

TEST(game_txt_has_the_originals_bytes)
{
    const chess_position_t start = position_of(CHESS_START_FEN);
    const char *first =
        "{\"board\":[{\"type\":1,\"color\":1},{\"type\":2,\"color\":1},{\"type\":3,";
    char text[GAME_TXT_BYTES_MAX];
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, text, sizeof text);

    chess_game_txt_write(&sink, &start);
    assert_int_equal(buffer.length, 861);
    assert_memory_equal(text, first, strlen(first));
    assert_string_equal(read_all(text, buffer.length), CHESS_START_FEN);
}

static void write_to_file(void *file, const char *text, size_t length)
{
    fwrite(text, 1, length, file);
}

static void play_at_random(chess_record_t *game, random_t *random, int plies)
{
    chess_move_t legal[CHESS_MAX_MOVES];
    int count;

    game->start = game->end;
    game->move_count = 0;
    while ((count = chess_legal_moves(&game->end, legal)) > 0 && game->move_count < plies) {
        game->moves[game->move_count] = legal[random_below(random, (uint32_t)count)];
        chess_play(&game->end, game->moves[game->move_count++]);
    }
    if (count == 0) {
        const pgn_result_t win = game->end.side == CHESS_WHITE ? PGN_BLACK_WON : PGN_WHITE_WON;
        game->tags.result = chess_in_check(&game->end) ? win : PGN_DRAWN;
    }
}

/* pgn-extract works out each move's SAN afresh, so equal words mean that it agrees with ours. */
TEST(pgn_extract_writes_our_games_back_word_for_word)
{
    static chess_record_t game;
    random_t random = random_seeded(1);
    FILE *file = fopen("ours.pgn", "w");
    const text_sink_t sink = {file, write_to_file};

    for (int i = 0; i < 300; i++) {
        game = (chess_record_t){0};
        chess_tags_set(&game.tags, "White", "A \"B\" \\ C");
        chess_tags_set(&game.tags, "Black", "Réti");
        chess_position_start(&game.end);
        play_at_random(&game, &random, i % 2 == 0 ? 0 : i % 7);
        play_at_random(&game, &random, i == 0 ? CHESS_RECORD_PLIES_MAX : i);
        write_all(&sink, &game);
    }
    fclose(file);
    scratch_run("pgn-extract -s ours.pgn 2>complaints | tr -s ' \\n' '\\n' >theirs && "
                "tr -s ' \\n' '\\n' <ours.pgn | diff - theirs && ! grep -E '.{80}' ours.pgn && "
                "! grep . complaints");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(san_says_no_more_than_it_must),
        cmocka_unit_test(loose_san_is_never_guessed_at),
        cmocka_unit_test(text_in_tags_stays_text),
        cmocka_unit_test(game_txt_has_the_originals_bytes),
        cmocka_unit_test(pgn_extract_writes_our_games_back_word_for_word),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
