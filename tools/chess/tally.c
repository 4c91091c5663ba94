#include "tools/chess/tally.h"

#include <math.h>

enum { BEST_PAIR = 2 * TALLY_WIN };

void tally_add_pair(tally_t *tally, int first, int second)
{
    tally->games[first]++;
    tally->games[second]++;
    tally->pairs[first + second]++;
}

int tally_pairs(const tally_t *tally)
{
    return (tally->games[TALLY_LOSS] + tally->games[TALLY_DRAW] + tally->games[TALLY_WIN]) / 2;
}

double tally_score(const tally_t *tally)
{
    return (tally->games[TALLY_WIN] + tally->games[TALLY_DRAW] / 2.0) / (2.0 * tally_pairs(tally));
}

/* One imagined pair, spread over all results, keeps a few like results from looking certain. */
static double variance_of_score(const tally_t *tally)
{
    const int count = tally_pairs(tally);
    double squares = 0;
    for (int points = 0; points <= BEST_PAIR; points++) {
        const double deviation = (double)points / BEST_PAIR - tally_score(tally);
        squares += (tally->pairs[points] + 1.0 / (BEST_PAIR + 1)) * deviation * deviation;
    }
    return squares / count / count;
}

double tally_margin(const tally_t *tally)
{
    return 1.96 * sqrt(variance_of_score(tally));
}

double tally_elo(double score)
{
    const double bounded = fmin(fmax(score, 0.001), 0.999);
    return 400 * log10(bounded / (1 - bounded));
}

double tally_evidence(const tally_t *tally, double gain_elo)
{
    const double hoped = 1 / (1 + pow(10, -gain_elo / 400));
    return (hoped - 0.5) * (2 * tally_score(tally) - hoped - 0.5) / (2 * variance_of_score(tally));
}
