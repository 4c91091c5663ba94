#include "ports/virtual/sandbox/stream.h"

#include <stdatomic.h>

#include "cartridge/wasm/boundary.h"
#include "kit/audio/level.h"
#include "kit/audio/music_format.h"

static _Atomic int16_t ring[STREAM_SAMPLES_MAX];
static _Atomic uint32_t added, taken;

static void add_music(const music_t *music, music_player_t *player, int32_t *sums, size_t count,
                      int32_t gain)
{
    const uint32_t end = added;
    uint32_t first = taken, next = first;

    (void)music, (void)player;
    for (size_t i = 0; i < count && (int32_t)(end - next) > 0; i++) {
        sums[i] += ring[next++ % STREAM_SAMPLES_MAX] * BOUNDARY_HEADROOM * gain >> GAIN_BITS;
    }
    /* Unless sandbox_stream_play has skipped ahead meanwhile. */
    atomic_compare_exchange_strong(&taken, &first, next);
}

void sandbox_stream_play(audio_t *audio)
{
    static const music_t stream = {.add_music = add_music, .length = 1};

    taken = added;
    music_loop(audio, &stream);
}

uint32_t sandbox_stream_waiting(void)
{
    return added - taken;
}

void sandbox_stream_add(const int16_t *samples, uint32_t count)
{
    const uint32_t first = added;

    for (uint32_t i = 0; i < count; i++) {
        ring[(first + i) % STREAM_SAMPLES_MAX] = samples[i];
    }
    added = first + count;
}
