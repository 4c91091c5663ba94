#include "games/chess/hand.h"

#include "games/chess/rules/moves.h"
#include "kit/base/maths.h"

/* A finger that wanders less than this is tapping, even across the edge of a square. */
enum { DRAG_PX = 8 };

void chess_hand_empty(chess_hand_t *hand)
{
    hand->selection = (chess_selection_t){.square = CHESS_NO_SQUARE};
    hand->is_gripped = false;
}

static bool is_own(const chess_position_t *position, int square)
{
    return (position->by_colour[position->side] >> square & 1) != 0;
}

static chess_gesture_t lift(chess_hand_t *hand, const chess_position_t *position, int square)
{
    chess_selection_t *selection = &hand->selection;
    chess_move_t moves[CHESS_MAX_MOVES];
    const int count = chess_legal_moves(position, moves);

    *selection = (chess_selection_t){.square = square};
    for (int i = 0; i < count; i++) {
        if (chess_move_from(moves[i]) == square) {
            const bitboard_t target = bitboard_of(chess_move_to(moves[i]));
            selection->targets |= target;
            selection->captures |= chess_is_capture(position, moves[i]) ? target : 0;
        }
    }
    return HAND_LIFTED;
}

static chess_gesture_t put_down(chess_hand_t *hand, const chess_position_t *position, int square,
                                chess_gesture_t if_legal)
{
    const chess_selection_t selection = hand->selection;

    chess_hand_empty(hand);
    if (square == CHESS_NO_SQUARE || square == selection.square) {
        return HAND_NOTHING;
    }
    hand->from = selection.square;
    hand->to = square;
    if (selection.targets >> square & 1) {
        return if_legal;
    }
    return chess_is_candidate(position, chess_move(hand->from, square, CHESS_MOVE_PLAIN))
               ? HAND_EXPOSES_KING
               : HAND_REFUSED;
}

chess_gesture_t chess_hand_press(chess_hand_t *hand, const chess_position_t *position, int square)
{
    if (is_own(position, square) && square != hand->selection.square) {
        return lift(hand, position, square);
    }
    if (hand->selection.square == CHESS_NO_SQUARE) {
        return position->board[square] != CHESS_EMPTY ? HAND_REFUSED : HAND_NOTHING;
    }
    return put_down(hand, position, square, HAND_PLACED);
}

static chess_gesture_t let_go(chess_hand_t *hand, const chess_position_t *position, int square)
{
    chess_selection_t *selection = &hand->selection;
    const bool was_dragged = selection->is_dragged;

    hand->is_gripped = selection->is_dragged = false;
    if (was_dragged && square != selection->square) {
        return put_down(hand, position, square, HAND_DROPPED);
    }
    if (!was_dragged && hand->was_in_hand) {
        chess_hand_empty(hand);
    }
    return HAND_NOTHING;
}

chess_gesture_t chess_hand_touch(chess_hand_t *hand, const chess_position_t *position,
                                 const chess_board_view_t *view, const touch_t *touch)
{
    chess_selection_t *selection = &hand->selection;
    const int first = chess_board_square_at(view, touch->start_x, touch->start_y);
    const int square = chess_board_square_at(view, touch->x, touch->y);

    if (!(touch->down || touch->ended) || first == CHESS_NO_SQUARE) {
        hand->is_gripped = selection->is_dragged = false;
        return HAND_NOTHING;
    }
    if (touch->began && is_own(position, first)) {
        hand->was_in_hand = selection->square == first;
        hand->is_gripped = true;
        return lift(hand, position, first);
    }
    if (!hand->is_gripped) {
        return touch->ended && square != CHESS_NO_SQUARE ? chess_hand_press(hand, position, square)
                                                         : HAND_NOTHING;
    }
    selection->x = touch->x;
    selection->y = touch->y;
    selection->is_dragged |=
        int_max(int_abs(touch->x - touch->start_x), int_abs(touch->y - touch->start_y)) >= DRAG_PX;
    return touch->ended ? let_go(hand, position, square) : HAND_NOTHING;
}
