#include "games/chess/match/match.h"

#include <assert.h>
#include <string.h>

#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"

enum { REPETITIONS_TO_DRAW = 3, OPENING_PLIES = 20 };

static void advance(chess_moment_t *moment, chess_move_t move)
{
    chess_undo_t undo;

    chess_make(&moment->position, move, &undo);
    if (undo.captured != CHESS_EMPTY) {
        moment->captured[chess_piece_colour(undo.captured)][chess_piece_type(undo.captured)]++;
    }
}

void chess_match_recall(const chess_match_t *match, int ply, chess_moment_t *moment)
{
    assert(ply >= 0 && ply <= match->ply_count);
    *moment = match->bookmarks[ply / MATCH_BOOKMARK_PLIES];
    for (int i = ply - ply % MATCH_BOOKMARK_PLIES; i < ply; i++) {
        advance(moment, match->moves[i]);
    }
}

static int times_seen(const chess_match_t *match)
{
    const chess_position_t *now = &match->now.position;
    const int first = int_max(match->ply_count - now->halfmove_clock, 0);
    chess_moment_t moment;
    int times = 1;

    chess_match_recall(match, first, &moment);
    for (int ply = first; ply < match->ply_count; ply++) {
        times += moment.position.key == now->key;
        chess_play(&moment.position, match->moves[ply]);
    }
    return times;
}

static chess_ending_t ending_by_moves(const chess_match_t *match)
{
    const chess_position_t *position = &match->now.position;
    chess_move_t moves[CHESS_MAX_MOVES];

    /* First, since mate stands even on the move that would otherwise draw. */
    if (chess_legal_moves(position, moves) == 0) {
        return chess_in_check(position) ? MATCH_CHECKMATE : MATCH_STALEMATE;
    }
    if (chess_is_dead_material(position)) {
        return MATCH_DEAD_MATERIAL;
    }
    if (position->halfmove_clock >= CHESS_FIFTY_MOVES_PLIES) {
        return MATCH_FIFTY_MOVES;
    }
    if (times_seen(match) >= REPETITIONS_TO_DRAW) {
        return MATCH_REPETITION;
    }
    return match->ply_count == MATCH_PLIES_MAX ? MATCH_TOO_LONG : MATCH_UNFINISHED;
}

void chess_match_forget_outcome(chess_match_t *match)
{
    static const char *const names[] = {
        "Termination",     "TerminationDetails", "PlyCount",        "TotalPlyCount",
        "CurrentPosition", "FinalFEN",           "HashCode",        "EndDate",
        "EndTime",         "GameEndTime",        "GameDuration",    "WhiteClock",
        "BlackClock",      "WhiteRatingDiff",    "BlackRatingDiff", "Link",
        "GameId"};

    for (int i = 0; i < COUNT_OF(names); i++) {
        chess_tags_remove(&match->tags, names[i]);
    }
}

/* The game is no longer the one that its file described, and goes on with our clocks. */
static void depart_from_file(chess_match_t *match)
{
    if (!match->has_departed) {
        match->has_departed = true;
        chess_match_forget_outcome(match);
        chess_tags_remove(&match->tags, "TimeControl");
    }
}

static void forget_opening(chess_match_t *match)
{
    static const char *const names[] = {"ECO",     "ECOUrl",    "NIC",
                                        "Opening", "Variation", "SubVariation"};

    for (int i = 0; i < COUNT_OF(names); i++) {
        chess_tags_remove(&match->tags, names[i]);
    }
}

void chess_match_decide(chess_match_t *match, chess_ending_t ending, pgn_result_t result)
{
    depart_from_file(match);
    chess_match_end(match, ending, result);
}

void chess_match_end(chess_match_t *match, chess_ending_t ending, pgn_result_t result)
{
    match->ending = ending;
    match->tags.result = result;
}

void chess_match_judge(chess_match_t *match)
{
    const chess_ending_t ending = ending_by_moves(match);

    chess_match_end(match, ending,
                    ending == MATCH_UNFINISHED  ? PGN_UNFINISHED
                    : ending == MATCH_CHECKMATE ? chess_defeat_of(match->now.position.side)
                                                : PGN_DRAWN);
}

void chess_match_begin(chess_match_t *match, chess_terms_t terms, const chess_position_t *start)
{
    const chess_moment_t first = {.position = *start}; /* `start` may lie in the match */

    memset(match, 0, sizeof *match);
    match->terms = terms;
    match->now = match->bookmarks[0] = first;
    match->clock_ticks[CHESS_WHITE] = terms.minutes * 60u * TICKS_PER_SECOND;
    match->clock_ticks[CHESS_BLACK] = match->clock_ticks[CHESS_WHITE];
    chess_match_judge(match);
}

void chess_match_add(chess_match_t *match, chess_move_t move)
{
    assert(match->ply_count < MATCH_PLIES_MAX);
    advance(&match->now, move);
    match->moves[match->ply_count++] = move;
    if (match->ply_count % MATCH_BOOKMARK_PLIES == 0) {
        match->bookmarks[match->ply_count / MATCH_BOOKMARK_PLIES] = match->now;
    }
}

static void add_time(chess_match_t *match, chess_colour_t side, int ticks, int least_ticks)
{
    match->clock_ticks[side] = (uint32_t)int_clamp((int)match->clock_ticks[side] + ticks,
                                                   least_ticks, MATCH_CLOCK_TICKS_MAX);
}

void chess_match_play(chess_match_t *match, chess_move_t move)
{
    assert(!chess_match_is_over(match) && chess_is_legal(&match->now.position, move));
    depart_from_file(match);
    add_time(match, match->now.position.side, match->terms.increment_s * TICKS_PER_SECOND, 0);
    chess_match_add(match, move);
    chess_match_judge(match);
}

void chess_match_take_back(chess_match_t *match, int ply_count)
{
    assert(match->ending != MATCH_TIME);
    depart_from_file(match);
    if (ply_count < OPENING_PLIES) {
        forget_opening(match);
    }
    for (int ply = ply_count; match->terms.increment_s > 0 && ply < match->ply_count; ply++) {
        add_time(match, chess_match_side_at(match, ply),
                 -match->terms.increment_s * TICKS_PER_SECOND, TICKS_PER_SECOND);
    }
    chess_match_recall(match, ply_count, &match->now);
    match->ply_count = ply_count;
    chess_match_judge(match);
}

/* A lone knight, or bishops of one colour, can mate only a king that its own pieces hem in. */
static bool could_ever_mate(const chess_position_t *position, chess_colour_t side)
{
    const bitboard_t *by_type = position->by_type;
    const bitboard_t own = position->by_colour[side] & ~by_type[CHESS_KING];
    const bitboard_t other = position->by_colour[chess_opponent(side)] & ~by_type[CHESS_KING];
    const bitboard_t bishops = by_type[CHESS_BISHOP];

    if (own == 0) {
        return false;
    }
    if ((own & ~by_type[CHESS_KNIGHT]) == 0 && (own & (own - 1)) == 0) {
        return (other & ~by_type[CHESS_QUEEN]) != 0;
    }
    if ((own & ~bishops) == 0) {
        return ((bishops & BITBOARD_LIGHT_SQUARES) != 0 &&
                (bishops & ~BITBOARD_LIGHT_SQUARES) != 0) ||
               (by_type[CHESS_PAWN] | by_type[CHESS_KNIGHT]) != 0;
    }
    return true;
}

pgn_result_t chess_match_result_on_time(const chess_match_t *match)
{
    const chess_position_t *position = &match->now.position;

    return could_ever_mate(position, chess_opponent(position->side))
               ? chess_defeat_of(position->side)
               : PGN_DRAWN;
}

void chess_match_tick(chess_match_t *match)
{
    const chess_colour_t side = match->now.position.side;
    const bool timed = chess_match_is_timed(match);

    if (chess_match_is_over(match) || (timed && match->ply_count == 0)) {
        return;
    }
    add_time(match, side, timed ? -1 : 1, 0);
    if (timed && match->clock_ticks[side] == 0) {
        chess_match_end(match, MATCH_TIME, chess_match_result_on_time(match));
    }
}
