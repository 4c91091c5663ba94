/* hand.h - picking a piece up and putting it down: by two taps, by dragging, or by stick. */
#ifndef CHESS_HAND_H
#define CHESS_HAND_H

#include "games/chess/view/board.h"
#include "kit/input/input.h"

typedef enum {
    HAND_NOTHING,
    HAND_LIFTED,
    HAND_PLACED,  /* a legal move goes from `from` to `to`; it may need a promotion */
    HAND_DROPPED, /* the same, and the piece was dragged there */
    HAND_REFUSED,
    HAND_EXPOSES_KING, /* refused, though the piece moves that way */
} chess_gesture_t;

typedef struct {
    chess_selection_t selection;
    int from, to;
    bool is_gripped;  /* a finger came down on the selected piece, and is still down */
    bool was_in_hand; /* before that */
} chess_hand_t;

void chess_hand_empty(chess_hand_t *hand);

/* The A button on a square. */
chess_gesture_t chess_hand_press(chess_hand_t *hand, const chess_position_t *position, int square);

/* Call each tick in which the player may move. */
chess_gesture_t chess_hand_touch(chess_hand_t *hand, const chess_position_t *position,
                                 const chess_board_view_t *view, const touch_t *touch);

#endif
