#include "games/chess/review/look.h"

#include "games/chess/review/chances.h"
#include "kit/base/maths.h"

enum { PLIES_PAST_MATE = 4 };

/* The engine's centipawns in Stockfish's, by a curve that was fitted on the tuning games. The same
 * lead is worth more while the board is full. */
static int calibrated(int score, int piece_count)
{
    enum { STEP_CP = 100, USUAL_PIECES = 20 };
    static const int16_t curve[] = {0, 115, 255, 360, 450, 505, 555, 605, 655};
    const int size = int_abs(score) * (100 + piece_count - USUAL_PIECES) / 100;
    const int below = int_min(size / STEP_CP, COUNT_OF(curve) - 2);
    const int result =
        curve[below] + (curve[below + 1] - curve[below]) * (size - below * STEP_CP) / STEP_CP;

    return int_abs(score) > CHESS_MATE_BOUND ? score
                                             : int_min(result, LOOK_CP_MAX) * (score < 0 ? -1 : 1);
}

static void start(chess_engine_t *engine, const chess_match_t *match,
                  const chess_look_order_t *order)
{
    chess_moment_t moment;

    chess_match_recall(match, order->ply, &moment);
    const int first =
        int_max(order->ply - int_min(moment.position.halfmove_clock, CHESS_FIFTY_MOVES_PLIES), 0);
    chess_match_recall(match, first, &moment);
    chess_engine_set_position(engine, &moment.position);
    for (int ply = first; ply < order->ply; ply++) {
        chess_engine_play(engine, match->moves[ply]);
    }
    if (order->move != CHESS_NO_MOVE) {
        chess_engine_play(engine, order->move);
    }
    chess_engine_start(engine, &(chess_limits_t){.nodes = order->most_nodes});
}

static void take_depth(chess_look_t *look, const chess_report_t *report)
{
    const int score = calibrated(report->score, chess_engine_position(look->engine)->piece_count);
    const int before = look->report.depth > 0 ? look->score : score;

    look->unrest = look->unrest * 2 / 3 + int_abs(chess_chances(score) - chess_chances(before));
    look->score =
        int_max(int_abs(score), int_abs(before)) <= LOOK_CP_MAX ? (score + before) / 2 : score;
    /* An unfinished depth leaves its line short, so it counts only if it has found another move. */
    if (report->depth != look->report.depth || report->move != look->report.move) {
        look->report = *report;
    }
}

bool chess_look_think(chess_look_t *look, const chess_match_t *match,
                      const chess_look_order_t *order, void *memory)
{
    if (look->has_ended) {
        return true;
    }
    if (look->engine == NULL) {
        look->engine = chess_engine_init(memory, CHESS_REVIEW_ENGINE_BYTES);
        return false;
    }
    if (!look->has_started) {
        look->has_started = true;
        start(look->engine, match, order);
        return false;
    }
    const bool has_ended = chess_engine_think(look->engine, 0);
    const chess_report_t *report = chess_engine_report(look->engine);

    if (has_ended || report->depth != look->report.depth) {
        take_depth(look, report);
        look->has_ended =
            has_ended || report->nodes >= order->enough_nodes ||
            report->depth > 2 * (CHESS_MATE - int_abs(report->score)) + PLIES_PAST_MATE;
    }
    return false;
}
