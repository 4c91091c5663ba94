/* tally.h - the statistics of a match. The unit is a pair of games, one with each colour from the
 * same opening, since those two results are not independent. */
#ifndef CHESS_LAB_TALLY_H
#define CHESS_LAB_TALLY_H

enum { TALLY_LOSS, TALLY_DRAW, TALLY_WIN }; /* half points */

typedef struct {
    int games[TALLY_WIN + 1];     /* by result */
    int pairs[2 * TALLY_WIN + 1]; /* by the sum of both results */
} tally_t;

void tally_add_pair(tally_t *tally, int first, int second);
int tally_pairs(const tally_t *tally);

/* The share of the points, 0 to 1, and the half-width of its 95% confidence interval. */
double tally_score(const tally_t *tally);
double tally_margin(const tally_t *tally);

double tally_elo(double score);

/* The sequential test: the log-likelihood ratio of "stronger by `gain_elo`" to "no stronger".
 * Beyond TALLY_SPRT_BOUND either way, the verdict is wrong one time in twenty. */
double tally_evidence(const tally_t *tally, double gain_elo);
#define TALLY_SPRT_BOUND 2.944

#endif
