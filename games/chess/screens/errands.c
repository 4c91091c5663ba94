#include "games/chess/screens/errands.h"

#include "games/chess/scene.h"
#include "games/chess/study.h"

static void begin(chess_t *game, const chess_position_t *position, const ui_screen_t *back)
{
    chess_match_begin(&game->offered,
                      (chess_terms_t){.computer = MATCH_NOBODY, .level = game->preferences.level},
                      position);
    game->errand = (chess_errand_t){.back = back, .has_position = true};
}

const ui_screen_t *chess_play_from(chess_t *game, game_io_t *io, const chess_position_t *position,
                                   const ui_screen_t *back)
{
    (void)io;
    begin(game, position, back);
    return &chess_one_player_screen;
}

const ui_screen_t *chess_analyse_from(chess_t *game, game_io_t *io,
                                      const chess_position_t *position, bool turned,
                                      const ui_screen_t *back)
{
    (void)io;
    begin(game, position, NULL);
    game->errand.has_position = false;
    chess_scene_lay_line(game, &game->offered, turned);
    const ui_screen_t *screen = chess_study_open(game, back);

    game->study.has_no_game = true;
    game->study.branch_ply = -1;
    return screen;
}

const ui_screen_t *chess_save_from(chess_t *game, game_io_t *io, const chess_position_t *position,
                                   const ui_screen_t *back)
{
    (void)io;
    begin(game, position, back);
    return &chess_save_screen;
}

const chess_match_t *chess_errand_match(const chess_t *game)
{
    return game->errand.has_position ? &game->offered : &game->match;
}

const ui_screen_t *chess_errand_end(const chess_t *game)
{
    return game->errand.back != NULL ? game->errand.back : game->home;
}
