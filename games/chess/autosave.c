#include "games/chess/autosave.h"

/* How much flash can be programmed within the budget of a tick. */
enum { BYTES_IN_PLAY = 256, BYTES_ON_CHANGE_OF_SCREEN = 1024 };

uint8_t chess_flags(const chess_t *game)
{
    return (game->is_turned ? STORED_TURNED : 0) | (game->is_kept ? STORED_KEPT : 0);
}

uint8_t chess_natural_flags(chess_terms_t terms)
{
    return terms.computer == CHESS_WHITE ? STORED_TURNED : 0;
}

static bool has_moves_to_lose(const chess_t *game)
{
    return game->has_match && !game->is_kept && game->match.ply_count > 0;
}

/* "Continue" goes only when the finished game is safe. Returns false if it is not. */
static bool put_away(chess_t *game, game_io_t *io)
{
    const bool is_safe = !has_moves_to_lose(game) || io->plays_as_1_0 ||
                         chess_shelf_put(&game->shelf, &io->saves, SHELF_KEY_LAST_GAME,
                                         &game->match, chess_flags(game));

    game->owes_autosave = false;
    if (is_safe) {
        chess_shelf_drop_progress(&game->shelf, &io->saves);
    }
    return is_safe;
}

static void autosave(chess_t *game, game_io_t *io, size_t most_bytes)
{
    if (!chess_match_is_over(&game->match)) {
        game->owes_autosave = !chess_shelf_put_progress(&game->shelf, &io->saves, &game->match,
                                                        chess_flags(game), most_bytes);
    } else if (most_bytes < STORED_BYTES_MAX && has_moves_to_lose(game) && !io->plays_as_1_0) {
        game->owes_autosave = true;
    } else {
        put_away(game, io);
    }
}

bool chess_may_be_replaced(chess_t *game, game_io_t *io)
{
    return chess_match_is_over(&game->match) ? put_away(game, io) : !has_moves_to_lose(game);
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
    if (!game->errand.has_position) {
        game->is_kept = true;
        chess_autosave(game, io);
    }
}

void chess_autosave_first(chess_t *game, game_io_t *io)
{
    saves_make_room(&io->saves);
    autosave(game, io, BYTES_ON_CHANGE_OF_SCREEN);
}
