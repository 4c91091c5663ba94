#include "kit/audio/level.h"
#include "kit/audio/music_format.h"

/* A channel at its loudest takes a quarter of the range, as on the Amiga. */
enum { CHANNEL_GAIN_BITS = 16 };
_Static_assert(4 * SCORE_VOLUME_MAX * GAIN_ONE == 1 << CHANNEL_GAIN_BITS, "a quarter");

static uint32_t take_number(score_channel_t *channel, int bytes)
{
    uint32_t number = 0;

    for (int i = 0; i < bytes; i++) {
        number |= (uint32_t)*channel->next++ << 8 * i;
    }
    return number;
}

static int take_command(score_channel_t *channel)
{
    while (channel->nesting > 0 && channel->left_to_repeat[channel->nesting - 1]-- == 0) {
        channel->next = channel->after_repeat[--channel->nesting];
    }
    return *channel->next++;
}

static void begin_repeat(score_channel_t *channel, int commands)
{
    const uint32_t distance = take_number(channel, 2);

    channel->after_repeat[channel->nesting] = channel->next;
    channel->left_to_repeat[channel->nesting++] = (uint8_t)commands;
    channel->next -= distance;
}

static void obey(const score_t *score, score_player_t *player, score_channel_t *channel)
{
    const int command = take_command(channel);

    if (command < SCORE_VOLUME) {
        channel->beats_left = (uint8_t)(command - SCORE_WAIT + 1);
    } else if (command < SCORE_START) {
        channel->volume = (uint8_t)(command - SCORE_VOLUME);
    } else if (command == SCORE_START) {
        channel->instrument = &score->instruments[take_number(channel, 1)];
        channel->sample = channel->part = 0;
    } else if (command == SCORE_SEEK) {
        channel->sample = take_number(channel, 3);
    } else if (command == SCORE_PITCH) {
        channel->pitch = (uint16_t)take_number(channel, 2);
    } else if (command == SCORE_TEMPO) {
        player->beat_samples = (uint16_t)take_number(channel, 2);
    } else if (command == SCORE_JUMP) {
        const uint32_t distance = take_number(channel, 3);
        channel->next -= distance;
    } else if (command < SCORE_LISTED_PITCH) {
        begin_repeat(channel, command - SCORE_REPEAT + 1);
    } else {
        channel->pitch = score->pitches[command - SCORE_LISTED_PITCH];
    }
}

static void begin_beat(const score_t *score, score_player_t *player)
{
    for (int i = 0; i < score->track_count; i++) {
        score_channel_t *channel = &player->channels[i];

        channel->next = channel->next != NULL ? channel->next : score->tracks[i];
        while (channel->beats_left == 0) {
            obey(score, player, channel);
        }
        channel->beats_left--;
    }
    player->samples_left = player->beat_samples;
}

static void add_channel(score_channel_t *channel, int32_t *sums, size_t count, int32_t gain)
{
    const score_instrument_t instrument = *channel->instrument;
    const uint32_t step = score_step(channel->pitch);
    uint32_t sample = channel->sample, part = channel->part;

    gain *= channel->volume;
    for (size_t i = 0; i < count; i++) {
        const int8_t *at = instrument.samples + sample;

        sums[i] += level_between(at[0], at[1], part) * gain >> CHANNEL_GAIN_BITS;
        part += step;
        sample += part / STEP_ONE;
        part %= STEP_ONE;
        if (sample >= instrument.end) {
            if (instrument.loop_length == 0) {
                channel->instrument = NULL;
                return;
            }
            sample = instrument.end - instrument.loop_length +
                     (sample - instrument.end) % instrument.loop_length;
        }
    }
    channel->sample = sample;
    channel->part = (uint16_t)part;
}

void music_add_score(const music_t *music, music_player_t *player, int32_t *sums, size_t count,
                     int32_t gain)
{
    score_player_t *now = &player->score;

    while (count > 0) {
        if (now->samples_left == 0) {
            begin_beat(&music->score, now);
        }
        const size_t run = count < now->samples_left ? count : now->samples_left;
        for (int i = 0; i < music->score.track_count; i++) {
            if (now->channels[i].instrument != NULL) {
                add_channel(&now->channels[i], sums, run, gain);
            }
        }
        now->samples_left -= (uint16_t)run;
        sums += run;
        count -= run;
    }
}
