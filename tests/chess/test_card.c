/* Files, as the screens open and write them. The card is a folder, or an image. */
#include <stdio.h>
#include <string.h>

#include "games/chess/screens/browser.h"
#include "host/storage/desktop_card.h"
#include "kit/gfx/font_format.h"
#include "tests/chess/staging.h"
#include "tests/storage/scratch.h"

static const char after_d4[] = "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1";
static const char browse[] = "choose \"Load\"\nchoose \"Card\"";

static files_t *card;

static void put(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");

    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void new_folder(void)
{
    scratch_run("rm -rf card && mkdir card");
}

/* With an unsaved game in progress. */
static rig_t *with_card(const char *path)
{
    rig_t *rig = rig_new(&board_h7b3, &chess_game, 1);

    card = desktop_card_open(path);
    assert_non_null(card);
    rig->machine.config.card = card;
    rig->setup.card_present = true;
    rig_power_on(rig);
    stage_on(rig, staged(TWO_PLAYERS, CHESS_START_FEN, "d4"));
    return rig;
}

static void finish(rig_t *rig)
{
    rig_close(rig);
    desktop_card_close(card);
}

TEST(the_card_scripts_write_a_clean_image_that_loads_after_a_power_cut)
{
    scratch_run("mkfs.vfat -C card.img 32768 >/dev/null");
    rig_t *rig = with_card("card.img");

    rig_play(rig, "choose \"Take back\"\nchoose \"Options\"\nchoose \"New game\"");
    rig_play_file(rig, "tests/chess/scripts/card_save.txt");
    scratch_run("fsck.vfat -n card.img >/dev/null && mtype -i card.img ::GAME0001.PGN >out.pgn && "
                "PATH=$PATH:/usr/games pgn-extract -s --checkmate out.pgn | grep -q 'Qh4# 0-1'");
    stage_power_cycle(rig);
    rig_play(rig, "choose \"Chess\"");
    rig_play_file(rig, "tests/chess/scripts/card_load.txt");
    finish(rig);
}

TEST(pgn_takes_a_free_name_and_brings_the_computer_back)
{
    new_folder();
    put("card/game0001.pgn", "mine");
    rig_t *rig = with_card("card");

    stage_on(rig, staged(AGAINST(CHESS_WHITE, 6), CHESS_START_FEN, "e4"));
    rig_play(rig, "choose \"Save\"\nchoose \"PGN to card\"\nexpect \"Saved as GAME0002.PGN\"");
    scratch_run("grep -q mine card/game0001.pgn");
    stage_on(rig, staged(TWO_PLAYERS, CHESS_START_FEN, ""));
    rig_play(rig, "%s\nchoose \"GAME0002.PGN\"\nexpect \"Level 6\"\nexpect \"Your move\"", browse);
    assert_true(stage_game(rig)->scene.board.turned);
    finish(rig);
}

TEST(game_txt_is_overwritten_only_after_a_question)
{
    new_folder();
    put("card/game.txt", "old");
    rig_t *rig = with_card("card");

    rig_play(rig, "choose \"Save\"\nchoose \"GAME.TXT to card\"\nchoose \"Cancel\"");
    scratch_run("grep -q old card/game.txt");
    rig_play(rig,
             "choose \"GAME.TXT to card\"\nchoose \"Overwrite\"\nexpect \"Saved as GAME.TXT\"");
    stage_move(rig, "e7e5");
    rig_play(rig, "%s\nchoose \"game.txt\"\nchoose \"Replace\"", browse);
    assert_string_equal(stage_fen(rig), after_d4);
    finish(rig);
}

TEST(folders_are_sorted_and_a_game_is_chosen_from_a_file)
{
    new_folder();
    scratch_run("mkdir -p card/Zürich/empty && touch card/photo.jpg card/b.FEN card/A.pgn");
    put("card/Zürich/Réti.PGN", "[White \"Réti\"]\n[Black \"Алехин\"]\n\n1. Nf3 d5 1-0\n\n"
                                "[White \"B\"]\n[Black \"C\"]\n\n1. e4 Ke7 *\n");
    rig_t *rig = with_card("card");

    rig_play(rig, "%s\nexpect \"Zürich Folder A.pgn 0 KB b.FEN\"", browse);
    assert_false(rig_shows(rig, "photo"));
    rig_play(rig, "choose \"Zürich\"\nchoose \"empty\"\nexpect \"No PGN\"\nchoose \"Back\"\n"
                  "choose \"Réti.PGN\"\nchoose \"2. B - C\"\nexpect \"Réti.PGN, line 9\"\n"
                  "choose \"OK\"\nchoose \"1. Réti - Алехин\"\nchoose \"Cancel\"");
    assert_string_equal(stage_fen(rig), after_d4);
    rig_play(rig, "choose \"1. Réti - Алехин\"\nchoose \"Replace\"\nexpect \"White wins\"\n"
                  "choose \"Previous move\"\nchoose \"Take back\"\nchoose \"Take back\"\n"
                  "expect \"Black's turn\"");
    finish(rig);
}

TEST(a_double_click_on_a_file_leaves_the_question_open_however_long_the_file_takes)
{
    new_folder();
    scratch_run("cd card && touch a.pgn b.pgn c.pgn && printf '1. e4 {%%9000s} *' x >d.pgn");
    rig_t *rig = with_card("card");
    const ui_dialog_t *dialog = &stage_game(rig)->screens.dialog;

    rig_play(rig, "%s", browse);
    for (int slices = 1; slices <= 16; slices *= 2) {
        for (int gap = 0; gap <= 16; gap += 8) {
            rig_play(rig, "slices %d\nwait 40\ntap 300 165\nwait %d\ntap 300 165\nwait 60", slices,
                     gap);
            assert_true(dialog->is_open && rig_shows(rig, "Replace the game?"));
            assert_true(rect_contains(dialog->buttons.controls[1].rect, 300, 165));
            rig_play(rig, "choose \"Cancel\"");
        }
    }
    assert_string_equal(stage_fen(rig), after_d4);
    finish(rig);
}

TEST(a_bad_file_is_named_with_line_and_cause_and_the_game_stays)
{
    static const char *const files[][2] = {
        {"", "line 1: the file is empty"},
        {"1. e4 e5\n2. Ke3 *", "line 2: "},
        {"[Variant \"Chess960\"]\n\n1. e4 *", "line 1: "},
        {"8/8/8/8/8/8/8/K7 w - - 0 1", "king"},
        {"{\"board\":[{\"type\":1,\"col", "line 1: "},
        {"{\"board\":[" /* 65 squares */
         "null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,"
         "null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,"
         "null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,"
         "null,null,null,null,null,null,null,null,null,null,null,null,null,null]}",
         "64"},
    };

    new_folder();
    put("card/bad.txt", "");
    rig_t *rig = with_card("card");
    rig_play(rig, "%s", browse);
    for (int i = 0; i < COUNT_OF(files); i++) {
        put("card/bad.txt", files[i][0]);
        rig_play(rig, "choose \"bad.txt\"\nexpect \"bad.txt, line\"\nexpect \"%s\"\nchoose \"OK\"",
                 files[i][1]);
    }
    scratch_run("rm card/bad.txt");
    rig_play(rig, "choose \"bad.txt\"\nexpect \"not found\"\nchoose \"OK\"\nchoose \"Back\"\n"
                  "choose \"Back\"\nexpect \"Black's turn\"");
    assert_string_equal(stage_fen(rig), after_d4);
    finish(rig);
}

static files_status_t failure;

static files_status_t failing_open(void *context, const char *path)
{
    (void)context, (void)path;
    return failure;
}

static files_status_t failing_commit(void *context)
{
    (void)context;
    return failure;
}

static files_status_t failing_read(void *context, uint32_t offset, void *out, size_t capacity,
                                   size_t *count)
{
    (void)context, (void)offset, (void)out, (void)capacity, (void)count;
    return failure;
}

TEST(every_failure_of_the_card_is_named)
{
    new_folder();
    put("card/a.pgn", "1. e4 *");
    rig_t *rig = with_card("card");
    const files_t sound = *card;

    rig->machine.verifying = false;
    for (failure = FILES_NO_CARD; failure <= FILES_FOLDER_FULL; failure++) {
        const char *cause = files_explain(failure);

        card->commit = failing_commit;
        card->read = failing_read;
        rig_play(rig,
                 "choose \"Save\"\nchoose \"PGN to card\"\nexpect \"Not saved %s\"\n"
                 "choose \"OK\"\nchoose \"Back\"",
                 cause);
        rig_play(rig, "%s\nchoose \"a.pgn\"\nexpect \"a.pgn: %s\"\nchoose \"OK\"\nchoose \"Back\"",
                 browse, cause);
        card->open_folder = failing_open;
        rig_play(rig, "choose \"Card\"\nexpect \"%s\"\nchoose \"OK\"\nchoose \"Back\"", cause);
        *card = sound;
    }
    assert_false(stage_game(rig)->is_kept);
    failure = FILES_CARD_FULL;
    card->commit = failing_commit;
    rig_play(rig, "choose \"Save\"\nchoose \"Slot 2\"\nexpect \"full\"\nexpect \"safe in slot 2\"");
    *card = sound;
    finish(rig);
}

TEST(a_missing_card_is_named_and_works_when_put_back)
{
    new_folder();
    put("card/a.pgn", "1. e4 *");
    rig_t *rig = with_card("card");

    rig_play(rig,
             "card out\nchoose \"Save\"\nchoose \"PGN to card\"\nexpect \"no card\"\n"
             "choose \"OK\"\nchoose \"Back\"\n%s\nexpect \"no card\"\nchoose \"OK\"\n"
             "card in\nchoose \"Card\"\nexpect \"a.pgn\"\ncard out\nexpect \"no card\"\n"
             "card in\nchoose \"OK\"\nchoose \"Card\"\nchoose \"a.pgn\"\nchoose \"Replace\"\n"
             "expect \"e4\"",
             browse);
    finish(rig);
}

TEST(a_file_of_100_megabytes_shows_progress_can_be_cancelled_and_opens_at_its_end)
{
    enum { GAMES = 100000, COMMENT_BYTES = 960 };
    FILE *file = (new_folder(), fopen("card/big.pgn", "wb"));

    assert_non_null(file);
    for (int i = 1; i <= GAMES; i++) {
        fprintf(file, "[White \"W%d\"]\n[Black \"B\"]\n\n1. %s {%*s} *\n\n", i,
                i == GAMES - 1 ? "h4" : "e4", COMMENT_BYTES, "");
    }
    assert_true(ftell(file) >= 100000000);
    fclose(file);
    rig_t *rig = with_card("card");

    rig->machine.verifying = false;
    rig_play(rig,
             "%s\nchoose \"big.pgn\"\nexpect \"MB of 100.\"\nchoose \"Cancel\"\n"
             "choose \"big.pgn\"\nchoose \"Show these\"\nexpect \"2. W2 - B\"\nchoose \"Back\"\n"
             "choose \"big.pgn\"\nthink 40000\nexpect \"1. W1 - B\"\ntap 455 20\n"
             "choose \"99999. W99999 - B\"\nchoose \"Replace\"\nexpect \"h4\"",
             browse);
    finish(rig);
}

TEST(a_folder_past_the_limit_says_so)
{
    new_folder();
    scratch_run("cd card && seq -f '%%05g.pgn' %d | xargs touch", FOLDER_ENTRIES_MAX + 1);
    rig_t *rig = with_card("card");

    rig_play(rig, "%s\nexpect \"Only 4000\"\nchoose \"OK\"\nexpect \".pgn\"", browse);
    finish(rig);
}

TEST(a_dropped_file_opens_on_a_board_without_a_slot)
{
    new_folder();
    put("card/two.fen", "k7/8/8/8/8/8/8/KR6 w\nk7/8/8/8/8/8/8/KQ6 b\n");
    card = desktop_card_open("card");
    rig_t *rig = stage(&board_f407, staged(AGAINST(CHESS_BLACK, 10), CHESS_START_FEN, "a3 h6 h3"));

    console_open_file(&rig->machine.console, card, "two.fen");
    rig_play(rig, "expect \"Game 2\"\npress b\nexpect \"Your move\"");
    console_open_file(&rig->machine.console, card, "two.fen");
    rig_play(rig, "choose \"Game 2\"\nchoose \"Replace\"");
    assert_string_equal(stage_fen(rig), "k7/8/8/8/8/8/8/KQ6 b - - 0 1");
    finish(rig);
}

#define LONG_EVENT "The twenty-third open championship of the northern railway clubs, group B"

TEST(tags_survive_a_slot_and_a_power_cut_and_none_is_stale_after_playing_on)
{
    new_folder();
    put("card/a.pgn", "[Event \"" LONG_EVENT "\"]\n[White \"A\"]\n[Result \"1-0\"]\n[ECO \"C20\"]\n"
                      "[WhiteElo \"2100\"]\n[TimeControl \"600+5\"]\n[PlyCount \"3\"]\n"
                      "[Termination \"abandoned\"]\n\n1. e4 e5 2. Qh5 1-0\n");
    rig_t *rig = with_card("card");

    rig_play(rig,
             "%s\nchoose \"a.pgn\"\nchoose \"Replace\"\nchoose \"Save\"\nchoose \"Slot 1\"\n"
             "expect \"GAME0001.PGN\"",
             browse);
    scratch_run("test $(grep -cFxf card/a.pgn card/GAME0001.PGN) = 11");
    stage_power_cycle(rig);
    rig_play(rig, "choose \"Chess\"\nchoose \"Load\"\nchoose \"Slot 1\"\nchoose \"Take back\"");
    stage_move(rig, "g1f3");
    stage_power_cycle(rig);
    rig_play(rig, "choose \"Continue\"\nchoose \"Save\"\nchoose \"PGN to card\"\nexpect \"Saved\"");
    put("wanted", "[Event \"" LONG_EVENT "\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                  "[White \"A\"]\n[Black \"Player\"]\n[Result \"*\"]\n[WhiteElo \"2100\"]\n"
                  "[TimeControl \"-\"]\n[Termination \"unterminated\"]\n\n1. e4 e5 2. Nf3 *\n\n");
    scratch_run("diff wanted card/GAME0002.PGN");
    finish(rig);
}

TEST(the_computer_joins_at_the_position_shown_and_the_players_keep_their_names)
{
    new_folder();
    put("card/a.pgn", "[White \"Réti\"]\n[Black \"Алехин\"]\n[WhiteElo \"2550\"]\n\n"
                      "1. Nf3 d5 2. c4 e6 1-0\n");
    rig_t *rig = with_card("card");
    const chess_t *game = stage_game(rig);

    rig_play(rig,
             "%s\nchoose \"a.pgn\"\nchoose \"Replace\"\nchoose \"Previous move\"\n"
             "choose \"Previous move\"\nchoose \"Options\"\nchoose \"Computer\"\nchoose \"Back\"\n"
             "choose \"From here\"\nexpect \"Your move\"",
             browse);
    assert_int_equal(game->match.ply_count, 3);
    assert_true(game->scene.board.turned);
    rig_play(rig, "choose \"Save\"\nchoose \"Slot 1\"\nexpect \"GAME0001.PGN\"\nchoose \"Load\"");
    scratch_run("test $(grep -cFxf card/a.pgn card/GAME0001.PGN) = 5");
    assert_true(rig_shows(rig, "Level 3 – Алехин"));

    stage_on(rig, staged(TWO_PLAYERS, CHESS_START_FEN, ""));
    rig_play(rig, "%s\nchoose \"GAME0001.PGN\"\nexpect \"Your move\"\nexpect \"Level 3\"", browse);
    assert_string_equal(chess_tags_get(&game->match.tags, "White"), "Réti");
    finish(rig);
}

TEST(a_slot_shows_who_played_in_letters_that_the_fonts_have)
{
    const char *players = "Šulc Žižka – Ян Непомнящий, Іванчук";

    new_folder();
    put("card/a.pgn", "[White \"Šulc Žižka\"]\n[Black \"Ян Непомнящий, Іванчук\"]\n\n1. e4 *");
    rig_t *rig = with_card("card");

    rig_play(rig,
             "%s\nchoose \"a.pgn\"\nchoose \"Replace\"\nchoose \"Save\"\nchoose \"Slot 4\"\n"
             "expect \"Saved\"\nchoose \"Load\"\nexpect \"%s\"",
             browse, players);
    assert_string_equal(rig_description(rig, "Slot 4"), players);
    while (*players != '\0') {
        const uint32_t code = text_read_utf8(&players);
        assert_true(font_find_glyph(&font_small, code) >= 0 &&
                    font_find_glyph(&font_body, code) >= 0);
    }
    finish(rig);
}

/* Its slices are counted, and a longer record or file would take more of them. */
TEST(a_recording_of_the_first_release_keeps_and_writes_only_the_tags_that_it_did)
{
    new_folder();
    put("card/a.pgn", "[Event \"" LONG_EVENT "\"]\n[ECO \"C20\"]\n\n1. e4 *\n");
    rig_t *rig = with_card("card");

    rig->setup.plays_as_1_0 = true;
    stage_on(rig, staged(TWO_PLAYERS, CHESS_START_FEN, ""));
    rig_play(rig, "%s\nchoose \"a.pgn\"\nchoose \"Save\"\nchoose \"PGN to card\"\nexpect \"Saved\"",
             browse);
    scratch_run("grep -c '^.[A-Z]' card/GAME0001.PGN | grep -qx 7 && "
                "grep -q 'the north\"]' card/GAME0001.PGN");
    finish(rig);
}

TEST(a_long_game_of_ours_is_written_in_slices_with_its_clock_and_its_end)
{
    chess_match_t *match = staged((chess_terms_t){MATCH_NOBODY, 1, 3, 2}, CHESS_START_FEN, "");
    static chess_export_t export;
    int slices = 1;

    staged_lengthen(match, 1000);
    chess_match_end(match, MATCH_TIME, PGN_BLACK_WON);
    new_folder();
    card = desktop_card_open("card");
    chess_export_begin(&export, card, false);
    while (chess_export_survey(&export) == FILES_BUSY) {
    }
    while (chess_export_write(&export, match) == FILES_BUSY) {
        slices++;
    }
    assert_in_range(slices, 25, 30);
    scratch_run("PATH=$PATH:/usr/games pgn-extract -s --plycount card/GAME0001.PGN | "
                "grep -cE '\"(180.2|time forfeit|1000)\"' | grep -qx 3");
    desktop_card_close(card);
}

TEST(tags_past_the_limit_are_named_and_the_players_are_kept)
{
    new_folder();
    scratch_run("(seq -f '[Note%%g \"a value of some length\"]' 99; echo '[White \"Last\"] 1. e4 "
                "*') >card/a.pgn");
    rig_t *rig = with_card("card");

    rig_play(rig, "%s\nchoose \"a.pgn\"\nchoose \"Replace\"\nexpect \"too long\"\nexpect \"Last\"",
             browse);
    finish(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_card_scripts_write_a_clean_image_that_loads_after_a_power_cut),
        cmocka_unit_test(pgn_takes_a_free_name_and_brings_the_computer_back),
        cmocka_unit_test(game_txt_is_overwritten_only_after_a_question),
        cmocka_unit_test(folders_are_sorted_and_a_game_is_chosen_from_a_file),
        cmocka_unit_test(
            a_double_click_on_a_file_leaves_the_question_open_however_long_the_file_takes),
        cmocka_unit_test(a_bad_file_is_named_with_line_and_cause_and_the_game_stays),
        cmocka_unit_test(every_failure_of_the_card_is_named),
        cmocka_unit_test(a_missing_card_is_named_and_works_when_put_back),
        cmocka_unit_test(
            a_file_of_100_megabytes_shows_progress_can_be_cancelled_and_opens_at_its_end),
        cmocka_unit_test(a_folder_past_the_limit_says_so),
        cmocka_unit_test(a_dropped_file_opens_on_a_board_without_a_slot),
        cmocka_unit_test(tags_survive_a_slot_and_a_power_cut_and_none_is_stale_after_playing_on),
        cmocka_unit_test(the_computer_joins_at_the_position_shown_and_the_players_keep_their_names),
        cmocka_unit_test(a_slot_shows_who_played_in_letters_that_the_fonts_have),
        cmocka_unit_test(
            a_recording_of_the_first_release_keeps_and_writes_only_the_tags_that_it_did),
        cmocka_unit_test(a_long_game_of_ours_is_written_in_slices_with_its_clock_and_its_end),
        cmocka_unit_test(tags_past_the_limit_are_named_and_the_players_are_kept),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
