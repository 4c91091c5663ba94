/* A high-score record that is accepted must write back the same, and stay valid as it grows. */
#include <assert.h>
#include <string.h>

#include "games/asteroids/scores.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t bytes[SCORES_RECORD_BYTES_MAX];
    scores_t scores;

    if (!asteroids_scores_unpack(&scores, data, size)) {
        return 0;
    }
    const size_t packed = asteroids_scores_pack(&scores, bytes);
    assert(packed == size && memcmp(bytes, data, size) == 0);

    asteroids_scores_add(&scores, WORLD_SCORE_MAX / 2);
    const bool still_valid =
        asteroids_scores_unpack(&scores, bytes, asteroids_scores_pack(&scores, bytes));
    assert(still_valid);
    return 0;
}
