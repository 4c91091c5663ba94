/* editor.h - setting up a position: first the pieces, and then whose turn it is and the rights. */
#ifndef CHESS_EDITOR_H
#define CHESS_EDITOR_H

#include "games/chess/editor/fault.h"
#include "kit/ui/screen.h"

struct chess;

typedef struct {
    const ui_screen_t *back; /* NULL until it is first opened */
    chess_setup_t setup;
    chess_fault_t fault;
    bool is_turned;
    int tool; /* a cell of the palette */
} chess_editor_t;

extern const ui_screen_t chess_editor_screen, chess_rights_screen;

/* Returns the screen to show. Without a position, it goes on with the one last set up. */
const ui_screen_t *chess_editor_open(struct chess *game, game_io_t *io,
                                     const chess_position_t *position, bool turned,
                                     const ui_screen_t *back);

/* Call after each change. True if the setup is possible, and *position is then that. */
bool chess_editor_check(chess_editor_t *editor, game_io_t *io, chess_position_t *position);

#endif
