/* The same play against two different hidden fleets must give the same pixels in every frame, but
 * for those in which the fleet's owner has uncovered it. */
#include "tests/battleship/playing.h"

/* It answers these shots as ROWS_FLEET does: A1 hit, J10 miss, A9 hit, B9 sunk. */
#define OTHER_FLEET "A1| J1| H5| F5| A9-"

enum { FRAMES_MAX = 1000 };

typedef struct {
    rig_t *rig;
    bool uncovered;
    uint64_t hashes[FRAMES_MAX];
    int count;
    uint32_t owners_view;
} film_t;

/* Several times as fast as the CRC of rig_hash. */
static uint64_t digest_of(const memory_display_t *screen)
{
    uint64_t digest = 0;

    for (int i = 0; i < screen->display.width * screen->display.height; i++) {
        digest += (digest << 7) + screen->pixels[i];
    }
    return digest;
}

static void take_frame(film_t *film)
{
    assert_true(film->count < FRAMES_MAX);
    film->hashes[film->count++] = digest_of(&film->rig->machine.screen);
}

/* A frame that sends the panel nothing is the one before it. */
static const char *after_tick(void *context)
{
    film_t *film = context;

    if (!film->uncovered && film->rig->machine.frame.panel_bytes > 0) {
        take_frame(film);
    }
    return NULL;
}

static void uncover(film_t *film, bool is_owner)
{
    rig_play(film->rig, "wait 32");
    film->uncovered = is_owner;
    rig_play(film->rig, "choose \"Show my sea\"");
    film->owners_view = is_owner ? rig_hash(film->rig) : film->owners_view;
}

/* Filming goes on from the very frame in which the words appear. */
static void cover(film_t *film, const char *script, const char *words)
{
    rig_play(film->rig, "%s\nexpect \"%s\"", script, words);
    film->uncovered = false;
    take_frame(film);
}

static void cut_power_and_continue(film_t *film)
{
    rig_power_on(film->rig);
    rig_play(film->rig, "choose \"Continue\"");
}

static void play_the_computer(film_t *film)
{
    rig_play(film->rig, "choose \"Continue\"\nchoose \"Ready\"");
    for (const char *cell = "A1 J10 A9 B9"; *cell != '\0'; cell = next_word(cell)) {
        fire_at(film->rig, cell);
    }
    rig_play(film->rig, "wait 40\npress menu\nchoose \"Resume\"\nexpect \"Shot 5\"");
    cut_power_and_continue(film);
    rig_play(film->rig, "expect \"Shot 5\"");
}

static void play_two_players(film_t *film, int owner)
{
    static const char *const shots[] = {"A1", "A9", "B9"};
    rig_t *rig = film->rig;

    rig_play(rig, "choose \"Continue\"");
    for (int turn = 0; turn < PLAYERS * (1 + COUNT_OF(shots)); turn++) {
        const bool is_owner = turn % PLAYERS == owner;

        uncover(film, is_owner);
        if (turn < 2 * PLAYERS) {
            cover(film, "hold menu", "Paused");
            rig_play(rig, "wait 4\nchoose \"Restart\"\nchoose \"Cancel\"");
            if (turn >= PLAYERS) {
                cut_power_and_continue(film);
            }
            assert_shows(rig, "Pass the console");
            uncover(film, is_owner);
        }
        if (turn < PLAYERS) {
            rig_play(rig, "choose \"Ready\"");
        } else {
            fire_at(rig, shots[turn / PLAYERS - 1]);
        }
        cover(film, "", "Pass the console");
    }
}

static void compare_films(const board_t *board, int opponent, int owner)
{
    static const char *const fleets[] = {ROWS_FLEET, OTHER_FLEET};
    static film_t films[COUNT_OF(fleets)];

    for (int i = 0; i < COUNT_OF(fleets); i++) {
        progress_t progress = progress_of(opponent, "", "");
        film_t *film = &films[i];

        progress.match.fleets_laid = 0;
        progress.match.fleets[owner] = fleet_of(fleets[i]);
        *film = (film_t){.rig = rig_with_saved(board, progress)};
        film->rig->machine.hooks = (machine_hooks_t){.context = film, .after_tick = after_tick};
        film->rig->machine.verifying = false;
        if (opponent == OPPONENT_PERSON) {
            play_two_players(film, owner);
        } else {
            play_the_computer(film);
        }
        rig_close(film->rig);
    }
    assert_true(films[0].count > 100);
    assert_int_equal(films[0].count, films[1].count);
    assert_memory_equal(films[0].hashes, films[1].hashes, sizeof films[0].hashes);
    assert_true(opponent != OPPONENT_PERSON || films[0].owners_view != films[1].owners_view);
}

TEST(the_computers_fleet_never_shows)
{
    for (int i = 0; i < BOARDS; i++) {
        compare_films(boards[i], GUN_HARD, COMPUTER_PLAYER);
    }
}

TEST(the_waiting_players_fleet_never_shows)
{
    for (int i = 0; i < BOARDS * PLAYERS; i++) {
        compare_films(boards[i / PLAYERS], OPPONENT_PERSON, i % PLAYERS);
    }
}

TEST(the_covers_lock_starts_again_after_a_pause)
{
    rig_t *rig = rig_resumed(&board_h7b3, progress_of(OPPONENT_PERSON, "A1", ""));

    rig_play(rig, "wait 100\npress menu\nchoose Resume\nwait 12\ntap 240 245\nwait 5");
    assert_true(is_on(game_of(rig), &battleship_cover_screen));
    rig_play(rig, "wait 60\ntap 240 245\nwait 5");
    assert_true(is_on(game_of(rig), &battleship_aiming_screen));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_computers_fleet_never_shows),
        cmocka_unit_test(the_waiting_players_fleet_never_shows),
        cmocka_unit_test(the_covers_lock_starts_again_after_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
