/* Music and looping sounds, in the mixer and under the console's pause menu. */
#include <string.h>

#include "kit/audio/music_format.h"
#include "tests/support/rig.h"
#include "tried_assets.h"

enum { STEADY_TICKS = 90, WHOLE = 4 * AUDIO_RATE_HZ, PART = 5000 };

static const music_t *const tunes[] = {&tried_steady, &tried_boing, &tried_slow_boing};
static const tone_t hum_tones[] = {{WAVE_SAW, 110, 130, 30, 40, 60}};
static const sound_t hum = SOUND_OF_TONES(hum_tones);
static const int16_t silence[WHOLE];

static mixer_t mixer;
static int16_t whole[WHOLE], heard[WHOLE];

static void switch_on(void)
{
    memset(&mixer, 0, sizeof mixer);
    mixer_set_volume(&mixer, MIXER_VOLUME_MAX);
}

/* Fills `whole`, and leaves the mixer as new. */
static void hear_undisturbed(const music_t *tune)
{
    switch_on();
    music_loop(&mixer, tune);
    mixer_render(&mixer, whole, WHOLE);
    assert_memory_not_equal(whole, silence, PART * sizeof whole[0]);
    switch_on();
}

static void expect_next(mixer_t *from, const int16_t *samples, size_t count)
{
    mixer_render(from, heard, count);
    assert_memory_equal(heard, samples, count * sizeof heard[0]);
}

TEST(a_tune_plays_once_or_loops_however_the_speaker_cuts_it_up)
{
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        hear_undisturbed(tunes[i]);
        assert_memory_not_equal(whole + WHOLE - PART, silence, PART * sizeof whole[0]);
        for (size_t at = 0, count = 1; at + count <= WHOLE; at += count++) {
            music_loop(&mixer, tunes[i]);
            expect_next(&mixer, whole + at, count);
        }
        music_play(&mixer, tunes[i]);
        expect_next(&mixer, whole, tunes[i]->length);
        expect_next(&mixer, silence, PART);
    }
}

TEST(a_paused_tune_resumes_where_it_was_and_a_stopped_one_does_not)
{
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        hear_undisturbed(tunes[i]);
        music_loop(&mixer, tunes[i]);
        expect_next(&mixer, whole, PART);
        music_pause(&mixer);
        assert_false(music_is_playing(&mixer));
        expect_next(&mixer, silence, PART);
        music_resume(&mixer);
        assert_true(music_is_playing(&mixer));
        expect_next(&mixer, whole + PART, PART);
        music_stop(&mixer);
        music_resume(&mixer);
        assert_false(music_is_playing(&mixer));
        expect_next(&mixer, silence, PART);
    }
}

TEST(the_volume_scales_a_tune_which_goes_on_in_silence)
{
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        hear_undisturbed(tunes[i]);
        music_set_volume(&mixer, 50);
        music_loop(&mixer, tunes[i]);
        mixer_render(&mixer, heard, PART);
        for (int at = 0; at < PART; at++) {
            assert_in_range(int_abs(2 * heard[at] - whole[at]), 0, 4);
        }
        music_set_volume(&mixer, -5);
        expect_next(&mixer, silence, PART);
        music_set_volume(&mixer, 500);
        expect_next(&mixer, whole + 2 * PART, PART);
    }
}

TEST(no_flood_of_sounds_evicts_a_tune_or_loses_its_start)
{
    hear_undisturbed(&tried_steady);
    for (int i = 0; i < 2 * MIXER_ORDERS; i++) {
        audio_play_at(&mixer, &hum, 0, AUDIO_NORMAL);
    }
    music_loop(&mixer, &tried_steady);
    expect_next(&mixer, whole, PART);
    for (int i = 0; i < 2 * MIXER_ORDERS; i++) {
        audio_play_at(&mixer, &hum, 0, AUDIO_NORMAL);
    }
    expect_next(&mixer, whole + PART, PART);
}

TEST(a_tune_ends_at_the_same_tick_with_a_speaker_that_is_absent_slow_or_fast)
{
    for (size_t samples_a_tick = 0; samples_a_tick < 1000; samples_a_tick += 183) {
        int ticks = 0;

        switch_on();
        music_play(&mixer, &tried_steady);
        music_pause(&mixer);
        mixer_tick_game(&mixer);
        music_resume(&mixer);
        for (; music_is_playing(&mixer) && ticks <= STEADY_TICKS; ticks++) {
            mixer_render(&mixer, heard, samples_a_tick);
            mixer_tick_game(&mixer);
        }
        assert_int_equal(ticks, STEADY_TICKS);
    }
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    (void)state, (void)how;
    music_play(io->audio, &tried_steady);
    audio_loop(io->audio, &hum, AUDIO_NORMAL, AUDIO_NORMAL);
}

static void update(void *ticks_of_music, game_io_t *io)
{
    *(int *)ticks_of_music += music_is_playing(io->audio);
    if (io->input.pressed & BUTTON_B) {
        music_set_volume(io->audio, 0);
        music_pause(io->audio);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    (void)state;
    gfx_clear(gfx, UI_NIGHT);
}

static const game_t jukebox = {.id = "jukebox",
                               .title = "Jukebox",
                               .state_bytes = sizeof(int),
                               .start = start,
                               .update = update,
                               .draw = draw};

/* Without the clicks of the menus. */
static void expect_after(rig_t *rig, const char *script, const int16_t *samples)
{
    rig_play(rig, "%s", script);
    mixer_render(&rig->machine.console.mixer, heard, 0);
    mixer_stop_all(&rig->machine.console.mixer);
    expect_next(&rig->machine.console.mixer, samples, PART);
}

TEST(music_and_loops_wait_under_the_pause_menu_and_end_with_the_game)
{
    rig_t *rig = rig_open(&board_f407, &jukebox, 1);

    mixer_render(&rig->machine.console.mixer, whole, WHOLE);
    rig_close(rig);
    rig = rig_open(&board_f407, &jukebox, 1);
    expect_after(rig, "wait 10", whole);
    expect_after(rig, "press menu\nwait 200", silence);
    expect_after(rig, "choose \"How to play\"\nwait 30\npress b\nwait 30", silence);
    expect_after(rig, "choose \"Resume\"\nwait 200", whole + PART);
    assert_int_equal(*(int *)rig->machine.arena, STEADY_TICKS - 1);

    expect_after(rig, "press b\npress menu\nchoose \"Restart\"", whole);
    expect_after(rig, "press menu\nchoose \"Quit\"", silence);
    expect_after(rig, "choose \"Jukebox\"", whole);
    expect_after(rig, "leave", silence);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tune_plays_once_or_loops_however_the_speaker_cuts_it_up),
        cmocka_unit_test(a_paused_tune_resumes_where_it_was_and_a_stopped_one_does_not),
        cmocka_unit_test(the_volume_scales_a_tune_which_goes_on_in_silence),
        cmocka_unit_test(no_flood_of_sounds_evicts_a_tune_or_loses_its_start),
        cmocka_unit_test(a_tune_ends_at_the_same_tick_with_a_speaker_that_is_absent_slow_or_fast),
        cmocka_unit_test(music_and_loops_wait_under_the_pause_menu_and_end_with_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
