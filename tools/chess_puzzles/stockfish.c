#include "tools/chess_puzzles/stockfish.h"

#include "games/chess/engine/engine.h"
#include "games/chess/notation/san.h"
#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "kit/base/maths.h"

#include <string.h>

/* A win that is found is there. That none is found takes more looking. */
enum { RIVAL_NODES_PER_BEST = 4 };

static line_opinion_t ask(void *context, const chess_position_t *position,
                          const chess_move_t *moves, int count, int nodes)
{
    player_t *stockfish = context;
    char limit[32 + CHESS_MAX_MOVES * CHESS_MOVE_TEXT_SIZE], text[CHESS_MOVE_TEXT_SIZE];
    text_buffer_t buffer;
    const text_sink_t out = text_buffer_open(&buffer, limit, sizeof limit);

    text_print(&out, "nodes %d%s", nodes, count > 0 ? " searchmoves" : "");
    for (int i = 0; i < count; i++) {
        text_print(&out, " %s", chess_move_write(moves[i], text));
    }
    player_ask(stockfish, position, limit);

    const player_answer_t answer = player_await(stockfish, position);
    chess_position_t after = *position;
    chess_play(&after, answer.move);
    return (line_opinion_t){
        answer.move, chess_move_parse(&after, strrchr(stockfish->line, ' ') + 1), answer.score};
}

line_judge_t stockfish_judge(player_t *stockfish, int nodes, int win_cp, int rival_cp)
{
    return (line_judge_t){ask, stockfish, nodes / RIVAL_NODES_PER_BEST, nodes, win_cp, rival_cp};
}

stockfish_verdict_t stockfish_verify(const line_judge_t *judge, const chess_puzzle_t *puzzle)
{
    stockfish_verdict_t verdict = {CHESS_MATE, -CHESS_MATE, ""};
    const bool is_mate = line_ends_in_mate(puzzle);
    char san[CHESS_SAN_SIZE];

    player_new_game(judge->context);
    for (int ply = 1; ply < puzzle->ply_count && verdict.fault[0] == '\0'; ply += 2) {
        const chess_position_t position = line_position(puzzle, ply);
        const chess_move_t move = puzzle->line[ply];
        const int moves_left = (puzzle->ply_count - ply + 1) / 2;
        const int score = ask(judge->context, &position, &move, 1, judge->best_nodes).score;
        const line_opinion_t rival = line_rival(judge, &position, move);

        verdict.least_win_cp = int_min(verdict.least_win_cp, score);
        verdict.best_rival_cp = int_max(verdict.best_rival_cp, rival.score);
        if (score < judge->win_cp || (is_mate && chess_score_mate_in(score) != moves_left)) {
            text_format(verdict.fault, sizeof verdict.fault, "%s scores only %d",
                        chess_san_write(&position, move, san), score);
        } else if (rival.score > judge->rival_cp) {
            text_format(verdict.fault, sizeof verdict.fault, "at move %d, %s scores %d too",
                        ply / 2 + 1, chess_san_write(&position, rival.move, san), rival.score);
        }
    }
    return verdict;
}
