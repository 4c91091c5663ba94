/* What comes out of the mixer for each of `tone`'s arguments, by the documentation's figures. */
#include <string.h>

#include "kit/audio/mixer.h"
#include "kit/base/maths.h"
#include "tests/support/test.h"
#include "wasm4/machine/imports.h"
#include "wasm4/machine/machine.h"

enum { PULSE1, PULSE2, TRIANGLE, NOISE, SQUARE = 2 << 2, NOTES = 64, FRAMES = 600 };

static wasm4_machine_t machine;
static mixer_t mixer;
static int16_t heard[FRAMES * AUDIO_RATE_HZ / TICKS_PER_SECOND];

static int sample_at(int frame)
{
    return frame * AUDIO_RATE_HZ / TICKS_PER_SECOND;
}

static void reset(void)
{
    memset(&mixer, 0, sizeof mixer);
    memset(&machine.sound, 0, sizeof machine.sound);
    mixer_set_volume(&mixer, MIXER_VOLUME_MAX);
}

static void listen(int first, int end)
{
    for (int frame = first; frame < end; frame++) {
        wasm4_sound_end_frame(&machine.sound, &mixer);
        mixer_render(&mixer, heard + sample_at(frame), sample_at(frame + 1) - sample_at(frame));
    }
}

static void play(uint32_t frequency, uint32_t duration, uint32_t volume, uint32_t flags)
{
    reset();
    wasm4_tone(machine.memory, frequency, duration, volume, flags);
    listen(0, FRAMES);
}

static int waves(int first, int end)
{
    int count = 0;

    for (int i = sample_at(first) + 1; i < sample_at(end); i++) {
        count += heard[i - 1] <= 0 && heard[i] > 0;
    }
    return count;
}

/* In hundredths of a pulse's loudest. */
static int level(int frame)
{
    int most = 0;

    for (int i = sample_at(frame); i < sample_at(frame + 1); i++) {
        most = int_max(most, int_abs(heard[i]));
    }
    return (most + 35) / 70;
}

TEST(pitch_in_hertz_and_in_notes)
{
    for (int channel = PULSE1; channel <= TRIANGLE; channel++) {
        play(262, 60, 100, channel);
        assert_in_range(waves(0, 60), 261, 263);
        assert_int_equal(level(61), 0);
    }
    play(3000, 60, 100, PULSE1);
    assert_in_range(waves(0, 60), 2998, 3001);
    play(69, 240, 100, PULSE1 | NOTES);
    assert_in_range(waves(0, 240), 4 * 440 - 1, 4 * 440 + 1);
    play(34 | 128 << 8, 240, 100, TRIANGLE | NOTES); /* 59.98 Hz */
    assert_in_range(waves(0, 240), 239, 240);
    play(20000, 60, 100, PULSE1);
    assert_int_equal(level(5), 0);
}

TEST(a_slide_spans_the_whole_envelope)
{
    play(200 | 800 << 16, 60 << 24 | 60 << 8 | 60, 100, SQUARE);
    assert_in_range(waves(0, 60), 295, 302);
    assert_in_range(waves(60, 120), 498, 502);
    assert_in_range(waves(120, 180), 690, 702);
}

TEST(duty_cycles)
{
    const int eighths[] = {1, 2, 4, 6};

    for (int mode = 0; mode < 4; mode++) {
        int high = 0;

        play(101, 60, 100, PULSE2 | mode << 2);
        for (int i = 0; i < AUDIO_RATE_HZ; i++) {
            high += heard[i] > 0;
        }
        assert_int_equal((high * 80 + AUDIO_RATE_HZ / 2) / AUDIO_RATE_HZ, 10 * eighths[mode]);
    }
}

TEST(attack_decay_sustain_and_release)
{
    const int expected[][2] = {{19, 40}, {39, 80}, {55, 50}, {80, 20}, {115, 10}, {131, 0}};

    play(440, 40 << 24 | 30 << 16 | 30 << 8 | 30, 80 << 8 | 20, SQUARE);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_in_range(level(expected[i][0]) + 2, expected[i][1], expected[i][1] + 3);
    }
    play(440, 10 << 24 | 10, 30, SQUARE);
    assert_in_range(level(9), 98, 100);
}

/* WASM-4's runtime gives 449 and 2,768 such rises. */
TEST(noise_is_brighter_by_the_square_of_its_frequency)
{
    play(200, 60, 100, NOISE);
    assert_in_range(waves(0, 60), 400, 500);
    play(500, 60, 100, NOISE);
    assert_in_range(waves(0, 60), 2600, 2900);
}

TEST(channels_add_and_a_new_tone_replaces_the_old)
{
    reset();
    wasm4_tone(machine.memory, 100, 100, 30, PULSE1);
    wasm4_tone(machine.memory, 100, 100, 40, PULSE2);
    listen(0, 10);
    wasm4_tone(machine.memory, 100, 0, 100, PULSE2);
    listen(10, 20);
    assert_in_range(level(5), 68, 70);
    assert_in_range(level(15), 29, 30);
}

TEST(a_run_of_short_tones_has_no_gaps_when_frames_come_in_threes)
{
    reset();
    for (int frame = 0; frame < 60; frame++) {
        wasm4_tone(machine.memory, 300, 1, 50, SQUARE);
        wasm4_sound_end_frame(&machine.sound, &mixer);
        if (frame % 3 == 2) {
            mixer_render(&mixer, heard + sample_at(frame - 2),
                         sample_at(frame + 1) - sample_at(frame - 2));
        }
    }
    listen(60, 62);
    assert_in_range(waves(0, 60), 299, 301);
    assert_int_equal(level(60), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pitch_in_hertz_and_in_notes),
        cmocka_unit_test(a_slide_spans_the_whole_envelope),
        cmocka_unit_test(duty_cycles),
        cmocka_unit_test(attack_decay_sustain_and_release),
        cmocka_unit_test(noise_is_brighter_by_the_square_of_its_frequency),
        cmocka_unit_test(channels_add_and_a_new_tone_replaces_the_old),
        cmocka_unit_test(a_run_of_short_tones_has_no_gaps_when_frames_come_in_threes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
