/* adpcm.h - a recording at four bits a sample: IMA ADPCM as one block, which starts in silence. */
#ifndef KIT_AUDIO_ADPCM_H
#define KIT_AUDIO_ADPCM_H

#include <stdint.h>

enum { ADPCM_CODE_BITS = 4, ADPCM_CODES = 1 << ADPCM_CODE_BITS };

typedef struct {
    const uint8_t *codes; /* two to a byte, the low half first */
    uint32_t count;
    uint32_t step; /* from one sample at AUDIO_RATE_HZ to the next; STEP_ONE at most */
} adpcm_t;

typedef struct {
    int16_t level;
    uint8_t stride; /* an index into the table of strides */
} adpcm_state_t;

typedef struct {
    adpcm_state_t state;
    int16_t level_before;
    uint32_t next, part;
} adpcm_player_t;

#define adpcm_decode discade_adpcm_decode /* for the reason that music.h gives */

adpcm_state_t adpcm_decode(adpcm_state_t state, unsigned code);

#endif
