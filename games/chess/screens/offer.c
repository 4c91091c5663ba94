#include "games/chess/screens/offer.h"

#include "games/chess/autosave.h"
#include "games/chess/scene.h"
#include "games/chess/spoken.h"

static void adopt_offered(chess_t *game)
{
    game->match = game->offered;
    game->has_match = true;
    game->computer_joins = false;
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

const ui_screen_t *chess_tell_unreadable(chess_t *game, game_io_t *io, chess_shelf_status_t status)
{
    return ui_tell(&game->screens, io, "Cannot load",
                   status == SHELF_NEWER ? "A newer version of Discade saved that game."
                                         : "That saved game is damaged.",
                   NULL);
}

static const ui_screen_t *play_offered(void *state, game_io_t *io)
{
    chess_t *game = state;

    adopt_offered(game);
    chess_autosave_first(game, io);
    chess_announce_state(&io->announcer, &game->match);
    if (game->match.tags.is_cut) {
        ui_toast_show(&game->screens.toast, "Some tags were too long to keep");
    }
    return &chess_play_screen;
}

const ui_screen_t *chess_offer(chess_t *game, game_io_t *io, ui_action_t *if_refused)
{
    if (chess_may_be_replaced(game, io)) {
        return play_offered(game, io);
    }
    return ui_ask(&game->screens, io, "Replace the game?",
                  chess_match_is_over(&game->match) ? "The finished game has not been saved."
                                                    : "The game in progress has not been saved.",
                  "Replace", play_offered, "Cancel", if_refused);
}

const ui_screen_t *chess_offer_new(chess_t *game, game_io_t *io, chess_terms_t terms,
                                   const chess_position_t *start)
{
    chess_match_begin(&game->offered, terms, start);
    game->offered_flags = chess_natural_flags(terms);
    return chess_offer(game, io, NULL);
}

const ui_screen_t *chess_offer_again(chess_t *game, game_io_t *io)
{
    return chess_offer_new(game, io, game->match.terms, chess_match_start(&game->match));
}
