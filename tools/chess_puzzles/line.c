#include "tools/chess_puzzles/line.h"

#include "games/chess/engine/engine.h"
#include "games/chess/engine/exchange.h"
#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"

enum { EXCHANGE_PLIES = 6, CHOICES_MIN = 4, PAWN_CP = 100 };

chess_position_t line_position(const chess_puzzle_t *puzzle, int plies)
{
    chess_position_t position;

    chess_puzzle_position(puzzle, plies, &position);
    return position;
}

bool line_ends_in_mate(const chess_puzzle_t *puzzle)
{
    const chess_position_t last = line_position(puzzle, puzzle->ply_count - 1);

    return chess_puzzle_mates(&last, puzzle->line[puzzle->ply_count - 1]);
}

int line_worth(chess_piece_t piece)
{
    static const int pawns[CHESS_TYPE_COUNT] = {0, 1, 3, 3, 5, 9, 100};

    return pawns[chess_piece_type(piece)];
}

static int lead_of(const chess_position_t *position, chess_colour_t side)
{
    int lead = 0;

    for (chess_type_t type = CHESS_PAWN; type < CHESS_KING; type++) {
        lead += line_worth(chess_piece(side, type)) *
                (2 * bitboard_count(chess_pieces(position, side, type)) -
                 bitboard_count(position->by_type[type]));
    }
    return lead;
}

int line_lead(const chess_puzzle_t *puzzle, int plies)
{
    const chess_position_t position = line_position(puzzle, plies);

    return lead_of(&position, chess_opponent(puzzle->start.side));
}

/* Whether the side to move can force a lead of `lead`, or mate, by captures and by checks in the
 * first `checking_plies`. Only the side that began gives such checks. */
static bool reaches_lead(chess_position_t *position, int lead, int checking_plies, int ply)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    const bitboard_t checkers = chess_checkers(position);
    const bool may_check = ply % 2 == 0 && ply < checking_plies;
    const int short_by = lead - lead_of(position, position->side);

    if ((checkers == 0 && short_by <= 0) || ply == checking_plies + EXCHANGE_PLIES) {
        return short_by <= 0;
    }
    chess_move_t *end = chess_noisy_candidates(position, checkers, 0, moves);
    if (checkers != 0 || may_check) {
        end = chess_quiet_candidates(position, checkers, end);
    }
    for (const chess_move_t *move = moves; move < end; move++) {
        const bool is_enough = checkers != 0 || chess_move_promotion(*move) == CHESS_QUEEN ||
                               line_worth(position->board[chess_move_to(*move)]) >= short_by;
        chess_undo_t undo;

        if ((is_enough || may_check) && chess_candidate_is_legal(position, *move, checkers != 0)) {
            chess_make(position, *move, &undo);
            const bool works = (is_enough || chess_checkers_after(position, *move) != 0) &&
                               !reaches_lead(position, 1 - lead, checking_plies, ply + 1);
            chess_unmake(position, *move, &undo);
            if (works) {
                return true;
            }
        }
    }
    return false;
}

/* Taking back what the mistake took wins nothing, so gains count from before it. */
static int winning_lead(const chess_puzzle_t *puzzle)
{
    return line_lead(puzzle, 0) + LINE_GAIN_PAWNS;
}

bool line_can_be_forced(const chess_puzzle_t *puzzle, int checks)
{
    chess_position_t position = line_position(puzzle, 1);

    return reaches_lead(&position, winning_lead(puzzle), 2 * checks, 0);
}

/* The last move must itself bring the gain in, or the line would stop before its point. */
static bool has_won_material(const chess_puzzle_t *puzzle)
{
    const int last = puzzle->ply_count - 1;
    const chess_position_t before = line_position(puzzle, last);
    const int short_cp = PAWN_CP * (winning_lead(puzzle) - line_lead(puzzle, last)) - PAWN_CP / 2;
    chess_position_t end = line_position(puzzle, puzzle->ply_count);

    return line_lead(puzzle, puzzle->ply_count) >= winning_lead(puzzle) &&
           (chess_move_kind(puzzle->line[last]) != CHESS_MOVE_PLAIN ||
            chess_exchange_gains(&before, puzzle->line[last], short_cp)) &&
           !reaches_lead(&end, 1 - winning_lead(puzzle), 0, 0);
}

line_opinion_t line_rival(const line_judge_t *judge, const chess_position_t *position,
                          chess_move_t move)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    const int legal = chess_legal_moves(position, moves);
    int count = 0;

    for (int i = 0; i < legal; i++) {
        if (moves[i] != move && !chess_puzzle_mates(position, moves[i])) {
            moves[count++] = moves[i];
        }
    }
    return count > 0 ? judge->ask(judge->context, position, moves, count, judge->rival_nodes)
                     : (line_opinion_t){.score = -CHESS_MATE};
}

static line_opinion_t best_of(const line_judge_t *judge, const chess_position_t *position)
{
    chess_move_t moves[CHESS_MAX_MOVES];

    for (int i = chess_legal_moves(position, moves); i-- > 0;) {
        if (chess_puzzle_mates(position, moves[i])) {
            return (line_opinion_t){.move = moves[i], .score = CHESS_MATE - 1};
        }
    }
    return judge->ask(judge->context, position, NULL, 0, judge->best_nodes);
}

bool line_find(const line_judge_t *judge, chess_puzzle_t *puzzle)
{
    chess_position_t position = line_position(puzzle, 1);
    chess_move_t moves[CHESS_MAX_MOVES];
    int mate_in = 0;

    puzzle->ply_count = 1;
    for (int move = 0; chess_legal_moves(&position, moves) >= (move == 0 ? CHOICES_MIN : 1);
         move++) {
        const line_opinion_t best = best_of(judge, &position);

        mate_in = move == 0 ? chess_score_mate_in(best.score) : int_max(mate_in - 1, 0);
        /* A mate that comes sooner or later than was promised would make the theme untrue. */
        if (best.score < judge->win_cp || chess_score_mate_in(best.score) != mate_in ||
            mate_in > PUZZLE_MOVES_MAX ||
            line_rival(judge, &position, best.move).score > judge->rival_cp) {
            return false;
        }
        const bool is_noisy = chess_is_noisy(&position, best.move);
        puzzle->line[puzzle->ply_count++] = best.move;
        chess_play(&position, best.move);
        if (mate_in == 1 || (mate_in == 0 && is_noisy && has_won_material(puzzle))) {
            return true;
        }
        if (puzzle->ply_count == PUZZLE_PLIES_MAX || chess_legal_moves(&position, moves) == 0) {
            return false;
        }
        const chess_move_t reply =
            best.reply != CHESS_NO_MOVE ? best.reply : best_of(judge, &position).move;
        puzzle->line[puzzle->ply_count++] = reply;
        chess_play(&position, reply);
    }
    return false;
}
