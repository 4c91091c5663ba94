/* positions.h - positions and moves from text, for tests. */
#ifndef TESTS_CHESS_POSITIONS_H
#define TESTS_CHESS_POSITIONS_H

#include "games/chess/rules/fen.h"
#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "kit/base/maths.h"
#include "kit/base/random.h"
#include "tests/support/test.h"

/* Castling, en passant, promotions and pins are all a move or two away. */
#define BUSY_FEN "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

static inline chess_position_t position_of(const char *fen)
{
    chess_position_t position;
    assert_int_equal(chess_fen_parse(&position, fen, NULL), CHESS_POSITION_OK);
    return position;
}

static inline chess_move_t move_of(const chess_position_t *position, const char *text)
{
    const chess_move_t move = chess_move_parse(position, text);
    assert_int_not_equal(move, CHESS_NO_MOVE);
    return move;
}

/* CHESS_NO_MOVE when the game is over. */
static inline chess_move_t any_move(const chess_position_t *position, random_t *random)
{
    chess_move_t moves[CHESS_MAX_MOVES];
    const int count = chess_legal_moves(position, moves);
    return count > 0 ? moves[random_below(random, (uint32_t)count)] : CHESS_NO_MOVE;
}

#endif
