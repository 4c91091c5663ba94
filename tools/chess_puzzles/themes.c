#include "tools/chess_puzzles/themes.h"

#include "games/chess/engine/exchange.h"
#include "games/chess/puzzles/set.h"
#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"
#include "tools/chess_puzzles/line.h"

#include <math.h>

enum { MINOR_PAWNS = 3, ENDGAME_PAWNS = 13 };

/* One of the player's moves, and unless it is the last, the reply and the player's next. */
typedef struct {
    chess_position_t before, after, replied;
    chess_colour_t us, them;
    int from, to;
    int reply_from, reply_to, next_from, next_to;
    bool is_last, mates, next_mates;
    bool next_takes; /* a piece that has stood there all along */
} turn_t;

static turn_t turn_at(const chess_puzzle_t *puzzle, int ply)
{
    const chess_move_t *moves = &puzzle->line[ply];
    turn_t turn = {.before = line_position(puzzle, ply),
                   .after = line_position(puzzle, ply + 1),
                   .us = chess_opponent(puzzle->start.side),
                   .them = puzzle->start.side,
                   .from = chess_move_from(moves[0]),
                   .to = chess_move_to(moves[0]),
                   .is_last = ply + 1 == puzzle->ply_count};

    turn.mates = chess_puzzle_mates(&turn.before, moves[0]);
    if (!turn.is_last) {
        turn.replied = line_position(puzzle, ply + 2);
        turn.reply_from = chess_move_from(moves[1]);
        turn.reply_to = chess_move_to(moves[1]);
        turn.next_from = chess_move_from(moves[2]);
        turn.next_to = chess_move_to(moves[2]);
        turn.next_mates = chess_puzzle_mates(&turn.replied, moves[2]);
        turn.next_takes =
            turn.replied.board[turn.next_to] != CHESS_EMPTY && turn.reply_to != turn.next_to;
    }
    return turn;
}

static bitboard_t attackers(const chess_position_t *position, int square, chess_colour_t by)
{
    return chess_attackers(position, square, by, chess_occupied(position));
}

static bool attacks(const chess_position_t *position, int from, int square)
{
    return attackers(position, square, chess_piece_colour(position->board[from])) >> from & 1;
}

static bool is_between(int square, int first, int second)
{
    return chess_bitboard_between(first, second) >> square & 1;
}

/* The square of the piece that pins this one to `behind`, or CHESS_NO_SQUARE. */
static int pinner_to(const chess_position_t *position, int square, int behind)
{
    const chess_colour_t by = chess_opponent(chess_piece_colour(position->board[square]));
    const bitboard_t found =
        chess_attackers(position, behind, by, chess_occupied(position) ^ bitboard_of(square)) &
        ~attackers(position, behind, by);

    return found != 0 ? bitboard_first(found) : CHESS_NO_SQUARE;
}

static int pinner_of(const chess_position_t *position, int square)
{
    return pinner_to(position, square, position->king[chess_piece_colour(position->board[square])]);
}

/* Whether a piece shields its king, or one that is worth more than both it and its attacker. */
static bool is_pinned(const chess_position_t *position, int square)
{
    const chess_piece_t piece = position->board[square];

    for (bitboard_t rest = position->by_colour[chess_piece_colour(piece)]; rest != 0;) {
        const int behind = bitboard_pop(&rest), pinner = pinner_to(position, square, behind);
        if (pinner != CHESS_NO_SQUARE &&
            line_worth(position->board[behind]) >
                int_max(line_worth(piece), line_worth(position->board[pinner]))) {
            return true;
        }
    }
    return false;
}

/* Mate along the king's first rank, with its own men on every square in front of it. */
static bool is_back_rank(const turn_t *turn)
{
    const int king = turn->after.king[turn->them];
    const bitboard_t rank = BITBOARD_RANK(chess_rank(king));

    return turn->mates && chess_rank(chess_square_for(turn->them, king)) == 0 &&
           (chess_checkers(&turn->after) & rank) != 0 &&
           (chess_bitboard_views[king].king & ~rank & ~turn->after.by_colour[turn->them]) == 0;
}

/* The move opens a line for another piece, which gives check or then captures along it. */
static bool is_discovery(const turn_t *turn)
{
    const bitboard_t others = chess_checkers(&turn->after) & ~bitboard_of(turn->to);

    return (others & chess_occupied(&turn->before)) != 0 ||
           (turn->next_takes && turn->next_from != turn->to &&
            is_between(turn->from, turn->next_from, turn->next_to) &&
            attacks(&turn->after, turn->next_from, turn->next_to));
}

/* An attacked piece steps aside, and a lesser one that stood behind it is taken. */
static bool is_skewer(const turn_t *turn)
{
    return turn->next_takes && turn->next_from == turn->to &&
           is_between(turn->reply_from, turn->to, turn->next_to) &&
           line_worth(turn->after.board[turn->reply_from]) >
               line_worth(turn->after.board[turn->next_to]);
}

/* The moved piece attacks two that cannot be left there, and takes one of them. */
static bool is_fork(const turn_t *turn)
{
    const chess_position_t *after = &turn->after;
    bitboard_t prey = 0;

    for (bitboard_t rest = after->by_colour[turn->them] & ~after->by_type[CHESS_PAWN]; rest != 0;) {
        const int square = bitboard_pop(&rest);
        if (attacks(after, turn->to, square) &&
            (line_worth(after->board[square]) > line_worth(after->board[turn->to]) ||
             attackers(after, square, turn->them) == 0)) {
            prey |= bitboard_of(square);
        }
    }
    return turn->next_takes && turn->next_from == turn->to && bitboard_has_several(prey) &&
           (prey >> turn->next_to & 1);
}

/* A pinned piece is lost, or else the one behind it; or only pieces that are pinned to their king
 * guard the square on which the player mates, or takes with a piece of more worth. */
static bool is_pin(const turn_t *turn)
{
    const chess_position_t *after = &turn->after;
    const bitboard_t guards = attackers(after, turn->to, turn->them) & ~after->by_type[CHESS_KING];
    bool are_pinned = guards != 0 && !bitboard_has_several(chess_checkers(after));

    for (bitboard_t rest = guards; rest != 0;) {
        const int pinner = pinner_of(after, bitboard_pop(&rest));
        are_pinned &= pinner != CHESS_NO_SQUARE && pinner != turn->to;
    }
    if (are_pinned && (turn->mates || (turn->before.board[turn->to] != CHESS_EMPTY &&
                                       line_worth(after->board[turn->to]) >
                                           line_worth(turn->before.board[turn->to])))) {
        return true;
    }
    if (turn->is_last || chess_in_check(after)) {
        return false;
    }
    return (turn->next_takes && line_worth(after->board[turn->next_to]) >= MINOR_PAWNS &&
            attacks(after, turn->to, turn->next_to) && is_pinned(after, turn->next_to)) ||
           (turn->next_takes && is_pinned(after, turn->reply_from) &&
            pinner_to(after, turn->reply_from, turn->next_to) == turn->next_from &&
            line_worth(after->board[turn->next_to]) > line_worth(after->board[turn->reply_from])) ||
           (turn->reply_to == turn->to && turn->next_to == turn->to &&
            pinner_of(after, turn->reply_from) == turn->to &&
            line_worth(after->board[turn->reply_from]) > line_worth(after->board[turn->to]));
}

/* The one guard of a square is taken or driven off, and another piece then strikes there. */
static bool is_lost_guard(const turn_t *turn)
{
    if (!(turn->next_takes || turn->next_mates) || turn->next_from == turn->to ||
        turn->next_to == turn->to || !attacks(&turn->before, turn->next_from, turn->next_to)) {
        return false;
    }
    const bitboard_t spared = turn->next_mates ? turn->before.by_type[CHESS_KING] : 0;
    const bitboard_t spared_then = turn->next_mates ? turn->replied.by_type[CHESS_KING] : 0;
    const bitboard_t guards = attackers(&turn->before, turn->next_to, turn->them) & ~spared;
    const bool is_driven = turn->reply_to == turn->to || chess_in_check(&turn->after);

    return (guards == bitboard_of(turn->to) ||
            (is_driven && guards == bitboard_of(turn->reply_from))) &&
           (attackers(&turn->replied, turn->next_to, turn->them) & ~spared_then) == 0;
}

/* Neither a check, nor a capture, nor a promotion, nor the answer to a check. */
static bool is_quiet(const turn_t *turn)
{
    return !chess_in_check(&turn->before) && !chess_in_check(&turn->after) &&
           turn->after.piece_count == turn->before.piece_count &&
           turn->after.board[turn->to] == turn->before.board[turn->from];
}

static bool takes_loose_piece(const turn_t *turn)
{
    return turn->is_last && !turn->mates &&
           line_worth(turn->before.board[turn->to]) >= MINOR_PAWNS &&
           attackers(&turn->after, turn->to, turn->them) == 0;
}

static bool is_endgame(const chess_position_t *position)
{
    const bitboard_t *type = position->by_type;
    int worth[2] = {0};

    for (bitboard_t rest = chess_occupied(position) & ~type[CHESS_PAWN] & ~type[CHESS_KING];
         rest != 0;) {
        const chess_piece_t piece = position->board[bitboard_pop(&rest)];
        worth[chess_piece_colour(piece)] += line_worth(piece);
    }
    return int_max(worth[0], worth[1]) <= ENDGAME_PAWNS;
}

unsigned themes_of(const chess_puzzle_t *puzzle)
{
    const turn_t first = turn_at(puzzle, 1);
    int themes = is_quiet(&first) << THEME_QUIET_MOVE |
                 takes_loose_piece(&first) << THEME_LOOSE_PIECE |
                 is_endgame(&first.before) << THEME_ENDGAME;

    for (int ply = 1; ply < puzzle->ply_count; ply += 2) {
        const turn_t turn = turn_at(puzzle, ply);
        /* The player is still behind after the move that could have taken back. */
        const bool is_poorer = line_lead(puzzle, ply + 1) <= line_lead(puzzle, 1) - LINE_GAIN_PAWNS;

        themes |= is_back_rank(&turn) << THEME_BACK_RANK | is_discovery(&turn) << THEME_DISCOVERY |
                  is_skewer(&turn) << THEME_SKEWER | is_fork(&turn) << THEME_FORK |
                  is_pin(&turn) << THEME_PIN | is_lost_guard(&turn) << THEME_LOST_GUARD |
                  (chess_move_promotion(puzzle->line[ply]) != CHESS_NO_TYPE) << THEME_PROMOTION |
                  is_poorer << THEME_SACRIFICE | turn.mates << THEME_MATE;
    }
    return (unsigned)themes;
}

static int count_forcing_moves(const chess_position_t *position)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    int count = 0;

    for (int i = chess_legal_moves(position, moves); i-- > 0;) {
        chess_position_t after = *position;
        chess_play(&after, moves[i]);
        count += chess_is_noisy(position, moves[i]) || chess_in_check(&after);
    }
    return count;
}

int themes_rating(const chess_puzzle_t *puzzle, int effort_nodes)
{
    enum {
        PER_PIECE = 6,
        PER_DISTRACTION = 20,
        DISTRACTIONS_MAX = 8,
        PER_DOUBLED_EFFORT = 40,
        LEAST_EFFORT_NODES = 40,
        QUIET = 250,
        OFFER = 200, /* the piece seems to be lost where it goes */
        RETREAT = 80
    };
    static const int by_moves[PUZZLE_MOVES_MAX] = {350, 700, 1100, 1450, 1700};
    static const int by_theme[THEMES] = {
        [THEME_BACK_RANK] = -100, [THEME_DISCOVERY] = 150, [THEME_PIN] = 150,
        [THEME_LOST_GUARD] = 120, [THEME_SACRIFICE] = 200, [THEME_MATE] = 50};
    const chess_position_t position = line_position(puzzle, 1);
    int rating = by_moves[puzzle->ply_count / 2 - 1] + PER_PIECE * position.piece_count +
                 PER_DISTRACTION * int_min(count_forcing_moves(&position), DISTRACTIONS_MAX);

    for (int ply = 1; ply < puzzle->ply_count; ply += 2) {
        const turn_t turn = turn_at(puzzle, ply);
        const int advance = chess_rank(chess_square_for(turn.us, turn.to)) -
                            chess_rank(chess_square_for(turn.us, turn.from));

        rating += QUIET * is_quiet(&turn) + RETREAT * (advance < 0 && ply == 1) +
                  OFFER * !chess_exchange_gains(&turn.before, puzzle->line[ply], 0);
    }
    for (int theme = 0; theme < THEMES; theme++) {
        rating += puzzle->themes >> theme & 1 ? by_theme[theme] : 0;
    }
    if (puzzle->ply_count > 2 && effort_nodes > LEAST_EFFORT_NODES) {
        rating += (int)(PER_DOUBLED_EFFORT * log2((double)effort_nodes / LEAST_EFFORT_NODES));
    }
    return int_min(rating / SET_RATING_STEP, (1 << SET_RATING_BITS) - 1) * SET_RATING_STEP;
}
