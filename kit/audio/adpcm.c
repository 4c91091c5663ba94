#include "kit/audio/level.h"
#include "kit/audio/music_format.h"
#include "kit/base/maths.h"

enum { CODE_IS_DOWN = ADPCM_CODES / 2 };

/* Both tables are those of the IMA's recommended practice of 1992. */
static const int16_t strides[] = {
    7,     8,     9,     10,    11,    12,    13,    14,    16,    17,    19,   21,    23,
    25,    28,    31,    34,    37,    41,    45,    50,    55,    60,    66,   73,    80,
    88,    97,    107,   118,   130,   143,   157,   173,   190,   209,   230,  253,   279,
    307,   337,   371,   408,   449,   494,   544,   598,   658,   724,   796,  876,   963,
    1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,  2272,  2499,  2749, 3024,  3327,
    3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,  9493, 10442, 11487,
    12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};
static const int8_t stride_changes[CODE_IS_DOWN] = {-1, -1, -1, -1, 2, 4, 6, 8};

adpcm_state_t adpcm_decode(adpcm_state_t state, unsigned code)
{
    const int size = (int)(code % CODE_IS_DOWN);
    const int change = strides[state.stride] * (2 * size + 1) / 8;
    const int level = state.level + (code & CODE_IS_DOWN ? -change : change);

    return (adpcm_state_t){.level = (int16_t)int_clamp(level, INT16_MIN, INT16_MAX),
                           .stride = (uint8_t)int_clamp(state.stride + stride_changes[size], 0,
                                                        COUNT_OF(strides) - 1)};
}

static void take_sample(const adpcm_t *recording, adpcm_player_t *player)
{
    player->level_before = player->state.level;
    if (player->next == recording->count) {
        player->next = 0;
        player->state = (adpcm_state_t){0};
    }
    const unsigned pair = recording->codes[player->next / 2];
    player->state =
        adpcm_decode(player->state, player->next++ % 2 ? pair / ADPCM_CODES : pair % ADPCM_CODES);
}

void music_add_adpcm(const music_t *music, music_player_t *player, int32_t *sums, size_t count,
                     int32_t gain)
{
    adpcm_player_t *now = &player->adpcm;

    for (size_t i = 0; i < count; i++) {
        /* `part` is what is left of the way to the newest sample. */
        if (now->part < music->adpcm.step) {
            now->part += STEP_ONE;
            take_sample(&music->adpcm, now);
        }
        now->part -= music->adpcm.step;

        const int32_t back = (now->level_before - now->state.level) * (int32_t)(now->part / 2);
        sums[i] += (now->state.level + back / (STEP_ONE / 2)) * gain >> GAIN_BITS;
    }
}
