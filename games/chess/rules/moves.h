/* moves.h - which moves a position allows.
 *
 * Most callers want chess_legal_moves(). A search generates "candidate" moves instead, which may
 * leave the king in check, and pays for chess_candidate_is_legal() only on those that it tries. */
#ifndef CHESS_MOVES_H
#define CHESS_MOVES_H

#include "games/chess/rules/position.h"

/* The richest known position has 218 legal moves. */
enum { CHESS_MAX_MOVES = 256 };

/* Fills `moves` and returns their number: 0 is mate if chess_in_check(), otherwise stalemate. */
int chess_legal_moves(const chess_position_t *position, chess_move_t moves[CHESS_MAX_MOVES]);

/* Takes any 16 bits, so it can vet a stored move. */
bool chess_is_legal(const chess_position_t *position, chess_move_t move);

/* The legal move between two squares, or CHESS_NO_MOVE. `promotion` is CHESS_NO_TYPE unless a pawn
 * reaches the last rank. */
chess_move_t chess_find_move(const chess_position_t *position, int from, int to,
                             chess_type_t promotion);

/* Each of these appends candidates at `out` and returns the new end. Noisy moves are captures and
 * queen promotions; quiet moves are all the rest. `checkers` is chess_checkers(position). Captures
 * on `spared` are left out, unless a pawn makes them. */
chess_move_t *chess_noisy_candidates(const chess_position_t *position, bitboard_t checkers,
                                     bitboard_t spared, chess_move_t *out);
chess_move_t *chess_quiet_candidates(const chess_position_t *position, bitboard_t checkers,
                                     chess_move_t *out);
chess_move_t *chess_castling_candidates(const chess_position_t *position, chess_move_t *out);

/* Whether any 16 bits are a move by the way that pieces move, the king's safety aside. */
bool chess_is_candidate(const chess_position_t *position, chess_move_t move);

bool chess_candidate_is_legal(const chess_position_t *position, chess_move_t move, bool in_check);

CHESS_INLINE bool chess_is_noisy(const chess_position_t *position, chess_move_t move)
{
    return chess_is_capture(position, move) ||
           chess_move_kind(move) == CHESS_MOVE_PROMOTE + CHESS_QUEEN;
}

#endif
