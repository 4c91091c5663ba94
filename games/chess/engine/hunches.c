#include "games/chess/engine/hunches.h"

#include "games/chess/engine/exchange.h"
#include "games/chess/rules/moves.h"

enum { MAX_PIECES = 16, NEAR_PROMOTION_RANK = 5 };

/* Promise, from a logistic fit to which moves proved good when all were searched. */
enum { CHECK = 1600, UNCOVERED_CHECK = 2500, THREAT = 1000, PAWN_MOVE = 250, CASTLING = 1000 };
static const int16_t for_hanging[CHESS_TYPE_COUNT] = {0, -700, -2250, -2450, -2850, -3250, 0};
static const int16_t for_escaping[CHESS_TYPE_COUNT] = {0, 1000, 1850, 1950, 2650, 2650, 0};

/* Sets of squares, for each type of piece of the side to move. */
typedef struct {
    bitboard_t hunted;      /* a cheaper piece attacks them */
    bitboard_t checking;    /* it would give check from there */
    bitboard_t threatening; /* it would attack something dearer or unguarded */
} outlook_t;

typedef struct {
    outlook_t by_type[CHESS_TYPE_COUNT];
    bitboard_t attacked;               /* by the other side */
    bitboard_t guarded, guarded_twice; /* by the side to move */
    bitboard_t screens;                /* pieces whose move would uncover a check */
    int piece_count;
    uint8_t squares[MAX_PIECES];
    bitboard_t reach[MAX_PIECES];
} survey_t;

CHESS_INLINE bitboard_t attacks_of_all(chess_type_t type, bitboard_t pieces, bitboard_t occupied)
{
    bitboard_t attacks = 0;
    while (pieces != 0) {
        attacks |= chess_bitboard_attacks(type, bitboard_pop(&pieces), occupied);
    }
    return attacks;
}

static bitboard_t find_screens(const chess_position_t *position)
{
    const bitboard_t *type = position->by_type;
    const bitboard_t ours = position->by_colour[position->side];
    const int king = position->king[chess_opponent(position->side)];
    const bitboard_view_t *view = &chess_bitboard_views[king];
    bitboard_t aimed =
        ours & (((type[CHESS_BISHOP] | type[CHESS_QUEEN]) & (view->diagonal | view->antidiagonal)) |
                ((type[CHESS_ROOK] | type[CHESS_QUEEN]) & (view->rank | bitboard_file_of(king))));
    bitboard_t screens = 0;

    while (aimed != 0) {
        const bitboard_t between =
            chess_bitboard_between(king, bitboard_pop(&aimed)) & chess_occupied(position);
        screens |= bitboard_has_several(between) ? 0 : between;
    }
    return screens & ours;
}

CHESS_INLINE void survey_checks(survey_t *survey, const chess_position_t *position)
{
    const int king = position->king[chess_opponent(position->side)];
    outlook_t *outlook = survey->by_type;

    outlook[CHESS_PAWN].checking = chess_bitboard_views[king].pawn[chess_opponent(position->side)];
    outlook[CHESS_KNIGHT].checking = chess_bitboard_views[king].knight;
    outlook[CHESS_BISHOP].checking = chess_bitboard_diagonals(king, chess_occupied(position));
    outlook[CHESS_ROOK].checking = chess_bitboard_straights(king, chess_occupied(position));
    outlook[CHESS_QUEEN].checking = outlook[CHESS_BISHOP].checking | outlook[CHESS_ROOK].checking;
    outlook[CHESS_KING].checking = 0;
    survey->screens = find_screens(position);
}

CHESS_INLINE void survey_theirs(survey_t *survey, const chess_position_t *position)
{
    const chess_colour_t them = chess_opponent(position->side);
    const bitboard_t *type = position->by_type;
    const bitboard_t theirs = position->by_colour[them];
    const bitboard_t occupied = chess_occupied(position);
    outlook_t *outlook = survey->by_type;
    bitboard_t attacked = bitboard_pawn_attacks(them, theirs & type[CHESS_PAWN]);

    outlook[CHESS_KNIGHT].hunted = outlook[CHESS_BISHOP].hunted = attacked;
    attacked |= attacks_of_all(CHESS_KNIGHT, theirs & type[CHESS_KNIGHT], occupied) |
                attacks_of_all(CHESS_BISHOP, theirs & type[CHESS_BISHOP], occupied);
    outlook[CHESS_ROOK].hunted = attacked;
    attacked |= attacks_of_all(CHESS_ROOK, theirs & type[CHESS_ROOK], occupied);
    outlook[CHESS_QUEEN].hunted = attacked;
    attacked |= attacks_of_all(CHESS_QUEEN, theirs & type[CHESS_QUEEN], occupied) |
                chess_bitboard_views[position->king[them]].king;
    outlook[CHESS_KING].hunted = 0;
    survey->attacked = attacked;
}

CHESS_INLINE void survey_threats(survey_t *survey, const chess_position_t *position)
{
    const chess_colour_t them = chess_opponent(position->side);
    const bitboard_t *type = position->by_type;
    const bitboard_t ours = position->by_colour[position->side];
    const bitboard_t theirs = position->by_colour[them] & ~type[CHESS_KING];
    const bitboard_t for_rooks = theirs & (~survey->attacked | type[CHESS_QUEEN]);
    const bitboard_t for_minors = for_rooks | (theirs & type[CHESS_ROOK]);
    const bitboard_t occupied = chess_occupied(position);
    outlook_t *outlook = survey->by_type;

    outlook[CHESS_PAWN].threatening =
        bitboard_pawn_attacks(them, for_rooks | (theirs & ~type[CHESS_PAWN])) |
        (them == CHESS_BLACK ? ~(bitboard_t)0 << 8 * NEAR_PROMOTION_RANK
                             : ~(bitboard_t)0 >> 8 * NEAR_PROMOTION_RANK);
    outlook[CHESS_KNIGHT].threatening =
        ours & type[CHESS_KNIGHT] ? attacks_of_all(CHESS_KNIGHT, for_minors, occupied) : 0;
    outlook[CHESS_BISHOP].threatening = ours & (type[CHESS_BISHOP] | type[CHESS_QUEEN])
                                            ? attacks_of_all(CHESS_BISHOP, for_minors, occupied)
                                            : 0;
    outlook[CHESS_ROOK].threatening = ours & (type[CHESS_ROOK] | type[CHESS_QUEEN])
                                          ? attacks_of_all(CHESS_ROOK, for_rooks, occupied)
                                          : 0;
    outlook[CHESS_QUEEN].threatening =
        outlook[CHESS_BISHOP].threatening | outlook[CHESS_ROOK].threatening;
    const bitboard_t beside = (for_rooks & ~BITBOARD_FILE_A) >> 1 | (for_rooks & ~BITBOARD_FILE_H)
                                                                        << 1;
    outlook[CHESS_KING].threatening =
        beside | (beside | for_rooks) << 8 | (beside | for_rooks) >> 8;
}

CHESS_INLINE void survey_ours(survey_t *survey, const chess_position_t *position)
{
    const bitboard_t pawns = chess_pieces(position, position->side, CHESS_PAWN);
    bitboard_t guarded = bitboard_pawn_attacks(position->side, pawns);
    bitboard_t twice = 0;
    int count = 0;

    for (bitboard_t left = position->by_colour[position->side] ^ pawns; left != 0; count++) {
        const int square = bitboard_pop(&left);
        const bitboard_t reach = chess_bitboard_attacks(chess_piece_type(position->board[square]),
                                                        square, chess_occupied(position));
        twice |= guarded & reach;
        guarded |= reach;
        survey->squares[count] = (uint8_t)square;
        survey->reach[count] = reach;
    }
    survey->piece_count = count;
    survey->guarded = guarded;
    survey->guarded_twice = twice;
}

/* The moves of one piece, and what sets them apart. */
typedef struct {
    bitboard_t targets, unsafe, checking, threatening;
    const piece_history_t *history;
    ranked_move_t base, least;
    int for_unsafe, for_check;
} mover_t;

/* Half a board at a time is much the faster way on a 32-bit core. */
CHESS_INLINE ranked_move_t *add_half(ranked_move_t *out, const mover_t *mover, int first)
{
    for (uint32_t left = (uint32_t)(mover->targets >> first); left != 0;) {
        const int place = 31 - __builtin_clz(left);
        const uint32_t bit = 1u << place;
        int promise = history_of_reaching(mover->history, first + place);
        left ^= bit;
        if ((uint32_t)(mover->unsafe >> first) & bit) {
            promise += mover->for_unsafe;
        } else if ((uint32_t)(mover->threatening >> first) & bit) {
            promise += THREAT;
        }
        if ((uint32_t)(mover->checking >> first) & bit) {
            promise += mover->for_check;
        }
        const ranked_move_t move = mover->base + promise * 65536 + ((first + place) << 6);
        if (move >= mover->least) {
            *out++ = move;
        }
    }
    return out;
}

CHESS_INLINE ranked_move_t *rank_piece_moves(const chess_position_t *position,
                                             const survey_t *survey, const history_t *history,
                                             hunches_wish_t wish, ranked_move_t *out)
{
    for (int i = 0; i < survey->piece_count; i++) {
        const int from = survey->squares[i];
        const chess_type_t type = chess_piece_type(position->board[from]);
        const outlook_t *outlook = &survey->by_type[type];
        const bitboard_t here = bitboard_of(from);
        const bool uncovers = (survey->screens & here) != 0;
        const bool hangs = (outlook->hunted | (survey->attacked & ~survey->guarded)) & here;
        const int escape = hangs ? for_escaping[type] : 0;
        const piece_history_t *own = &history->by_piece[position->board[from] - CHESS_FIRST_PIECE];
        const mover_t mover = {
            .targets = survey->reach[i] &
                       ~(chess_occupied(position) | (type == CHESS_KING ? survey->attacked : 0)),
            .unsafe = outlook->hunted | (survey->attacked & ~survey->guarded_twice),
            .checking = outlook->checking,
            .threatening = outlook->threatening,
            .history = own,
            .base = ranked_move((chess_move_t)from,
                                history_of_leaving(own, from) + escape +
                                    (uncovers ? UNCOVERED_CHECK + wish.check_bonus : 0)),
            .least = ranked_move(0, wish.least),
            .for_unsafe = for_hanging[type] - escape,
            .for_check = uncovers ? CHECK : CHECK + wish.check_bonus};
        out = add_half(add_half(out, &mover, 0), &mover, 32);
    }
    return out;
}

CHESS_INLINE ranked_move_t *rank_pawn_moves(const chess_position_t *position,
                                            const survey_t *survey, const history_t *history,
                                            hunches_wish_t wish, ranked_move_t *out)
{
    const chess_colour_t us = position->side;
    const piece_history_t *own =
        &history->by_piece[chess_piece(us, CHESS_PAWN) - CHESS_FIRST_PIECE];
    const outlook_t *outlook = &survey->by_type[CHESS_PAWN];
    const bitboard_t empty = ~chess_occupied(position);
    const bitboard_t loose = survey->attacked & ~survey->guarded;
    const bitboard_t one = bitboard_forward(us, chess_pieces(position, us, CHESS_PAWN)) & empty;
    const bitboard_t two =
        bitboard_forward(us, one & (us == CHESS_WHITE ? BITBOARD_RANK(2) : BITBOARD_RANK(5))) &
        empty;
    const bitboard_t escaping = bitboard_forward(us, loose);
    const int step = us == CHESS_WHITE ? 8 : -8;

    for (bitboard_t left = one | two; left != 0;) {
        const int to = bitboard_pop(&left);
        const int from = position->board[to - step] != CHESS_EMPTY ? to - step : to - 2 * step;
        const bitboard_t there = bitboard_of(to);
        int promise = PAWN_MOVE + history_of_leaving(own, from) + history_of_reaching(own, to);
        if (loose & there) {
            promise += for_hanging[CHESS_PAWN];
        } else if ((outlook->threatening | escaping) & there) {
            promise += THREAT;
        }
        if (outlook->checking & there) {
            promise += CHECK + wish.check_bonus;
        }
        if (promise >= wish.least) {
            *out++ = ranked_move(chess_move(from, to, CHESS_MOVE_PLAIN), promise);
        }
    }
    return out;
}

static ranked_move_t *add_castling(const chess_position_t *position, const history_t *history,
                                   ranked_move_t *out)
{
    chess_move_t moves[2];
    const chess_move_t *end = chess_castling_candidates(position, moves);
    for (const chess_move_t *move = moves; move < end; move++) {
        *out++ = ranked_move(*move, CASTLING + history_promise(history, position, *move));
    }
    return out;
}

/* By history alone, for the rare cases that the survey does not cover. */
static ranked_move_t *add_plainly(const chess_position_t *position, bitboard_t checkers,
                                  const history_t *history, ranked_move_t *out)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    const chess_move_t *end = chess_quiet_candidates(position, checkers, moves);
    for (const chess_move_t *move = moves; move < end; move++) {
        *out++ = ranked_move(*move, history_promise(history, position, *move));
    }
    return out;
}

ranked_move_t *chess_hunches_all(const chess_position_t *position, bitboard_t checkers,
                                 const history_t *history, hunches_wish_t wish, ranked_move_t *out)
{
    const bitboard_t pawns = chess_pieces(position, position->side, CHESS_PAWN);
    const bitboard_t promotions = bitboard_forward(position->side, pawns) &
                                  ~chess_occupied(position) & (BITBOARD_RANK(0) | BITBOARD_RANK(7));
    if ((checkers | promotions) != 0) {
        return add_plainly(position, checkers, history, out);
    }
    survey_t survey;
    survey_checks(&survey, position);
    survey_theirs(&survey, position);
    survey_threats(&survey, position);
    survey_ours(&survey, position);
    out = rank_piece_moves(position, &survey, history, wish, out);
    out = rank_pawn_moves(position, &survey, history, wish, out);
    return position->castling != 0 ? add_castling(position, history, out) : out;
}

ranked_move_t *chess_hunches_checks(const chess_position_t *position, const history_t *history,
                                    hunches_wish_t wish, ranked_move_t *out)
{
    const bitboard_t *type = position->by_type;
    const bitboard_t empty = ~chess_occupied(position);
    survey_t survey;

    survey_checks(&survey, position);
    for (bitboard_t left =
             position->by_colour[position->side] & ~(type[CHESS_PAWN] | type[CHESS_KING]);
         left != 0;) {
        const int from = bitboard_pop(&left);
        const chess_type_t mover = chess_piece_type(position->board[from]);
        const bool uncovers = (survey.screens & bitboard_of(from)) != 0;
        bitboard_t targets = uncovers ? empty : survey.by_type[mover].checking & empty;
        if (targets != 0) {
            targets &= chess_bitboard_attacks(mover, from, ~empty);
        }
        while (targets != 0) {
            const chess_move_t move = chess_move(from, bitboard_pop(&targets), CHESS_MOVE_PLAIN);
            int promise = history_promise(history, position, move) + wish.check_bonus +
                          (uncovers ? UNCOVERED_CHECK : CHECK);
            if (promise >= wish.least && !uncovers && !chess_exchange_gains(position, move, 0)) {
                promise += for_hanging[mover];
            }
            if (promise >= wish.least) {
                *out++ = ranked_move(move, promise);
            }
        }
    }
    return out;
}
