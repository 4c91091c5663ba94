/* A side's accuracy is halfway between two means of its moves' accuracies. One counts a move for
 * more where the game swings. The other is harmonic, so that many good moves do not hide a blunder.
 */
#include "games/chess/review/entry.h"
#include "kit/base/maths.h"

enum {
    PLIES_A_SLICE = 100,
    PLIES_A_WINDOW_PLY = 10,
    WINDOW_MIN = 2,
    WINDOW_MAX = 8,
    WEIGHT_MIN = CHANCES_WON / 100,
    WEIGHT_MAX = 24 * WEIGHT_MIN,
    WEIGHT_UNIT = 4, /* keeps the sums within 32 bits */
    PERCENT = ACCURACY_PERFECT / 100,
    RECIPROCAL_ONE = 1 << 22,
};

/* The standard deviation of the chances in the positions that end with the move. */
static uint32_t weight_of(const chess_review_t *review, int ply)
{
    const int size = int_clamp(review->ply_count / PLIES_A_WINDOW_PLY, WINDOW_MIN, WINDOW_MAX);
    const int first = int_max(ply + 2 - size, 0);
    int sum = 0, squares = 0;

    for (int i = first; i < first + size; i++) {
        const int chances = chess_chances(chess_review_score(review, i)) / WEIGHT_UNIT;
        sum += chances;
        squares += chances * chances;
    }
    return (uint32_t)int_clamp(int_sqrt((uint32_t)(size * squares - sum * sum)) / size,
                               WEIGHT_MIN / WEIGHT_UNIT, WEIGHT_MAX / WEIGHT_UNIT);
}

bool chess_review_tally(chess_review_t *review)
{
    chess_review_tally_t *tally = &review->tally;
    const int end = int_min(tally->next_ply + PLIES_A_SLICE, review->ply_count);

    for (; tally->next_ply < end; tally->next_ply++) {
        const chess_review_entry_t *entry = &review->entries[tally->next_ply];
        const chess_colour_t side = chess_match_side_at(review->match, tally->next_ply);
        const uint32_t weight = weight_of(review, tally->next_ply);
        const int accuracy =
            chess_chances_accuracy(chess_chances(entry[0].score) + chess_chances(entry[1].score));

        tally->moves[side]++;
        tally->weights[side] += weight;
        tally->weighted[side] += weight * (uint32_t)accuracy;
        tally->reciprocals[side] += RECIPROCAL_ONE / (uint32_t)int_max(accuracy, PERCENT);
    }
    if (end < review->ply_count) {
        return false;
    }
    for (int side = CHESS_WHITE; side <= CHESS_BLACK; side++) {
        if (tally->moves[side] > 0) {
            const uint32_t both = tally->weighted[side] / tally->weights[side] +
                                  tally->moves[side] * RECIPROCAL_ONE / tally->reciprocals[side];
            review->accuracy[side] = (int)(both + PERCENT) / (2 * PERCENT);
        }
    }
    *tally = (chess_review_tally_t){0};
    return true;
}
