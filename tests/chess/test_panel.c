/* What play sends to the F407's panel, and that no input can break a screen. */
#include <stdio.h>

#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "games/chess/scene.h"
#include "tests/chess/staging.h"

enum { PANEL_BYTES_MAX = 43000 };

static const char *const busy_positions[] = {
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "k7/1p1p1p2/8/p2Q3r/4q3/1n3b2/3r4/1R4KR w - - 0 1",
    CHESS_START_FEN,
};

static uint32_t most_bytes;

static bool shows_scene(const chess_t *game)
{
    return !game->screens.dialog.is_open && (game->screens.current == &chess_play_screen ||
                                             game->screens.current == &chess_promotion_screen);
}

/* Frames that change from one screen to another do not count. */
static const char *count_bytes(void *context)
{
    static bool showed_scene;
    rig_t *rig = context;
    const bool shows = rig->machine.console.game != NULL && shows_scene(stage_game(rig));

    if (shows && showed_scene && rig->machine.frame.panel_bytes > most_bytes) {
        most_bytes = rig->machine.frame.panel_bytes;
    }
    showed_scene = shows;
    return NULL;
}

static void play_random_move(rig_t *rig, random_t *random)
{
    const chess_t *game = stage_game(rig);
    chess_move_t moves[CHESS_MAX_MOVES];
    const uint32_t count = (uint32_t)chess_legal_moves(&game->match.now.position, moves);
    const chess_move_t move = moves[random_below(random, count)];
    const chess_move_t other = moves[random_below(random, count)];
    char text[CHESS_MOVE_TEXT_SIZE];

    if (chess_move_from(other) != chess_move_from(move)) {
        rig_play(rig, "choose \"%.2s\"", chess_move_write(other, text));
    }
    chess_move_write(move, text);
    rig_play(rig, "choose \"%.2s\"\nchoose \"%.2s\"%s", text, text + 2,
             text[4] != '\0' ? "\nchoose \"Queen\"" : "");
}

TEST(busy_play_stays_within_the_panels_budget)
{
    static const char *const asides[] = {
        "choose \"Turn board\"",
        "choose \"Take back\"",
        "choose \"Hint\"\nexpect \"Try\"",
        "choose \"Previous move\"\nhold a\nwait 160\nrelease a\nwait 4\npress b",
    };
    random_t random = random_seeded(3);

    for (int i = 0; i < 2 * COUNT_OF(busy_positions); i++) {
        rig_t *rig = stage(&board_f407, staged(i % 2 ? AGAINST(CHESS_BLACK, 1) : TWO_PLAYERS,
                                               busy_positions[i / 2], ""));
        const chess_t *game = stage_game(rig);

        rig->machine.verifying = false;
        rig->machine.hooks.after_tick = count_bytes;
        rig_play(rig, "choose \"Options\"\nchoose \"Evaluation bar\"\nchoose \"Back\"");
        for (int move = 0; move < 40 && !chess_match_is_over(&game->match); move++) {
            play_random_move(rig, &random);
            while (chess_match_awaits_computer(&game->match)) {
                rig_play(rig, "wait 1");
            }
            if (move % 2 == 1 && !chess_match_is_over(&game->match)) {
                rig_play(rig, "%s", asides[random_below(&random, COUNT_OF(asides))]);
            }
        }
        rig_close(rig);
    }
    printf("most panel bytes in a frame: %u\n", (unsigned)most_bytes);
    assert_in_range(most_bytes, 1, PANEL_BYTES_MAX);
}

TEST(a_still_screen_sends_nothing_and_thinks_about_nothing)
{
    const chess_terms_t terms = {CHESS_BLACK, .level = 3, .minutes = 5};
    rig_t *rig = stage(&board_f407, staged(terms, CHESS_START_FEN, ""));

    rig_play(rig, "choose \"Options\"\nchoose \"Evaluation bar\"\nchoose \"Back\"\nwait 120");
    rig->most_panel_bytes = 0;
    rig_play(rig, "wait 200");
    assert_int_equal(rig->most_panel_bytes, 0);
    assert_false(console_think(&rig->machine.console));
    rig_close(rig);
}

/* Random hands, on the board that has both kinds. Each frame is checked against a full repaint. */
TEST(random_input_leaves_a_game_that_can_be_stored)
{
    static uint8_t bytes[STORED_BYTES_MAX];
    static chess_match_t copy;
    random_t random = random_seeded(11);
    rig_t *rig = stage(&board_desktop, staged(TWO_PLAYERS, busy_positions[1], ""));
    const ui_screen_t *seen[32];
    int seen_count = 0;
    uint8_t flags;

    for (int i = 0; i < 2500; i++) {
        const uint32_t kind = random_below(&random, 12);
        const input_record_t input = {
            .a = kind == 0,
            .b = kind == 1,
            .stick_x = (int8_t)(kind == 2 ? random_between(&random, -1, 1) * STICK_MAX : 0),
            .stick_y = (int8_t)(kind == 3 ? random_between(&random, -1, 1) * STICK_MAX : 0),
            .touch = kind > 6 ? RECORD_TOUCH_PIXELS : RECORD_TOUCH_NONE,
            .touch_x = (int16_t)random_below(&random, BOARD_WIDTH_MAX),
            .touch_y = (int16_t)random_below(&random, BOARD_HEIGHT_MAX),
        };

        for (int tick = 0; tick < 3; tick++) {
            rig_tick(rig, input);
        }
        int at = 0;
        seen[seen_count] = stage_game(rig)->screens.current;
        while (seen[at] != seen[seen_count]) {
            at++;
        }
        seen_count += at == seen_count;
        assert_true(chess_stored_unpack(bytes, chess_stored_pack(&stage_game(rig)->match, 0, bytes),
                                        &copy, &flags));
    }
    assert_true(seen_count >= 5);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(busy_play_stays_within_the_panels_budget),
        cmocka_unit_test(a_still_screen_sends_nothing_and_thinks_about_nothing),
        cmocka_unit_test(random_input_leaves_a_game_that_can_be_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
