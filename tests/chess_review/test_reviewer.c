/* The reviewer. The engine's scores change as it improves, so the cases here are plain ones. */
#include <math.h>
#include <string.h>

#include "games/chess/match/pgn.h"
#include "games/chess/review/review.h"
#include "games/chess/rules/moves.h"
#include "tests/chess/staging.h"

static _Alignas(8) uint8_t memory[CHESS_REVIEW_ENGINE_BYTES];
static chess_review_t review;

static const char gift[] = "e4 e5 Nf3 Qh4 a3 Qd8";

static void finish(void)
{
    while (chess_review_think(&review, memory)) {
    }
}

static const chess_match_t *reviewed(const char *fen, const char *moves)
{
    const chess_match_t *match = staged(TWO_PLAYERS, fen, moves);

    chess_review_begin(&review, match);
    finish();
    return match;
}

static chess_review_note_t note_at(int ply)
{
    chess_review_note_t note;

    chess_review_note(&review, ply, &note);
    return note;
}

static chess_move_t move_at(const chess_match_t *match, int ply, const char *san)
{
    chess_moment_t moment;
    chess_move_t move;

    chess_match_recall(match, ply, &moment);
    assert_int_equal(chess_san_parse(&moment.position, san, &move), CHESS_SAN_OK);
    return move;
}

static const chess_review_note_t *tried(const chess_match_t *match, int ply, const char *san)
{
    chess_review_try(&review, ply, move_at(match, ply, san));
    while (chess_review_verdict(&review) == NULL) {
        assert_true(chess_review_think(&review, memory));
    }
    return chess_review_verdict(&review);
}

TEST(chances_and_accuracy_are_those_of_the_published_formulas)
{
    for (int cp = -1200; cp <= 1200; cp++) {
        const double wanted = 2 / (1 + exp(-0.00368208 * fmax(-1000, fmin(cp, 1000)))) - 1;
        assert_true(fabs(chess_chances(cp) - wanted * CHANCES_WON) < 6);
    }
    assert_int_equal(chess_chances(1 - CHESS_MATE), chess_chances(-1000));
    for (int lost = 0; lost <= 2 * CHANCES_WON; lost++) {
        const double percent = 103.1668 * exp(-0.04354 * lost / 200) - 3.1669 + 1;
        assert_true(fabs(chess_chances_accuracy(lost) / 100.0 - fmax(0, fmin(percent, 100))) < 0.2);
    }
    assert_int_equal(chess_chances_accuracy(-2 * CHANCES_WON), ACCURACY_PERFECT);
}

TEST(what_went_wrong_is_put_into_words)
{
    static const struct {
        const char *fen, *moves, *words;
    } cases[] = {
        {CHESS_START_FEN, "e4 e5 Nf3 Qh4", "loses a queen"},
        {CHESS_START_FEN, "e4 e5 Nf3 Qh4 a3", "misses winning a queen"},
        {CHESS_START_FEN, "e4 e5 Nf3 Nc6 Ng5", "loses a knight"},
        {CHESS_START_FEN, "e4 e5 Qh5 Nc6 Qxe5+", "loses a queen for a pawn"},
        {CHESS_START_FEN, "f3 e5 g4", "allows mate in 1"},
        {"r3k3/7p/8/3N4/8/8/6PP/6K1 b - - 0 1", "h6", "loses a rook"}, /* to a fork */
        {"2r3k1/5ppp/8/8/8/2b5/3R1PPP/3R2K1 b - - 0 1", "Bb2", "allows mate in 2"},
        {"2r3k1/5ppp/8/8/8/8/1b1R1PPP/3R2K1 w - - 0 1", "Rd7", "misses mate in 2"},
        {"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", "gives stalemate"},
        {"8/8/8/4k3/8/8/8/K5Q1 w - - 0 1", "Qd4+", "loses a queen"}, /* and the game is drawn */
        /* A pawn that is promoted has not won a queen. */
        {"8/8/8/4k2P/8/8/8/K7 b - - 0 1", "Kd4", ""},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const chess_match_t *match = reviewed(cases[i].fen, cases[i].moves);
        const chess_review_note_t note = note_at(match->ply_count - 1);

        assert_string_equal(note.words, cases[i].words);
        assert_int_not_equal(note.mark, MARK_NONE);
    }
}

TEST(a_sacrifice_that_mates_and_a_forced_move_have_no_marks)
{
    reviewed("5r1k/6pp/7N/3Q4/8/8/6PP/6K1 w - - 0 1", "Qg8+ Rxg8 Nf7#");
    for (int ply = 0; ply < 3; ply++) {
        assert_int_equal(chess_review_score(&review, ply), CHESS_MATE - 3 + ply);
        assert_int_equal(note_at(ply).mark, MARK_NONE);
        assert_int_equal(note_at(ply).better, CHESS_NO_MOVE);
    }
    assert_int_equal(chess_review_accuracy(&review, CHESS_WHITE), 100);
}

TEST(repeating_a_won_position_into_a_draw_is_a_blunder)
{
    const chess_match_t *match =
        reviewed("6k1/5ppp/8/8/8/8/5PPP/R1N3K1 b - - 0 1", "Kf8 Nb3 Kg8 Nc1 Kf8 Nb3 Kg8 Nc1");

    assert_int_equal(match->ending, MATCH_REPETITION);
    assert_int_equal(chess_review_score(&review, 8), 0);
    assert_int_equal(chess_review_mark(&review, 7), MARK_BLUNDER);
}

TEST(offered_moves_are_judged)
{
    const chess_match_t *match = reviewed(CHESS_START_FEN, gift);

    assert_int_equal(note_at(4).better, move_at(match, 4, "Nxh4"));
    assert_int_equal(tried(match, 4, "Nxh4")->mark, MARK_NONE);
    assert_int_equal(tried(match, 4, "Nxh4")->better, CHESS_NO_MOVE);
    assert_string_equal(tried(match, 4, "a3")->words, "misses winning a queen");
    assert_int_equal(tried(match, 4, "Nc3")->mark, MARK_BLUNDER);
    assert_int_equal(tried(match, 3, "Nc6")->mark, MARK_NONE);

    const chess_review_note_t *verdict = tried(match, 3, "Qg5");
    assert_string_equal(verdict->words, "loses a queen");
    assert_true(verdict->score > 400);

    match = reviewed("6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1", "Kg2");
    assert_int_equal(tried(match, 0, "Ra8#")->better, CHESS_NO_MOVE);
    assert_int_equal(tried(match, 0, "Rb8#")->better, CHESS_NO_MOVE);
}

TEST(interruptions_change_nothing_and_progress_only_rises)
{
    static chess_review_t undisturbed;
    const chess_match_t *match = reviewed(CHESS_START_FEN, gift);
    int progress = 0;

    undisturbed = review;
    chess_review_begin(&review, match);
    for (int slice = 1, next = 1; chess_review_think(&review, memory); slice++) {
        assert_in_range(chess_review_progress(&review), progress, CHESS_REVIEW_PROGRESS_DONE);
        progress = chess_review_progress(&review);
        assert_int_equal(progress == CHESS_REVIEW_PROGRESS_DONE, chess_review_is_done(&review));
        if (slice == next) {
            next += slice / 2 + 1;
            memset(memory, slice, sizeof memory);
            chess_review_yield(&review);
            if (chess_review_knows(&review, 4)) {
                tried(match, 4, "Nc3");
            }
        }
    }
    assert_memory_equal(review.entries, undisturbed.entries, sizeof review.entries);
    assert_memory_equal(review.accuracy, undisturbed.accuracy, sizeof review.accuracy);
}

/* Random moves put nearly every mark in doubt. */
TEST(forty_wild_moves_keep_to_the_budget_and_every_mark_has_a_better_move)
{
    chess_match_t *match = staged(TWO_PLAYERS, CHESS_START_FEN, "");
    random_t random = random_seeded(3);
    chess_move_t moves[CHESS_MAX_MOVES];
    int marks = 0;

    while (match->ply_count < 80) {
        const int count = chess_legal_moves(&match->now.position, moves);
        chess_match_play(match, moves[random_below(&random, (uint32_t)count)]);
    }
    chess_review_begin(&review, match);
    finish();
    assert_in_range(review.nodes_spent, 1, 29 * CHESS_F407_NODES_A_SECOND);
    for (int ply = 0; ply < match->ply_count; ply++) {
        const chess_review_note_t note = note_at(ply);
        chess_moment_t moment;

        chess_match_recall(match, ply, &moment);
        marks += note.mark != MARK_NONE;
        assert_true(note.mark == MARK_NONE || (chess_is_legal(&moment.position, note.better) &&
                                               note.better != match->moves[ply]));
    }
    assert_true(marks > 20);
}

TEST(a_stopped_review_of_the_longest_game_is_written_in_slices_as_far_as_it_came)
{
    static char pgn[16 * 1024];
    chess_match_t *match = staged(TWO_PLAYERS, CHESS_START_FEN, "");
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, pgn, sizeof pgn);
    int evals = 0;

    staged_lengthen(match, MATCH_PLIES_MAX);
    chess_review_begin(&review, match);
    while (!chess_review_knows(&review, MATCH_PLIES_MAX - 30)) {
        chess_review_think(&review, memory);
    }
    chess_match_writer_t writer = {.notes = chess_review_pgn_notes(&review)};
    for (size_t before = 0; chess_match_write_pgn(&writer, match, &sink); before = buffer.length) {
        assert_true(buffer.length - before <= 4096);
    }
    for (const char *at = pgn; (at = strstr(at + 1, "{ [%eval ")) != NULL;) {
        evals++;
    }
    assert_int_equal(evals, 30);
    assert_null(strstr(pgn, "accuracy is"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_and_accuracy_are_those_of_the_published_formulas),
        cmocka_unit_test(what_went_wrong_is_put_into_words),
        cmocka_unit_test(a_sacrifice_that_mates_and_a_forced_move_have_no_marks),
        cmocka_unit_test(repeating_a_won_position_into_a_draw_is_a_blunder),
        cmocka_unit_test(offered_moves_are_judged),
        cmocka_unit_test(interruptions_change_nothing_and_progress_only_rises),
        cmocka_unit_test(forty_wild_moves_keep_to_the_budget_and_every_mark_has_a_better_move),
        cmocka_unit_test(
            a_stopped_review_of_the_longest_game_is_written_in_slices_as_far_as_it_came),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
