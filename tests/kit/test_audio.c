#include "kit/audio/mixer.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wave_has_its_pitch_and_length),
        cmocka_unit_test(voices_add_and_saturate),
        cmocka_unit_test(the_oldest_voice_gives_way_and_a_sound_can_be_stopped),
        cmocka_unit_test(volume_zero_is_silent_and_an_unheard_mixer_does_not_overrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
