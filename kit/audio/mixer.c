#include "kit/audio/mixer.h"

#include <string.h>

#include "kit/base/maths.h"

enum { CHUNK_SAMPLES = 32, GAIN_ONE = 256 };

static void send_order(mixer_t *mixer, mixer_order_t order)
{
    const unsigned sent = atomic_load(&mixer->orders_sent);

    /* The queue fills only when nobody listens, as in a headless run. */
    if (sent - atomic_load(&mixer->orders_taken) < MIXER_ORDERS) {
        mixer->orders[sent % MIXER_ORDERS] = order;
        atomic_store(&mixer->orders_sent, sent + 1);
    }
}

void audio_play(audio_t *audio, const sound_t *sound)
{
    send_order(audio, (mixer_order_t){.sound = sound});
}

void audio_stop(audio_t *audio, const sound_t *sound)
{
    send_order(audio, (mixer_order_t){.sound = sound, .stop = true});
}

void mixer_stop_all(mixer_t *mixer)
{
    audio_stop(mixer, NULL);
}

void mixer_set_volume(mixer_t *mixer, int volume)
{
    atomic_store(&mixer->volume, int_clamp(volume, 0, MIXER_VOLUME_MAX));
}

static voice_t *free_or_oldest_voice(mixer_t *mixer, uint32_t now)
{
    voice_t *oldest = mixer->voices;

    for (voice_t *voice = mixer->voices; voice < mixer->voices + AUDIO_VOICES; voice++) {
        if (voice->sound == NULL) {
            return voice;
        }
        oldest = now - voice->order > now - oldest->order ? voice : oldest;
    }
    return oldest;
}

static void take_orders(mixer_t *mixer)
{
    const unsigned sent = atomic_load(&mixer->orders_sent);

    for (unsigned taken = atomic_load(&mixer->orders_taken); taken != sent; taken++) {
        const mixer_order_t order = mixer->orders[taken % MIXER_ORDERS];
        if (!order.stop) {
            voice_start(free_or_oldest_voice(mixer, taken), order.sound, taken);
            continue;
        }
        for (int i = 0; i < AUDIO_VOICES; i++) {
            if (order.sound == NULL || mixer->voices[i].sound == order.sound) {
                mixer->voices[i].sound = NULL;
            }
        }
    }
    atomic_store(&mixer->orders_taken, sent);
}

static void render_chunk(mixer_t *mixer, int16_t *out, size_t count, int32_t gain)
{
    int32_t sums[CHUNK_SAMPLES] = {0};

    for (int i = 0; i < AUDIO_VOICES; i++) {
        if (mixer->voices[i].sound != NULL) {
            voice_add(&mixer->voices[i], sums, count);
        }
    }
    for (size_t i = 0; i < count; i++) {
        out[i] = (int16_t)int_clamp(sums[i] * gain / GAIN_ONE, INT16_MIN, INT16_MAX);
    }
}

static bool is_silent(const mixer_t *mixer)
{
    for (int i = 0; i < AUDIO_VOICES; i++) {
        if (mixer->voices[i].sound != NULL) {
            return false;
        }
    }
    return true;
}

void mixer_render(mixer_t *mixer, int16_t *out, size_t count)
{
    /* Squared, so that each step of the volume sounds about as large. */
    const int volume = atomic_load(&mixer->volume);
    const int32_t gain = GAIN_ONE * volume * volume / (MIXER_VOLUME_MAX * MIXER_VOLUME_MAX);

    take_orders(mixer);
    while (count > 0 && !is_silent(mixer)) {
        const size_t chunk = count < CHUNK_SAMPLES ? count : CHUNK_SAMPLES;
        render_chunk(mixer, out, chunk, gain);
        out += chunk;
        count -= chunk;
    }
    memset(out, 0, count * sizeof *out);
}
