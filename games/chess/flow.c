#include "games/chess/flow.h"

#include "games/chess/scene.h"

/* How much flash can be programmed within the budget of a tick. */
enum { BYTES_IN_PLAY = 256, BYTES_ON_CHANGE_OF_SCREEN = 1024 };

chess_phase_t chess_ask(chess_t *game, game_io_t *io, const char *heading, const char *text,
                        const char *yes, chess_action_t *on_yes, const char *no,
                        chess_action_t *on_no)
{
    game->on_yes = on_yes;
    game->on_no = on_no;
    ui_dialog_open(&game->dialog, io, heading, text, yes, no);
    return PHASE_SAME;
}

chess_phase_t chess_tell(chess_t *game, game_io_t *io, const char *heading, const char *text,
                         chess_action_t *then)
{
    return chess_ask(game, io, heading, text, "OK", then, NULL, NULL);
}

uint8_t chess_flags(const chess_t *game)
{
    return (game->scene.board.turned ? STORED_TURNED : 0) | (game->is_kept ? STORED_KEPT : 0);
}

uint8_t chess_natural_flags(chess_terms_t terms)
{
    return terms.computer == CHESS_WHITE ? STORED_TURNED : 0;
}

static void autosave(chess_t *game, game_io_t *io, size_t most_bytes)
{
    game->owes_autosave = false;
    if (chess_match_is_over(&game->match)) {
        chess_shelf_drop_progress(&game->shelf, &io->saves);
    } else {
        game->owes_autosave = !chess_shelf_put_progress(&game->shelf, &io->saves, &game->match,
                                                        chess_flags(game), most_bytes);
    }
}

void chess_autosave(chess_t *game, game_io_t *io)
{
    autosave(game, io, BYTES_IN_PLAY);
}

void chess_autosave_now(chess_t *game, game_io_t *io)
{
    autosave(game, io, STORED_BYTES_MAX);
}

void chess_mark_kept(chess_t *game, game_io_t *io)
{
    game->is_kept = true;
    chess_autosave(game, io);
}

static void adopt_offered(chess_t *game)
{
    game->match = game->offered;
    game->has_match = true;
    game->is_kept = (game->offered_flags & STORED_KEPT) != 0;
    chess_computer_forget(&game->computer);
    chess_scene_lay(game, (game->offered_flags & STORED_TURNED) != 0);
}

chess_shelf_status_t chess_recover(chess_t *game, game_io_t *io)
{
    const chess_shelf_status_t status =
        chess_shelf_get_progress(&game->shelf, &io->saves, &game->offered, &game->offered_flags);

    if (status == SHELF_OK) {
        adopt_offered(game);
    }
    return status;
}

chess_phase_t chess_tell_unreadable(chess_t *game, game_io_t *io, chess_shelf_status_t status)
{
    return chess_tell(game, io, "Cannot load",
                      status == SHELF_NEWER ? "A newer version of Discade saved that game."
                                            : "That saved game is damaged.",
                      NULL);
}

static chess_phase_t play_offered(chess_t *game, game_io_t *io)
{
    adopt_offered(game);
    saves_make_room(&io->saves);
    autosave(game, io, BYTES_ON_CHANGE_OF_SCREEN);
    if (game->match.tags.is_cut) {
        ui_toast_show(&game->toast, "Some tags were too long to keep");
    }
    return PHASE_PLAY;
}

chess_phase_t chess_offer(chess_t *game, game_io_t *io, chess_action_t *if_refused)
{
    if (!game->has_match || game->is_kept || game->match.ply_count == 0 ||
        chess_match_is_over(&game->match)) {
        return play_offered(game, io);
    }
    return chess_ask(game, io, "Replace the game?", "The game in progress has not been saved.",
                     "Replace", play_offered, "Cancel", if_refused);
}

chess_phase_t chess_offer_new(chess_t *game, game_io_t *io, chess_terms_t terms,
                              const chess_position_t *start)
{
    chess_match_begin(&game->offered, terms, start);
    game->offered_flags = chess_natural_flags(terms);
    return chess_offer(game, io, NULL);
}

chess_phase_t chess_offer_again(chess_t *game, game_io_t *io)
{
    return chess_offer_new(game, io, game->match.terms, chess_match_start(&game->match));
}

rect_t chess_page_cell(rect_t screen, int row, int columns, int column)
{
    enum { ROWS = 5 };

    return rect_cell(ui_page_body(screen), columns, ROWS, UI_GAP, row * columns + column);
}
