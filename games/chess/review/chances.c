#include "games/chess/review/chances.h"

#include "kit/base/maths.h"

enum { DECISIVE_CP = 1000 };

static int interpolate(const int16_t *table, int step, int at)
{
    const int16_t *below = &table[at / step];

    return below[0] + (below[1] - below[0]) * (at % step) / step;
}

int chess_chances(int score)
{
    /* 2 / (1 + exp(-0.00368208 * centipawns)) - 1 */
    enum { STEP_CP = 32 };
    static const int16_t curve[DECISIVE_CP / STEP_CP + 2] = {
        0,    588,  1173, 1749, 2314, 2863, 3395, 3905, 4393, 4855, 5293,
        5704, 6088, 6445, 6777, 7083, 7364, 7622, 7858, 8073, 8269, 8446,
        8607, 8752, 8883, 9001, 9107, 9203, 9288, 9365, 9433, 9495, 9550};
    const int chances = interpolate(curve, STEP_CP, int_min(int_abs(score), DECISIVE_CP));

    return score < 0 ? -chances : chances;
}

chess_mark_t chess_chances_mark(int chances_lost)
{
    /* Lichess has 1000, 2000 and 3000. A short search misjudges a loss by a few hundred, so
     * our mistakes begin sooner and our blunders later. */
    enum { INACCURACY = 1000, MISTAKE = 1500, BLUNDER = 3500 };

    return (chess_mark_t)((chances_lost >= INACCURACY) + (chances_lost >= MISTAKE) +
                          (chances_lost >= BLUNDER));
}

int chess_chances_accuracy(int chances_lost)
{
    /* 103.1668 * exp(-0.04354 * points) - 2.1669 percent, where a won game is 100 points and a lost
     * one none. */
    enum { STEP = 512 };
    static const int16_t curve[2 * CHANCES_WON / STEP + 2] = {
        10100, 9012, 8038, 7168, 6389, 5692, 5069, 4511, 4012, 3566, 3167, 2810, 2491, 2205,
        1950,  1721, 1517, 1334, 1170, 1024, 893,  776,  671,  578,  494,  419,  352,  292,
        238,   190,  147,  109,  75,   44,   16,   -8,   -30,  -50,  -67,  -83,  -97};

    return int_clamp(interpolate(curve, STEP, int_max(chances_lost, 0)), 0, ACCURACY_PERFECT);
}
