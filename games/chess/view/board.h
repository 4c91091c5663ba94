/* board.h - the picture of the board. It follows a position a few squares a tick, so that even
 * turning it round stays within what the F407's panel can take in a frame. */
#ifndef CHESS_VIEW_BOARD_H
#define CHESS_VIEW_BOARD_H

#include "games/chess/rules/position.h"
#include "kit/gfx/gfx.h"

enum { BOARD_SLIDES_MAX = 4, BOARD_SLIDE_TICKS = 12 };

typedef struct {
    chess_piece_t piece;
    uint8_t from, to;
} chess_slide_t;

/* Cells are counted along the rows from the screen's top left. */
typedef struct {
    rect_t rect;
    bool turned; /* Black is at the bottom */
    chess_piece_t cells[CHESS_SQUARES];
    chess_move_t last_move;
    int checked; /* the square of a king in check, or CHESS_NO_SQUARE */
    chess_slide_t slides[BOARD_SLIDES_MAX];
    int slide_count, slide_ticks;
} chess_board_view_t;

/* A piece that a player has picked up. */
typedef struct {
    int square; /* or CHESS_NO_SQUARE */
    bitboard_t targets, captures;
    bool is_dragged;
    int x, y; /* of the finger */
} chess_selection_t;

/* Shows the position at once. */
void chess_board_set(chess_board_view_t *view, const chess_position_t *position,
                     chess_move_t last_move);
/* Call each tick. Returns true once the picture is at rest. */
bool chess_board_follow(chess_board_view_t *view, const chess_position_t *position,
                        chess_move_t last_move);

/* Ends the slides under way. */
void chess_board_settle(chess_board_view_t *view);
/* Slides the pieces of a move, given the position before it; two moves can slide together. */
void chess_board_slide(chess_board_view_t *view, const chess_position_t *before, chess_move_t move,
                       bool backwards);

/* Turns a square into its cell, and a cell into its square. */
static inline int chess_board_cell(const chess_board_view_t *view, int square)
{
    return square ^ (view->turned ? CHESS_FLIP_FILE : CHESS_FLIP_RANK);
}

/* CHESS_NO_SQUARE off the board. */
int chess_board_square_at(const chess_board_view_t *view, int x, int y);
rect_t chess_board_square_rect(const chess_board_view_t *view, int square);

const sprite_t *chess_piece_sprite(chess_piece_t piece, int square_size);
color_t chess_square_color(bool is_dark);

/* `selection` may be NULL, and `hint` CHESS_NO_MOVE. */
void chess_board_draw(const chess_board_view_t *view, gfx_t *gfx,
                      const chess_selection_t *selection, chess_move_t hint);

#endif
