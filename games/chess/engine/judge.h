/* judge.h - the search's verdicts on a position as it stands: drawn, or worth so much. These run in
 * every node, so they are inlined into search.c. */
#ifndef CHESS_JUDGE_H
#define CHESS_JUDGE_H

#include "games/chess/engine/endings.h"
#include "games/chess/engine/search.h"
#include "kit/base/maths.h"

enum {
    CORRECTION_PER_CP = 256,
    CORRECTION_LIMIT_CP = 44, /* for each pattern */
    CORRECTION_RATE = 18,     /* in 8ths */
    SCORE_SPAN = 4096,        /* what a kept score takes of its word; the rest is the key */
    FADE_PLIES = 256 /* an advantage that makes no progress would be gone after this long */
};

CHESS_INLINE int judge_by_net(const net_sums_t *sums, const chess_position_t *position)
{
    return int_clamp(chess_net_score(sums, position), 1 - ENDINGS_WON_CP, ENDINGS_WON_CP - 1);
}

CHESS_INLINE int judge_position(int net_cp, const chess_position_t *position)
{
    const int idle_plies = int_min(position->halfmove_clock, CHESS_FIFTY_MOVES_PLIES);
    const int faded_cp = net_cp * (FADE_PLIES - idle_plies) / FADE_PLIES;
    return endings_may_apply(position) ? chess_endings_score(position, faded_cp) : faded_cp;
}

CHESS_INLINE int16_t *judge_correction(search_t *search, pattern_t pattern)
{
    const chess_position_t *position = &search->position;
    const bitboard_t pawns = position->by_type[CHESS_PAWN];
    const bitboard_t squares = pattern == PATTERN_PAWNS
                                   ? pawns
                                   : position->by_colour[pattern - PATTERN_WHITE_PIECES] & ~pawns;
    const uint32_t hash = (uint32_t)squares * 0x9e3779b1u + (uint32_t)(squares >> 32) * 0x85ebca6bu;
    return &search->lessons
                .corrections[position->side][pattern][hash >> (32 - SEARCH_PATTERN_BITS)];
}

/* Brings the net's sums up to date for the node, whose position is on the board. That waits until
 * they are needed, and is done afresh if a long line has since used their place in the ring. */
static inline void judge_update_sums(search_t *search, const node_t *node)
{
    if (node->ply > 0 && node[-1].sums->owner == node - 1) {
        chess_net_follow(&node->sums->sums, &node[-1].sums->sums, &search->position, node[-1].move,
                         node[-1].undo.captured);
    } else {
        chess_net_sum(&node->sums->sums, &search->position);
    }
    node->sums->owner = node;
}

/* About one position in five has been scored a moment before. */
CHESS_INLINE int judge_recall_or_score(search_t *search, const node_t *node)
{
    const uint32_t key = (uint32_t)search->position.key;
    uint32_t *recent = &search->lessons.net_scores[key % SEARCH_SCORES_KEPT];

    if ((*recent ^ key) >= SCORE_SPAN) {
        judge_update_sums(search, node);
        const int score = judge_by_net(&node->sums->sums, &search->position);
        *recent = key - key % SCORE_SPAN + (uint32_t)(score + SCORE_SPAN / 2);
    }
    return (int)(*recent % SCORE_SPAN) - SCORE_SPAN / 2;
}

CHESS_INLINE int judge_node(search_t *search, const node_t *node)
{
    int score = judge_position(judge_recall_or_score(search, node), &search->position);
    if (search->position.piece_count > ENDINGS_FEW_PIECES) {
        score += (*judge_correction(search, PATTERN_PAWNS) +
                  *judge_correction(search, PATTERN_WHITE_PIECES) +
                  *judge_correction(search, PATTERN_BLACK_PIECES)) /
                 CORRECTION_PER_CP;
    }
    if (search->level.misjudging_cp != 0) {
        score += chess_level_misjudgement(&search->level, search->seed, &search->position);
    }
    return score;
}

/* Learns from a search that came out `error_cp` above the corrected evaluation. */
CHESS_INLINE void judge_learn(search_t *search, int error_cp, int depth)
{
    const int limit = CORRECTION_LIMIT_CP * CORRECTION_PER_CP;
    const int change = int_clamp(error_cp * depth * CORRECTION_RATE / 8, -limit / 8, limit / 8);
    for (pattern_t pattern = 0; pattern < PATTERN_KINDS; pattern++) {
        int16_t *correction = judge_correction(search, pattern);
        *correction = (int16_t)(*correction + change - *correction * int_abs(change) / limit);
    }
}

/* Coming back to a position of this search is as good as a draw, since whoever chose to can do so
 * again. One from the game itself has to come up a third time. */
CHESS_INLINE bool judge_is_repetition(const search_t *search, int ply)
{
    const uint32_t *key = &search->keys[search->keys_before_root + ply];
    const int reach = int_min(search->position.halfmove_clock, search->keys_before_root + ply);
    bool seen_in_game = false;

    for (int back = 4; back <= reach; back += 2) {
        if (key[-back] == *key) {
            if (back <= ply || seen_in_game) {
                return true;
            }
            seen_in_game = true;
        }
    }
    return false;
}

static inline bool judge_is_mate(const chess_position_t *position)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    return chess_in_check(position) && chess_legal_moves(position, moves) == 0;
}

CHESS_INLINE bool judge_is_draw(const search_t *search, int ply)
{
    const chess_position_t *position = &search->position;
    if (position->halfmove_clock >= CHESS_FIFTY_MOVES_PLIES) {
        return !judge_is_mate(position);
    }
    return judge_is_repetition(search, ply) ||
           (position->piece_count <= ENDINGS_FEW_PIECES && chess_is_dead_material(position));
}

#endif
