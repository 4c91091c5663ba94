#include "kit/audio/mixer.h"
#include "kit/base/crc32.h"
#include "kit/base/maths.h"
#include "tests/support/test.h"

static int16_t heard[AUDIO_RATE_HZ];

static void listen(mixer_t *mixer)
{
    mixer_set_volume(mixer, MIXER_VOLUME_MAX);
    mixer_render(mixer, heard, COUNT_OF(heard));
}

static int rises_through_zero(void)
{
    int rises = 0;

    for (int i = 1; i < COUNT_OF(heard); i++) {
        rises += heard[i - 1] <= 0 && heard[i] > 0;
    }
    return rises;
}

static int last_sound(void)
{
    int last = COUNT_OF(heard) - 1;

    while (last >= 0 && heard[last] == 0) {
        last--;
    }
    return last;
}

TEST(each_wave_has_its_pitch_and_length)
{
    for (wave_t wave = WAVE_SQUARE; wave <= WAVE_NOISE; wave++) {
        const tone_t tones[] = {{wave, 400, 400, 250, 200, 200}, {wave, 600, 1000, 250, 200, 200}};
        const sound_t sound = SOUND_OF_TONES(tones);
        mixer_t mixer = {0};

        audio_play(&mixer, &sound);
        listen(&mixer);
        assert_in_range(last_sound(), AUDIO_RATE_HZ / 2 - 4, AUDIO_RATE_HZ / 2);
        if (wave == WAVE_NOISE) {
            assert_in_range(rises_through_zero(), 110, 190);
        } else {
            assert_in_range(rises_through_zero(), 298, 302);
        }
    }
}

TEST(a_pulse_is_high_for_its_share_of_the_time)
{
    const int eighths[] = {1, 2, 6};

    for (int i = 0; i < COUNT_OF(eighths); i++) {
        const tone_t tones[] = {{(uint8_t)(WAVE_PULSE_EIGHTH + i), 101, 101, 1000, 200, 200}};
        const sound_t sound = SOUND_OF_TONES(tones);
        mixer_t mixer = {0};
        int high = 0;

        audio_play(&mixer, &sound);
        listen(&mixer);
        for (int at = 0; at < COUNT_OF(heard); at++) {
            high += heard[at] > 0;
        }
        assert_in_range(high - eighths[i] * AUDIO_RATE_HZ / 8 + 50, 0, 100);
    }
}

TEST(a_channel_copies_its_tones_and_keeps_its_wave_going)
{
    mixer_t mixer = {0};

    mixer_set_volume(&mixer, MIXER_VOLUME_MAX);
    for (int at = 0; at < COUNT_OF(heard); at += 50) {
        tone_t tones[] = {{WAVE_SQUARE, 100, 100, 500, 200, 200}};

        audio_play_on(&mixer, 2, &(sound_t)SOUND_OF_TONES(tones), AUDIO_NORMAL, AUDIO_NORMAL);
        tones[0].first_hz = 5000;
        mixer_render(&mixer, heard + at, 50);
    }
    assert_in_range(rises_through_zero(), 99, 100);
    audio_play_on(&mixer, 2, &(sound_t){0}, AUDIO_NORMAL, AUDIO_NORMAL);
    listen(&mixer);
    assert_int_equal(last_sound(), -1);
}

TEST(voices_add_and_saturate)
{
    static const int8_t samples[] = {10, 127, -128};
    const sound_t sound = {.samples = samples, .count = COUNT_OF(samples)};
    mixer_t mixer = {0};

    for (int i = 0; i < AUDIO_VOICES; i++) {
        audio_play(&mixer, &sound);
    }
    listen(&mixer);
    assert_int_equal(heard[0], AUDIO_VOICES * 10 * 256);
    assert_int_equal(heard[1], INT16_MAX);
    assert_int_equal(heard[2], INT16_MIN);
    assert_int_equal(last_sound(), 2);
}

TEST(the_oldest_voice_gives_way_and_a_sound_can_be_stopped)
{
    static const int8_t one[] = {1}, ten[] = {10};
    const sound_t quiet = {.samples = one, .count = 1}, loud = {.samples = ten, .count = 1};
    mixer_t mixer = {0};

    audio_play(&mixer, &loud);
    for (int i = 0; i < AUDIO_VOICES; i++) {
        audio_play(&mixer, &quiet);
    }
    listen(&mixer);
    assert_int_equal(heard[0], AUDIO_VOICES * 256);

    audio_play(&mixer, &loud);
    audio_play(&mixer, &quiet);
    audio_stop(&mixer, &quiet);
    listen(&mixer);
    assert_int_equal(heard[0], 10 * 256);
}

TEST(volume_zero_is_silent_and_an_unheard_mixer_does_not_overrun)
{
    static const tone_t tones[] = {{WAVE_SQUARE, 440, 440, 100, 255, 255}};
    const sound_t sound = SOUND_OF_TONES(tones);
    mixer_t mixer = {0};

    for (int i = 0; i < 10 * MIXER_ORDERS; i++) {
        audio_play(&mixer, &sound);
    }
    mixer_render(&mixer, heard, COUNT_OF(heard));
    assert_int_equal(last_sound(), -1);
}

TEST(sounds_are_sample_for_sample_those_of_version_1_0)
{
    static const int8_t samples[] = {3, -90, 127, -128, 55, 0, 18};
    static const tone_t tones[] = {{WAVE_SQUARE, 1200, 300, 120, 200, 0},
                                   {WAVE_TRIANGLE, 90, 20000, 200, 0, 255},
                                   {WAVE_SAW, 440, 0, 0, 90, 90},
                                   {WAVE_SINE, 700, 90, 300, 255, 3},
                                   {WAVE_NOISE, 3000, 200, 250, 220, 0}};
    const sound_t recording = {.samples = samples, .count = COUNT_OF(samples)};
    const sound_t all = SOUND_OF_TONES(tones), last = {.tones = tones + 3, .count = 2};
    mixer_t mixer = {0};

    audio_play(&mixer, &recording);
    audio_play(&mixer, &all);
    audio_play(&mixer, &last);
    mixer_set_volume(&mixer, 7);
    mixer_render(&mixer, heard, COUNT_OF(heard));
    assert_int_equal(crc32_add(0, heard, sizeof heard), 0x584816ba);
}

static const int8_t wave_samples[] = {0, 60, 100, 60, 0, -60, -100, -60, -30, -10};
static const tone_t wave_tones[] = {{WAVE_SQUARE, 2205, 2205, 20, 200, 200}};
static const sound_t waves[] = {{.samples = wave_samples, .count = COUNT_OF(wave_samples)},
                                SOUND_OF_TONES(wave_tones)};

static int peak(void)
{
    int most = 0;

    for (int i = 0; i < COUNT_OF(heard); i++) {
        most = int_max(most, heard[i]);
    }
    return most;
}

TEST(a_sound_takes_a_volume_and_a_pitch)
{
    static const int16_t half_as_loud_and_fast[] = {0, 30 * 128, 60 * 128, 80 * 128, 100 * 128};
    mixer_t mixer = {0};

    audio_play_at(&mixer, &waves[0], 50, 50);
    listen(&mixer);
    assert_memory_equal(heard, half_as_loud_and_fast, sizeof half_as_loud_and_fast);
    assert_int_equal(last_sound(), 2 * COUNT_OF(wave_samples) - 1);

    audio_play_at(&mixer, &waves[1], 25, 200);
    listen(&mixer);
    assert_int_equal(peak(), 127 * 200 / 4);
    assert_in_range(rises_through_zero(), 87, 89);
    assert_int_equal(last_sound(), 440);
}

TEST(a_loop_follows_its_pitch_and_no_flood_of_sounds_evicts_it_or_loses_its_end)
{
    static const int pitches[][2] = {{100, 100}, {37, 37}, {-1, AUDIO_PITCH_MIN}, {200, 200}};
    const sound_t empty = {.samples = wave_samples};

    for (const sound_t *wave = waves; wave < waves + COUNT_OF(waves); wave++) {
        mixer_t mixer = {0};

        audio_loop(&mixer, &empty, 100, 100);
        for (int i = 0; i < COUNT_OF(pitches); i++) {
            audio_loop(&mixer, wave, 1000, pitches[i][0]);
            listen(&mixer);
            assert_in_range(int_abs(rises_through_zero() - 2205 * pitches[i][1] / 100), 0, 2);
            assert_in_range(peak(), 60 * 256, 100 * 256);
            for (int flood = 0; flood < 2 * MIXER_ORDERS; flood++) {
                audio_play_at(&mixer, &waves[1], 0, 100);
            }
        }
        audio_stop(&mixer, wave);
        listen(&mixer);
        assert_int_equal(last_sound(), -1);
    }
}

TEST(a_loop_too_many_is_left_out)
{
    static const int8_t levels[AUDIO_LOOPS + 1] = {1, 2, 4, 8};
    sound_t sounds[AUDIO_LOOPS + 1];
    mixer_t mixer = {0};

    for (int i = 0; i < COUNT_OF(sounds); i++) {
        sounds[i] = (sound_t){.samples = &levels[i], .count = 1};
        audio_loop(&mixer, &sounds[i], 100, AUDIO_PITCH_MAX);
    }
    listen(&mixer);
    assert_int_equal(peak(), (1 + 2 + 4) * 256);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wave_has_its_pitch_and_length),
        cmocka_unit_test(a_pulse_is_high_for_its_share_of_the_time),
        cmocka_unit_test(a_channel_copies_its_tones_and_keeps_its_wave_going),
        cmocka_unit_test(voices_add_and_saturate),
        cmocka_unit_test(the_oldest_voice_gives_way_and_a_sound_can_be_stopped),
        cmocka_unit_test(volume_zero_is_silent_and_an_unheard_mixer_does_not_overrun),
        cmocka_unit_test(sounds_are_sample_for_sample_those_of_version_1_0),
        cmocka_unit_test(a_sound_takes_a_volume_and_a_pitch),
        cmocka_unit_test(
            a_loop_follows_its_pitch_and_no_flood_of_sounds_evicts_it_or_loses_its_end),
        cmocka_unit_test(a_loop_too_many_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
