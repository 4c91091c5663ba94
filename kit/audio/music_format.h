/* music_format.h - a tune as the asset tool writes it. Each kind names its own player, so a game's
 * image holds only the players that it needs. */
#ifndef KIT_AUDIO_MUSIC_FORMAT_H
#define KIT_AUDIO_MUSIC_FORMAT_H

#include "kit/audio/adpcm.h"
#include "kit/audio/music.h"
#include "kit/audio/score.h"

/* All zeros is the start of a tune. */
typedef union music_player {
    score_player_t score;
    adpcm_player_t adpcm;
} music_player_t;

struct music {
    /* Adds the next `count` samples to `sums`. At the tune's end it goes round again. */
    void (*add_music)(const music_t *music, music_player_t *player, int32_t *sums, size_t count,
                      int32_t gain);
    uint32_t length; /* of once through, in samples at AUDIO_RATE_HZ */
    union {
        score_t score;
        adpcm_t adpcm;
    };
};

void music_add_score(const music_t *music, music_player_t *player, int32_t *sums, size_t count,
                     int32_t gain);
void music_add_adpcm(const music_t *music, music_player_t *player, int32_t *sums, size_t count,
                     int32_t gain);

#endif
