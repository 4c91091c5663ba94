#include "kit/audio/mixer.h"

#include <string.h>

#include "kit/base/maths.h"

enum { CHUNK_SAMPLES = 32 };

static __attribute__((noinline)) void send_order(mixer_t *mixer, const mixer_order_t *order)
{
    const unsigned sent = atomic_load(&mixer->orders_sent);

    /* The queue fills only when nobody listens, as in a headless run. */
    if (sent - atomic_load(&mixer->orders_taken) < MIXER_ORDERS) {
        mixer->orders[sent % MIXER_ORDERS] = *order;
        atomic_store(&mixer->orders_sent, sent + 1);
    }
}

static voice_style_t style_of(int volume, int pitch)
{
    return (voice_style_t){.volume = (uint16_t)int_clamp(volume, 0, AUDIO_NORMAL),
                           .pitch = (uint16_t)int_clamp(pitch, AUDIO_PITCH_MIN, AUDIO_PITCH_MAX)};
}

void audio_play_at(audio_t *audio, const sound_t *sound, int volume, int pitch)
{
    send_order(audio, &(mixer_order_t){.sound = sound, .style = style_of(volume, pitch)});
}

void audio_play(audio_t *audio, const sound_t *sound)
{
    audio_play_at(audio, sound, AUDIO_NORMAL, AUDIO_NORMAL);
}

void audio_play_on(audio_t *audio, int channel, const sound_t *sound, int volume, int pitch)
{
    mixer_order_t order = {.style = style_of(volume, pitch),
                           .channel = (unsigned)channel % AUDIO_CHANNELS};

    for (; sound->tones != NULL && order.tone_count < sound->count &&
           order.tone_count < AUDIO_CHANNEL_TONES;
         order.tone_count++) {
        order.tones[order.tone_count] = sound->tones[order.tone_count];
    }
    send_order(audio, &order);
}

static mixer_loop_t *find_loop(mixer_t *mixer, const sound_t *sound)
{
    for (mixer_loop_t *loop = mixer->loops; loop < mixer->loops + AUDIO_LOOPS; loop++) {
        if (atomic_load(&loop->sound) == sound) {
            return loop;
        }
    }
    return NULL;
}

void audio_loop(audio_t *audio, const sound_t *sound, int volume, int pitch)
{
    mixer_loop_t *loop = find_loop(audio, sound);

    loop = loop != NULL ? loop : find_loop(audio, NULL);
    if (loop != NULL) {
        atomic_store(&loop->volume, volume);
        atomic_store(&loop->pitch, pitch);
        atomic_store(&loop->sound, sound);
    }
}

/* NULL stands for every sound. */
static void stop_loops(mixer_t *mixer, const sound_t *sound)
{
    for (mixer_loop_t *loop = mixer->loops; loop < mixer->loops + AUDIO_LOOPS; loop++) {
        if (sound == NULL || atomic_load(&loop->sound) == sound) {
            atomic_store(&loop->sound, NULL);
            atomic_fetch_add(&loop->stops, 1);
        }
    }
}

void audio_stop(audio_t *audio, const sound_t *sound)
{
    stop_loops(audio, sound);
    send_order(audio, &(mixer_order_t){.sound = sound, .stop = true});
}

void mixer_stop_all(mixer_t *mixer)
{
    send_order(mixer, &(mixer_order_t){.stop = true});
}

void mixer_tick_game(mixer_t *mixer)
{
    atomic_store(&mixer->game_is_paused, false);
    music_deck_tick(&mixer->deck);
}

void mixer_pause_game(mixer_t *mixer)
{
    atomic_store(&mixer->game_is_paused, true);
    mixer_stop_all(mixer);
}

void mixer_end_game(mixer_t *mixer)
{
    stop_loops(mixer, NULL);
    music_deck_change(&mixer->deck, NULL, false);
    atomic_store(&mixer->deck.gain_lost, 0);
    atomic_store(&mixer->game_is_paused, false);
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

/* The wave goes on from where it is, so that a run of short tones does not buzz. */
static voice_t *start_channel(mixer_t *mixer, const mixer_order_t *order, uint32_t now)
{
    mixer_channel_t *channel = &mixer->channels[order->channel];
    voice_t *voice = &mixer->voices[order->channel];
    const uint32_t phase = voice->phase, noise = voice->noise;

    memcpy(channel->tones, order->tones, sizeof channel->tones);
    channel->sound = (sound_t){.tones = channel->tones, .count = order->tone_count};
    voice_start(voice, &channel->sound, now, false);
    if (noise != 0) {
        voice->phase = phase;
        voice->noise = noise;
    }
    return voice;
}

static voice_t *start_sound(mixer_t *mixer, const sound_t *sound, uint32_t now)
{
    voice_t *voice = free_or_oldest_voice(mixer, now);

    voice_start(voice, sound, now, false);
    return voice;
}

static void take_orders(mixer_t *mixer)
{
    const unsigned sent = atomic_load(&mixer->orders_sent);

    for (unsigned taken = atomic_load(&mixer->orders_taken); taken != sent; taken++) {
        const mixer_order_t *order = &mixer->orders[taken % MIXER_ORDERS];
        if (!order->stop) {
            voice_adjust(order->sound != NULL ? start_sound(mixer, order->sound, taken)
                                              : start_channel(mixer, order, taken),
                         order->style);
            continue;
        }
        for (int i = 0; i < AUDIO_VOICES; i++) {
            if (order->sound == NULL || mixer->voices[i].sound == order->sound) {
                mixer->voices[i].sound = NULL;
            }
        }
    }
    atomic_store(&mixer->orders_taken, sent);
}

static void follow_loops(mixer_t *mixer)
{
    for (int i = 0; i < AUDIO_LOOPS; i++) {
        mixer_loop_t *loop = &mixer->loops[i];
        voice_t *voice = &mixer->voices[AUDIO_VOICES + i];
        const sound_t *sound = atomic_load(&loop->sound);
        const unsigned stops = atomic_load(&loop->stops);

        if (sound == NULL) {
            voice->sound = NULL;
            continue;
        }
        if (sound != voice->sound || stops != voice->order) {
            voice_start(voice, sound, stops, true);
        }
        voice_adjust(voice, style_of(atomic_load(&loop->volume), atomic_load(&loop->pitch)));
    }
}

/* Returns false, having written nothing, if all is silent. */
static bool render_chunk(mixer_t *mixer, int16_t *out, size_t count, int32_t gain)
{
    const bool is_paused = atomic_load(&mixer->game_is_paused);
    int32_t sums[CHUNK_SAMPLES] = {0};
    bool sounds = !is_paused && music_deck_add(&mixer->deck, sums, count);

    for (int i = 0; i < (is_paused ? AUDIO_VOICES : COUNT_OF(mixer->voices)); i++) {
        if (mixer->voices[i].sound != NULL) {
            voice_add(&mixer->voices[i], sums, count);
            sounds = true;
        }
    }
    for (size_t i = 0; sounds && i < count; i++) {
        out[i] = (int16_t)int_clamp(sums[i] * gain / GAIN_ONE, INT16_MIN, INT16_MAX);
    }
    return sounds;
}

void mixer_render(mixer_t *mixer, int16_t *out, size_t count)
{
    /* Squared, so that each step of the volume sounds about as large. */
    const int volume = atomic_load(&mixer->volume);
    const int32_t gain = GAIN_ONE * volume * volume / (MIXER_VOLUME_MAX * MIXER_VOLUME_MAX);

    take_orders(mixer);
    follow_loops(mixer);
    while (count > 0) {
        const size_t chunk = count < CHUNK_SAMPLES ? count : CHUNK_SAMPLES;
        if (!render_chunk(mixer, out, chunk, gain)) {
            break;
        }
        out += chunk;
        count -= chunk;
    }
    memset(out, 0, count * sizeof *out);
}
